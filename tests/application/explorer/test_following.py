"""Fitting and following the action, without the ships that have left it."""

import pytest

from gol.application.explorer.commands import Action, GoTo, Move, Zoom
from gol.application.explorer.state import Look
from gol.application.viewing.viewport import BRAILLE
from gol.domain.analysis.action import ShipFinder, action_now, area_of_action
from gol.domain.geometry import Rect, spans_of
from gol.domain.universes.pattern import Pattern
from gol.domain.universes.universe import no_progress

from support.fakes import FakeWindow
from support.game import THEMES, Game
from support.pictures import GLIDER, famous, moved

GUN = "gosper-glider-gun"


def test_a_fit_shows_the_action_and_a_second_one_everything():
    first = Game(GoTo(3000), Action.FIT, pattern=famous(GUN)).frame
    assert (first.viewport.zoom, first.out_of_view) == (1, True)
    assert first.viewport.shows(Rect(0, 0, 36, 9))
    assert not Game(GoTo(3000), Action.FIT, Action.FIT, pattern=famous(GUN)).frame.out_of_view
    again = Game(GoTo(3000), Action.FIT, Move(1, 0), Action.FIT, pattern=famous(GUN)).frame
    assert again.viewport == first.viewport


def test_a_second_fit_ends_following():
    frame = Game(GoTo(3000), Action.FIT, Action.FIT, pattern=famous(GUN), follow=True).frame
    assert (frame.following, frame.out_of_view) == (False, False)


def test_a_pattern_too_large_to_look_through_is_fitted_whole():
    assert not Game(GoTo(10**12), Action.FIT, pattern=famous(GUN)).frame.out_of_view


def test_following_leaves_ships_out_from_the_first_frame():
    game = Game(pattern=famous(GUN).advance(3000), follow=True)
    assert game.display.frames[0].viewport.zoom == 1


def test_a_followed_gun_holds_still_however_long_its_stream_grows():
    game = Game(60, pattern=famous(GUN).advance(29_700), follow=True, paused=False, wait=0.2)
    assert game.display.frames[0].population < 5000 < game.frame.population
    assert len({frame.viewport for frame in game.display.frames}) == 1


def test_following_lets_gliders_go():
    frame = Game(GoTo(5000), pattern=famous("r-pentomino"), follow=True).frame
    assert (frame.viewport.scale, frame.out_of_view) == (0, True)


@pytest.mark.parametrize(("shift", "area"), [(-50, Rect(-50, -50, 52, 52)), (50, Rect(0, 0, 2, 2))])
def test_a_ship_belongs_to_the_action_only_while_it_approaches(shift, area):
    universe = famous("block").universe.paste(spans_of(moved(GLIDER, shift, shift)))
    assert action_now(universe, ShipFinder()) == area


def test_ships_alone_are_all_followed():
    pair = famous("lwss").universe.paste(spans_of(moved(GLIDER, 50, 50)))
    assert not Game(GoTo(900), pattern=Pattern(pair), follow=True).frame.out_of_view


@pytest.mark.parametrize("name", ["glider", GUN])
def test_following_keeps_the_counts(name):
    look, window = Look(THEMES, "classic", explain=True), FakeWindow(20, 12)
    game = Game(60, pattern=famous(name), follow=True, paused=False, look=look, window=window)
    assert game.frame.generation > 100
    for frame in game.display.frames:
        assert frame.following
        assert frame.explanation
        assert frame.grid.population


@pytest.mark.parametrize("zoom", [0, 4])
def test_a_frame_says_when_cells_are_out_of_view(zoom):
    assert not Game(Zoom(zoom), pattern=famous("glider")).frame.out_of_view
    assert Game(Zoom(zoom), GoTo(9000), pattern=famous("glider")).frame.out_of_view


@pytest.mark.parametrize("style", [None, BRAILLE])
def test_following_from_the_start_keeps_the_style(style):
    frame = Game(GoTo(9000), pattern=famous("glider"), follow=True, style=style).frame
    assert (frame.following, frame.out_of_view) == (True, False)
    assert (frame.viewport.style == BRAILLE) == (style == BRAILLE)


def test_a_pan_ends_following():
    assert not Game(Move(1, 0), follow=True).frame.following


def action(universe, generations):
    return area_of_action(universe, generations, no_progress)


def test_the_action_leaves_out_ships_that_escape():
    assert max(action(famous("r-pentomino").universe, 1103).size) < 150
    assert max(action(famous("gosper-glider-gun").universe.advance(600), 60).size) < 70


def test_a_lone_ship_is_the_action():
    assert action(famous("glider").universe, 400).size == (107, 107)


def test_the_action_holds_a_ship_that_is_on_its_way():
    universe = famous("block").universe.paste(spans_of(moved(GLIDER, -50, -50)))
    assert action(universe, 40).contains((-50, -50))
