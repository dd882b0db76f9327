import random
import re
from functools import cache

import pytest

import gol
from gol.adapters.rendering.glyphs import DEFAULT_GLYPHS
from gol.adapters.rendering.themes import THEMES
from gol.adapters.terminal.explorer.colours import nearest_of_256
from gol.adapters.terminal.explorer.display import TerminalDisplay
from gol.adapters.terminal.explorer.window import TerminalWindow
from gol.application.explorer.commands import Action, Gesture, Move, Point, Zoom
from gol.application.viewing.viewport import BLOCKS, BRAILLE, TEXT_STYLES
from gol.bootstrap.explorer import LazyPorts

from support.game import Game
from support.terminals import Emulator, FakeScreen

AGE, TRAILS = "age", "trails"


def frames_of(*commands, window=(36, 14), **settings):
    script = [part for command in commands for part in (command, 0.05)]
    game = Game(0.05, *script, window=TerminalWindow(*window), ports=LazyPorts(None), **settings)
    return game.display.frames


def written(frames, colour=True, true_colour=True):
    screen = FakeScreen()
    display = TerminalDisplay(screen, DEFAULT_GLYPHS, colour, true_colour)
    for frame in frames:
        display.show(frame)
    return screen.writes


def looks(screen):
    return [[(c.data, c.bg, c.data != " " and c.fg) for c in row] for row in screen.cells()]


@pytest.mark.parametrize("seed", range(15))
def test_replayed_changes_equal_a_repainted_screen(seed):
    dice = random.Random(seed)
    commands = [
        *[Action.STEP] * 6,
        *[Action.CURSOR, Action.MARK, Action.CONFIRM, Action.CANCEL, Action.PICK, Action.GRAPH],
        *[Action.BACK, Zoom(1), Zoom(-1), Move(1, 0), Move(-3, 2), Point(Gesture.PRESS, (9, 4))],
    ]
    pattern = gol.load("rabbits", size=(15, 11) if seed % 2 else None)
    settings = {
        "pattern": pattern,
        "style": TEXT_STYLES[seed % 3],
        "theme": list(THEMES)[1 + seed % 5],
    }
    kept, lost, replayed = FakeScreen(), FakeScreen(), Emulator(36, 14)
    fresh_looks = cache(lambda text: looks(Emulator(36, 14).feed(text)))
    displays = [TerminalDisplay(screen, DEFAULT_GLYPHS, True, True) for screen in (kept, lost)]
    for frame in frames_of(*dice.choices(commands, k=30), **settings):
        lost.repaints += 1
        kept.writes.clear()
        for display in displays:
            display.show(frame)
        replayed.feed("".join(kept.writes))
        assert looks(replayed) == fresh_looks(lost.writes[-1])


@pytest.mark.parametrize("style", [BLOCKS, BRAILLE])
def test_a_theme_draws_the_same_cells_as_classic(style):
    def picture(theme):
        frames = frames_of(pattern=gol.load("gosper-glider-gun"), style=style, theme=theme)
        return Emulator(36, 14).feed("".join(written(frames))).text_lines()[:-1]

    assert picture(AGE) == picture("classic")


@pytest.mark.parametrize("style", TEXT_STYLES)
@pytest.mark.parametrize("theme", list(THEMES)[1:])
def test_cells_that_look_the_same_are_not_written_again(style, theme):
    frames = frames_of(*[Action.STEP] * 66, pattern=gol.load("block"), style=style, theme=theme)
    assert written(frames)[-1] == "\x1b[?2026h\x1b[14;6H6\x1b[?2026l"


@pytest.mark.parametrize(
    ("colour", "true_colour", "kinds"),
    [(True, True, {"2"}), (True, False, {"5"}), (False, True, set())],
)
def test_colours_suit_the_terminal(colour, true_colour, kinds):
    frames = frames_of(Action.STEP, style=BLOCKS, theme=TRAILS)
    assert set(re.findall(r"\[[34]8;(\d)", "".join(written(frames, colour, true_colour)))) == kinds


@pytest.mark.parametrize(("colour", "number"), [((255, 0, 0), 196), ((17, 18, 20), 233)])
def test_the_nearest_of_256(colour, number):
    assert nearest_of_256(colour) == number


@pytest.mark.parametrize("style", TEXT_STYLES)
@pytest.mark.parametrize("window", [(1, 1), (2, 2), (3, 1), (1, 30), (9, 8)])
def test_any_window_will_do(style, window):
    commands = [Action.GRAPH, Action.STEP, Action.CURSOR, Action.HELP]
    assert written(frames_of(*commands, window=window, style=style, theme=TRAILS))


def test_the_themes_come_round_to_classic():
    frames = frames_of(*[Action.THEME] * len(THEMES), window=(80, 24), style=BLOCKS)
    writes = written(frames)
    assert all(theme in text for theme, text in zip(list(THEMES)[1:], writes[1:], strict=False))
    assert writes[-1] == writes[0]


def test_the_graph_has_the_steps_before_it_was_shown_and_not_those_rewound():
    commands = [*[Action.STEP] * 4, Action.BACK, Action.GRAPH]
    frames = frames_of(*commands, window=(40, 10), pattern=gol.load("r-pentomino"), style=BLOCKS)
    title, *bars = Emulator(40, 10).feed("".join(written(frames))).text_lines()[6:9]
    assert title.startswith(" Population 5 to 9, gen 0 to 3 ")
    assert bars == ["   █", "▁▄██"]
