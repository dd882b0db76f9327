"""The colour of the population graph, and what it forgets."""

import re

import gol
from gol.adapters.rendering.glyphs import Glyphs
from gol.adapters.terminal.explorer.display import TerminalDisplay
from gol.adapters.terminal.explorer.window import TerminalWindow
from gol.application.explorer.commands import Action, GoTo

from support.game import Game
from support.glyphs import glyph
from support.terminals import Emulator, FakeScreen


def drawn(*script, theme="classic"):
    screen = FakeScreen()
    display = TerminalDisplay(screen, Glyphs(glyph("#"), glyph(".")), True, True)
    window, pattern = TerminalWindow(80, 24), gol.load("acorn")
    for frame in Game(*script, pattern=pattern, window=window, theme=theme).display.frames:
        display.show(frame)
    return "".join(screen.writes)


def test_the_bars_have_the_colour_of_old_cells_on_the_background_of_the_theme():
    text = drawn(Action.GRAPH, theme="ink")
    assert re.search("48;2;247;242;230m\x1b\\[38;2;198;45;43m▁ {79}", text)


def test_the_graph_never_mixes_two_numberings():
    script = [Action.GRAPH, GoTo(9), 1, Action.ZERO, 1, GoTo(3), 1, GoTo(20), 1, Action.UNDO]
    lines = Emulator(80, 24).feed(drawn(*script)).text_lines()
    assert any(re.match(r" Population \d+, gen 9 ", line) for line in lines)
