import random
from functools import cache

import pytest

import gol
from gol.adapters.rendering.dot_lines import dot_lines
from gol.adapters.rendering.glyphs import Glyphs
from gol.adapters.terminal.explorer.display import TerminalDisplay
from gol.adapters.terminal.explorer.input.bindings import WATCHING
from gol.adapters.terminal.explorer.window import TerminalWindow
from gol.application.explorer.commands import Action, Gesture, Move, Point, Type, Zoom
from gol.application.viewing.viewport import BLOCKS, BRAILLE, TEXT_STYLES
from gol.bootstrap.explorer import LazyPorts

from support.game import Game
from support.glyphs import glyph
from support.pictures import grid
from support.terminals import Emulator, FakeScreen

GLYPHS = Glyphs(glyph("#"), glyph("."))


def play(*script, window=(80, 24), **settings):
    return Game(*script, window=TerminalWindow(*window), ports=LazyPorts(None), **settings)


def written(frames, colour=True):
    screen = FakeScreen()
    display = TerminalDisplay(screen, GLYPHS, colour)
    for frame in frames:
        display.show(frame)
    return screen.writes


def shown(*frames):
    return Emulator(*frames[-1].viewport.window[:2]).feed("".join(written(frames)))


@pytest.mark.parametrize(("style", "lines"), [(BLOCKS, [" ▀▄", "▀▀▀"]), (BRAILLE, ["⠬⠆"])])
def test_a_glider_in_dots(style, lines):
    assert dot_lines(grid(".O. ..O OOO").rows, 3, style) == lines


@pytest.mark.parametrize("seed", range(12))
def test_replayed_changes_equal_a_fresh_screen(seed, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)  # The script may save.
    dice = random.Random(seed)
    commands = [
        *[Action.STEP, Action.STEP, Action.CURSOR, Action.MARK, Action.CONFIRM, Action.CANCEL],
        *[Action.HELP, Action.ROTATE, Zoom(1), Zoom(-1), Move(1, 0), Move(0, -1), Move(-3, 2)],
        *[Action.PICK, Type("o"), Point(Gesture.PRESS, (9, 4))],
        *[Action.SELECT, Action.LIFT, Action.OPEN, Action.SAVE, Action.TO_START, Action.ABOUT],
    ]
    script = [part for command in dice.choices(commands, k=40) for part in (command, 0.01)]
    pattern = gol.load("rabbits", size=(15, 11) if seed % 2 else None)
    frames = play(
        *script, pattern=pattern, window=(36, 14), style=TEXT_STYLES[seed % 3]
    ).display.frames
    replayed = Emulator(36, 14)
    fresh_looks = cache(lambda text: looks(Emulator(36, 14).feed(text)))
    screen = FakeScreen()
    display = TerminalDisplay(screen, GLYPHS, colour=True)
    for frame in frames:
        display.show(frame)
        replayed.feed("".join(screen.writes))
        screen.writes.clear()
        assert looks(replayed) == fresh_looks(*written([frame]))


def looks(screen):
    return [
        [(c.data, c.bg, c.reverse, c.data != " " and c.fg) for c in row] for row in screen.cells()
    ]


@pytest.mark.parametrize("style", TEXT_STYLES)
def test_a_still_picture_is_not_written_again(style):
    frames = play(1.3, pattern=gol.load("block"), style=style, paused=False).display.frames
    assert written(frames)[2:] == [f"\x1b[?2026h\x1b[24;5H{n}\x1b[?2026l" for n in (2, 3)]


def test_the_edge_of_a_board_is_drawn():
    frame = play(pattern=gol.load("block", size=(4, 4)), style=BLOCKS, window=(6, 5)).frame
    assert shown(frame).text_lines()[:4] == ["╭────╮", "│ ▄▄ │", "│ ▀▀ │", "╰────╯"]


@pytest.mark.parametrize(("colour", "coloured"), [(True, True), (False, False)])
def test_colour_can_be_turned_off(colour, coloured):
    assert ("38;5" in written([play(style=BLOCKS).frame], colour)[0]) == coloured


def test_the_help_lists_every_binding():
    text = "".join(shown(play(Action.HELP, *[Move(0, 1)] * n).frame).text() for n in range(4))
    assert all(f"{binding.label:<17}{binding.does}" in text for binding in WATCHING)


def test_the_help_has_pages_in_a_short_window():
    pages = [
        shown(play(Action.HELP, *[Move(0, 1)] * n, window=(80, 7)).frame).text() for n in range(8)
    ]
    assert all(any(binding.does in page for page in pages) for binding in WATCHING)


def test_a_long_notice_is_shown_whole_above_the_status_line():
    lines = shown(play(warnings=("word " * 20 + "\x1b",), window=(40, 24)).frame).text_lines()
    assert (" ".join(lines[20:23]), lines[23][:5]) == ("word " * 20 + "\\x1b", "gen 0")


def test_a_narrow_window_shows_the_rules_whole():
    words = " ".join(shown(play(Action.HELP, window=(50, 24)).frame).text().split())
    assert "if 2 or 3 neighbours are alive, and otherwise dies." in words
