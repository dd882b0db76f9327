from gol.application.explorer.commands import Resize
from gol.application.universes.spec import UniverseSpec
from gol.domain.geometry import Rect

from support.fakes import FakeWindow
from support.game import Game
from support.pictures import famous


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
