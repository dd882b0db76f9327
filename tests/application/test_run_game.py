import pytest

from gol.application.commands import Command
from gol.application.run_game import RunGame
from gol.application.settings import Settings
from gol.application.world import World

from fakes import FakeClock, FakeControls, FakeDisplay, FakeRandom
from pictures import MIDDLE_COLUMN, MIDDLE_ROW


def watch(generations, delays=(0,), script=None):
    clock = FakeClock()
    display = FakeDisplay(clock, delays)
    controls = script and FakeControls(clock, script)
    RunGame(clock, FakeRandom(MIDDLE_ROW), display, controls).run(
        Settings(world=World(size=(3, 3)), generations=generations)
    )
    return display


def test_shows_the_soup_and_each_generation_after_it():
    frames = watch(2).frames
    assert [frame.grid for frame in frames] == [MIDDLE_ROW, MIDDLE_COLUMN, MIDDLE_ROW]
    assert [frame.generation for frame in frames] == [0, 1, 2]


def test_slow_drawing_does_not_make_the_tick_drift():
    assert watch(3, delays=[0.15]).times == pytest.approx([0, 0.4, 0.8, 1.2])


def test_a_stall_is_not_made_up_for_with_a_burst():
    assert watch(3, delays=[5, 0, 0, 0]).times == pytest.approx([0, 5, 5.4, 5.8])


def test_quitting_does_not_wait_for_the_tick():
    assert watch(None, script=[(0.5, Command.QUIT)]).clock.time == pytest.approx(0.5, abs=0.02)
