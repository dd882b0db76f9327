"""The colours of text whose dots stand for many cells."""

import re

import pytest

import gol
from gol.adapters.rendering.glyphs import Glyphs
from gol.adapters.terminal.explorer.display import TerminalDisplay
from gol.adapters.terminal.explorer.window import TerminalWindow
from gol.domain.universes.pattern import Pattern

from support.game import Game
from support.glyphs import glyph
from support.terminals import FakeScreen


def fitted(rule, colour):
    """Return the text that shows a full square and, far from it, one cell."""
    spans = [(4000, 0, 1), *((0, y, 2**64 - 1) for y in range(64))]
    pattern = Pattern(gol.load("empty", rule=rule).universe.paste(spans))
    frame, screen = Game(pattern=pattern, window=TerminalWindow(80, 24)).frame, FakeScreen()
    assert frame.viewport.scale
    TerminalDisplay(screen, Glyphs(glyph("#"), glyph(".")), colour).show(frame)
    return "".join(screen.writes)


@pytest.mark.parametrize("rule", ["B3/S23", "WireWorld"])
def test_a_full_dot_and_a_lone_cell_differ_in_colour(rule):
    colour_before_dots = r"38;5;(\d+)m(?:\x1b\[4[\d;]+m)?[⠁-⣿]"
    assert len(set(re.findall(colour_before_dots, fitted(rule, colour=True)))) == 2


@pytest.mark.parametrize("rule", ["B3/S23", "WireWorld"])
def test_without_colour_the_same_dots_are_shown(rule):
    plain = fitted(rule, colour=False)
    assert "38;" not in plain
    assert re.findall("[⠁-⣿]", plain) == re.findall("[⠁-⣿]", fitted(rule, colour=True))
