import re

import pytest
from attrs import frozen

import gol
from gol.adapters.rendering.glyphs import DEFAULT_GLYPHS
from gol.adapters.rendering.shades import EMPTY, JUST_DIED, NEWBORN, OLDEST, Shading
from gol.adapters.rendering.themes import THEMES
from gol.adapters.terminal.explorer.display import TerminalDisplay
from gol.adapters.terminal.explorer.style import Ages, TerminalStyle
from gol.adapters.terminal.explorer.window import TerminalWindow
from gol.application.explorer.commands import Action, GoTo, Move, Zoom
from gol.application.viewing.viewport import TEXT_STYLES

from support.game import Game
from support.terminals import FakeScreen


def shades_after(name, *commands):
    """Of all the dots that are not empty, sorted."""
    script = [part for command in commands for part in (command, 0.05)]
    ages = Ages()
    for frame in Game(0.05, *script, pattern=gol.load(name)).display.frames:
        ages.next_frame()
        shades = ages.shade(frame, Shading(frame.rule, THEMES["trails"]))
    return sorted(shade for shade in shades.data if shade != EMPTY)


def test_cells_age_and_leave_a_trail():
    expected = [JUST_DIED, JUST_DIED, NEWBORN - 3, NEWBORN, NEWBORN]
    assert shades_after("blinker", *[Action.STEP] * 3) == expected


def test_age_has_a_limit_and_trails_end():
    assert shades_after("block", *[Action.STEP] * 70) == [OLDEST] * 4
    assert shades_after("diehard", *[Action.STEP] * 194) == []


def test_age_survives_a_pan():
    assert shades_after("block", Action.STEP, Move(1, -1), Action.STEP) == [NEWBORN - 2] * 4


@pytest.mark.parametrize("command", [Action.BACK, GoTo(501)])
def test_a_rewind_or_a_jump_forgets_the_past(command):
    assert shades_after("blinker", Action.STEP, Action.STEP, command) == [NEWBORN] * 3


def written(*commands, window, colour=True, **settings):
    script = [part for command in commands for part in (command, 0.05)]
    screen = FakeScreen()
    display = TerminalDisplay(screen, DEFAULT_GLYPHS, colour)
    for frame in Game(0.05, *script, window=window, **settings).display.frames:
        display.show(frame)
    return screen.writes


@pytest.mark.parametrize("style", TEXT_STYLES)
@pytest.mark.parametrize(("theme", "colour"), [("classic", True), ("ink", False), ("ink", True)])
def test_life_looks_the_same_on_either_family_of_engines(style, theme, colour):
    def game(rule):
        settings = {"pattern": gol.load("r-pentomino", rule=rule), "style": style, "theme": theme}
        window = TerminalWindow(24, 12)  # The status line has no room for the rule.
        return written(Action.STEP, Action.STEP, window=window, colour=colour, **settings)

    assert game("23/3/2") == game("B3/S23")


@frozen
class Caption:
    text: str
    bottom: int
    layout = None

    def render(self, _before):
        return self.text


@frozen
class Pixels(TerminalStyle):
    """Cells of `side` pixels, in a terminal whose characters have 9x18."""

    side: int = 1

    def glyphs(self, columns, rows):
        return columns * 9 // self.side, rows * 18 // self.side

    def glyph_at(self, place):
        return place[0] * 9 // self.side, place[1] * 18 // self.side

    def draw(self, frame, canvas):
        return Caption(f"<{frame.states.width} at {frame.viewport.scale}>", canvas.window.height)


class PixelWindow(TerminalWindow):
    @property
    def styles(self):
        return *super().styles[:2], Pixels("pixels", side=4), Pixels("pixels", side=1)


def test_a_new_style_fits_and_zooms_once_the_window_lists_it():
    pattern = gol.load("gosper-glider-gun")
    writes = written(Zoom(1), Zoom(1), window=PixelWindow(20, 6), pattern=pattern)
    assert [re.findall("<.*>", text) for text in writes] == [
        ["<45 at 0>"],
        ["<180 at 0>"],
        ["<180 at 1>"],
    ]
