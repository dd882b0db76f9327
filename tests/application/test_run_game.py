"""The simple game: its frames and its timing, on a plain board and on any other."""

from functools import partial

import pytest
from hypothesis import given

from gol.application.game_history import Cycle, History
from gol.application.ports import Frame
from gol.application.run_game import RunGame, Settings
from gol.application.universes.spec import UniverseSpec
from gol.application.viewing.fixed_view import fast_board, whole_view
from gol.application.viewing.restart import Restarting
from gol.domain.soup import Soup

from support.fakes import FakeClock, FakeDisplay, FakeRandom
from support.pictures import MIDDLE_COLUMN, MIDDLE_ROW, famous, grids_of


def watch(generations, delays=(0,), soup=MIDDLE_ROW, **settings):
    clock = FakeClock()
    display = FakeDisplay(clock, delays)
    game = RunGame(clock, FakeRandom(soup), display)
    game.run(Settings(side=soup.width, generations=generations, **settings))
    return display


def test_shows_the_soup_and_each_generation_after_it():
    frames = watch(2).frames
    assert [frame.grid for frame in frames] == [MIDDLE_ROW, MIDDLE_COLUMN, MIDDLE_ROW]
    assert [frame.generation for frame in frames] == [0, 1, 2]


def test_slow_drawing_does_not_make_the_tick_drift():
    assert watch(3, delays=[0.15]).times == pytest.approx([0, 0.4, 0.8, 1.2])


def test_a_stall_is_not_made_up_for_with_a_burst():
    assert watch(3, delays=[5, 0, 0, 0]).times == pytest.approx([0, 5, 5.4, 5.8])


def test_each_frame_says_how_to_make_the_soup_again():
    assert {frame.soup for frame in watch(2, density=0.25).frames} == {Soup((3, 3), 1, 0.25)}


@given(grids_of(7, 7))
def test_the_fast_board_gives_the_frames_of_the_plain_one(soup):
    fast = watch(6, soup=soup, make_board=partial(fast_board, UniverseSpec()))
    plain = [Frame(f.grid, f.generation, f.population, f.soup) for f in fast.frames]
    assert plain == watch(6, soup=soup).frames


def test_a_pattern_that_leaves_the_view_is_still_counted():
    last = watch(100, start=whole_view(famous("glider"))).frames[-1]
    assert (last.generation, last.grid.population, last.population) == (100, 0, 5)


def test_a_game_without_a_player_restarts_after_it_has_settled():
    block = whole_view(famous("block", size=(3, 3)))
    frames = watch(14, start=Restarting(block, FakeRandom(MIDDLE_ROW), None, 0.5, 0.4)).frames
    shown = [(frame.soup and frame.soup.seed, frame.generation) for frame in frames]
    assert shown == [*((None, n) for n in range(6)), *((1, n) for n in range(7)), (2, 0), (2, 1)]


def test_a_history_notices_the_first_repeat():
    first, *later = watch(5).frames
    history, cycles = History(first), []
    for frame in later:
        history.add(frame)
        cycles.append(history.cycle)
    assert cycles == [None, *[Cycle(since=0, period=2)] * 4]
