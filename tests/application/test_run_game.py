"""The loop: frames, timing, and long work."""

import pytest

from gol.application.explorer.commands import Action, Move, Type
from gol.application.explorer.explore import RunGame
from gol.application.explorer.start import Settings
from gol.application.universes import UniverseSpec

from support.fakes import FakeClock, FakeDisplay, FakeRandom
from support.game import Game
from support.pictures import MIDDLE_COLUMN, MIDDLE_ROW, famous

TINY = UniverseSpec(size=(3, 3))


def watch(generations, delays=(0,)):
    clock = FakeClock()
    display = FakeDisplay(clock, delays)
    RunGame(clock, FakeRandom(MIDDLE_ROW), display).run(
        Settings(spec=TINY, generations=generations)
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
    game = Game(0.5, Action.QUIT, paused=False)
    assert game.quit
    assert game.clock.time == pytest.approx(0.5, abs=0.02)


def test_a_player_gets_a_tick_to_see_the_last_generation():
    game = Game(9, generations=1, paused=False)
    assert (game.quit, game.frame.generation, game.clock.time) == (True, 1, pytest.approx(0.8))


def test_keys_do_not_move_the_tick():
    game = Game(0.1, Move(1, 0), 0.2, Move(1, 0), 0.2, paused=False)
    assert (game.frame.generation, game.display.times[-1]) == (1, pytest.approx(0.4))


def test_a_stream_of_slow_commands_is_shown_as_it_goes():
    game = Game(*[Action.STEP] * 20, clock=FakeClock(drift=0.01))
    assert len(game.display.frames) > 5


def test_a_paused_game_shows_nothing_new():
    assert len(Game(60).display.frames) == 1


def test_a_long_jump_shows_progress_and_can_be_cancelled():
    jump = [Action.STEP, Action.GO_TO, Type("1e6"), Action.CONFIRM]
    game = Game(*jump, 1, Action.CANCEL, 1, pattern=famous("lidka"), clock=FakeClock(drift=0.05))
    assert any(frame.working_on is not None for frame in game.display.frames)
    assert (game.frame.generation, game.frame.notice, game.frame.working_on) == (
        1,
        "cancelled",
        None,
    )


def heavy_game(*script):
    faster = [Action.FASTER] * 20
    return Game(
        *faster, Action.PAUSE, 1, *script, pattern=famous("lidka"), wait=0, clock=FakeClock(0.05)
    )


def test_cancelling_a_heavy_step_pauses():
    frame = heavy_game(Action.CANCEL, 1).frame
    assert (frame.generation, frame.pace.paused) == (0, True)


def test_a_heavy_step_makes_way_for_a_key():
    frame = heavy_game(Action.HELP, 1).frame
    assert (frame.generation, frame.pace.paused, frame.mode is not None) == (0, False, True)
