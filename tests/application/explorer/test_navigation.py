import pytest
from hypothesis import given
from hypothesis import strategies as st

from gol.application.explorer.commands import Action, Gesture, Move, Point, Resize, Type, Zoom
from gol.application.viewing.viewport import BLOCKS, BRAILLE, EMOJI, Viewport
from gol.domain.geometry import Rect

from support.fakes import FakeWindow
from support.game import Game
from support.pictures import famous

places = st.tuples(st.integers(0, 77), st.integers(0, 22))


def view(*script, name="glider", **settings):
    return Game(*script, pattern=famous(name), **settings).frame.viewport


@pytest.mark.parametrize(("name", "style"), [("glider", EMOJI), ("gosper-glider-gun", BLOCKS)])
def test_a_pattern_opens_centred_in_the_closest_style(name, style):
    opened = view(name=name)
    assert (opened.style, opened.dots.centre) == (style, famous(name).bounds.centre)


def test_a_chosen_style_is_kept():
    assert view(style=BRAILLE).style == BRAILLE


def test_a_small_board_is_at_the_top_left():
    assert Game().frame.board == Rect(0, 0, 20, 20)


def test_one_scale_of_zoom():
    views = [view(*[Zoom(1)] * steps) for steps in range(5)]
    assert [(v.style, v.scale) for v in views] == [
        (EMOJI, 0),
        (BLOCKS, 0),
        *[(BRAILLE, s) for s in range(3)],
    ]
    assert view(*[Zoom(1)] * 40, *[Zoom(-1)] * 41) == view()


@given(places, st.lists(st.sampled_from([-1, 1]), max_size=6))
def test_the_wheel_keeps_the_cell_under_the_pointer(place, turns):
    assert view(*(Zoom(turn, place) for turn in turns)).cell_at(place) == view().cell_at(place)


@given(places, st.integers(1, 60))
def test_from_afar_the_wheel_stays_within_the_glyph_under_the_pointer(place, turns):
    far, nearer = (view(*[Zoom(1, place)] * turns, *[Zoom(-1, place)] * n) for n in (0, 1))
    assert far.glyph_at(place).contains(tuple(c >> far.scale for c in nearer.cell_at(place)))


@pytest.mark.parametrize("at", [None, (40, 11)])
def test_zooming_in_from_afar_ends_on_live_cells(at):
    far = famous("gosper-glider-gun").advance(10**12)
    frame = Game(*[Zoom(-1, at)] * 32, pattern=far).frame
    assert (frame.viewport.scale, frame.grid.population > 0) == (0, True)


def test_panning():
    before, after = view(), view(Move(1, 0), Move(0, -1))
    assert (after.x - before.x, after.y - before.y) == (2, -2)


@given(places, places)
def test_a_grabbed_cell_follows_the_pointer(start, end):
    assert view(Point(Gesture.GRAB, start), Point(Gesture.PULL, end)).cell_at(
        end
    ) == view().cell_at(start)


@pytest.mark.parametrize("step", [-1, 1])
def test_a_board_too_large_for_the_window_cannot_be_lost(step):
    grid = Game(Resize(FakeWindow(30, 6)), *[Move(step, step)] * 50).frame.grid
    assert (grid.width, grid.height) == (1, 1)


view_commands = st.one_of(
    st.builds(Move, st.integers(-5, 5), st.integers(-5, 5)),
    st.builds(Point, st.sampled_from([Gesture.GRAB, Gesture.PULL]), places),
    st.builds(Zoom, st.sampled_from([-1, 1]), st.none() | places),
    st.sampled_from([Resize(FakeWindow(60, 21)), Resize(FakeWindow(120, 40))]),
)


@given(st.lists(view_commands, max_size=8))
def test_a_board_that_fits_stays_whole_in_the_window(script):
    frame = Game(*script).frame
    assert frame.viewport.shows(frame.topology.board)


def test_a_board_that_fits_only_across_still_scrolls_down():
    board = Game(Resize(FakeWindow(80, 11)), *[Move(1, 1)] * 4).frame.board
    assert (board.x, board.y) == (0, -4)


def test_fit_finds_the_pattern():
    game = Game(Action.GO_TO, Type("1e12"), Action.CONFIRM, Action.FIT, pattern=famous("glider"))
    assert (len(game.cells), game.frame.viewport.zoom) == (5, 0)


@given(st.integers(1, 2**200), st.integers(1, 2**40), st.integers(-(2**200), 2**200))
def test_fitting_takes_the_closest_zoom_that_shows_all(width, height, x):
    area = Rect(x, -x, width, height)
    fitted = Viewport(FakeWindow(80, 24)).fitted(area)
    assert fitted.shows(area)
    assert not fitted.zoom or not Viewport(FakeWindow(80, 24), fitted.zoom - 1).centred_on(
        area
    ).shows(area)


def test_following_keeps_the_pattern_in_view_until_the_player_looks_away():
    game = Game(Action.FOLLOW, 100, Move(1, 0), pattern=famous("lwss"), paused=False)
    assert all(frame.grid.population == frame.population for frame in game.display.frames[:-1])
    assert (game.frame.generation > 200, game.frame.following) == (True, False)


def test_a_board_is_shown_whole_once_the_window_is_large_enough_again():
    small, large = Resize(FakeWindow(10, 5)), Resize(FakeWindow(80, 24))
    assert Game(small, Move(3, 3), large).frame.viewport == Game().frame.viewport


def test_resizing_loses_nothing():
    assert (
        view(Resize(FakeWindow(1, 1)), Resize(FakeWindow(33, 9)), Resize(FakeWindow(80, 24)))
        == view()
    )
    assert Game(Resize(FakeWindow(30, 6))).frame.grid.rows == tuple(
        r % 2**10 for r in Game().frame.grid.rows[:5]
    )
