import pytest

from gol.application.explorer.commands import Action, GoTo, Move, Resize, Zoom
from gol.application.explorer.state import Look
from gol.application.universes.spec import UniverseSpec
from gol.application.viewing.viewport import BRAILLE
from gol.domain.analysis.action import area_of_action
from gol.domain.geometry import Rect, spans_of
from gol.domain.universes.universe import no_progress

from support.fakes import FakeWindow
from support.game import THEMES, Game
from support.pictures import GLIDER, famous, moved


def test_the_look_is_handed_to_the_display():
    assert Game(Action.THEME, Action.GRAPH, theme="trails").frame.look == Look(
        THEMES, "ember", graph=True
    )
    assert Game(Action.GRAPH, Action.GRAPH).frame.look == Look(THEMES, "classic")
    assert Game(Action.THEME, theme="ink").frame.look.theme == "classic"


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


def test_a_screensaver_fills_the_window_as_it_changes():
    assert Game(screensaver=True).frame.topology.suffix == "T80,46"
    frame = Game(Resize(FakeWindow(30, 11)), screensaver=True).frame
    assert (frame.topology.suffix, frame.board) == ("T30,20", Rect(0, 0, 30, 20))


def test_a_screensaver_keeps_a_given_size():
    frame = Game(Resize(FakeWindow(30, 11)), screensaver=True, spec=UniverseSpec(size=(8, 8))).frame
    assert (frame.topology.suffix, frame.soup.seed) == ("P8,8", 1)


def test_a_screensaver_goes_on_from_a_settled_pattern_to_soups():
    frame = Game(4, pattern=famous("block"), screensaver=True, paused=False).frame
    assert (frame.topology.suffix, frame.soup.seed) == ("T80,46", 1)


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
