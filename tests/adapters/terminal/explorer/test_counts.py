import random

import pytest

import gol
from gol.adapters.rendering.glyphs import Glyphs
from gol.adapters.terminal.explorer.display import TerminalDisplay
from gol.adapters.terminal.explorer.window import TerminalWindow
from gol.application.explorer.commands import Action, Gesture, Move, Paste, Point, Type, Zoom
from gol.application.viewing.viewport import BRAILLE
from gol.bootstrap.explorer import LazyPorts

from support.game import Game
from support.glyphs import glyph
from support.terminals import Emulator, FakeScreen

BOSCO = "R5,C0,M1,S34..58,B34..45,NM"
E = Action.EXPLAIN


def play(*commands, rule="B3/S23", size=(5, 3), window=(80, 24), **settings):
    script = [part for command in commands for part in (command, 0.01)]
    pattern = gol.load("blinker", rule=rule, size=size)
    window = TerminalWindow(*window)
    return Game(*script, pattern=pattern, window=window, ports=LazyPorts(None), **settings)


def writes(frames, colour=False):
    screen = FakeScreen()
    display = TerminalDisplay(screen, Glyphs(glyph("#"), glyph(".")), colour)
    for frame in frames:
        display.show(frame)
    return screen.writes


def cells_shown(frames, colour=False):
    return Emulator(*frames[-1].viewport.window[:2]).feed("".join(writes(frames, colour))).cells()


def lines(game):
    return ["".join(cell.data for cell in row).rstrip() for row in cells_shown([game.frame])]


def test_a_blinker_is_explained_without_colour():
    assert lines(play(E))[:4] == [
        " 1 2+3 2 1",
        " 1x1=2x1 1",
        " 1 2+3 2 1",
        "+ is born  = survives  x dies  no sign: stays dead  digits: live neighbours",
    ]


@pytest.mark.parametrize(
    ("move", "words"),
    [
        (Move(0, 0), "alive with 2 neighbours: survives"),
        (Move(1, 0), "alive with 1 neighbour: dies"),
        (Move(0, 1), "dead with 3 neighbours: is born"),
        (Move(1, 1), "dead with 2 neighbours: stays dead"),
    ],
)
def test_the_status_line_says_why(move, words):
    assert words in lines(play(E, Action.CURSOR, move))[4]


def test_the_counts_zoom_in_and_say_why_they_are_gone():
    assert play(E, style=BRAILLE).frame.explanation
    assert "too far out for counts" in lines(play(E, Zoom(1)))[-1]
    assert play(E, Zoom(1), E).frame.explanation
    assert not play(E, E).frame.explanation


def test_a_click_draws_on_the_wide_cell_under_it():
    game = play(E, Point(Gesture.PRESS, (11, 0)), rule=BOSCO, size=(10, 10))
    assert (-3, -5) in game.cells
    assert lines(game)[0][8:12] == "  x3"


def test_a_stamp_is_counted_as_if_it_were_down_across_a_joined_edge():
    held = [E, Paste("x = 3, y = 1\n3o!"), Move(2, -1)]
    torus = {"rule": "B3/S23:T5,4", "size": None}
    preview = play(*held, **torus).frame.explanation
    assert preview == play(*held, Action.MARK, Action.CANCEL, **torus).frame.explanation
    assert preview != play(E, **torus).frame.explanation


def test_a_rule_that_does_more_than_count_gets_a_notice():
    for game in (
        play(E, rule="B2-a/S12"),
        play(E, Action.RULE, Type("B2-a/S12"), Action.CONFIRM),
        play(E, rule="WireWorld"),
    ):
        assert not game.frame.explanation
        assert "counts cannot explain" in "".join(lines(game))


def test_a_pattern_in_such_a_rule_can_be_previewed_and_opened(tmp_path):
    path = tmp_path / "wire.rle"
    path.write_text("x = 3, y = 1, rule = WireWorld\nABC!")
    game = play(E, Action.OPEN, Type(str(path)), 1, Action.CONFIRM)
    assert any(frame.is_preview and frame.rule.states == 4 for frame in game.display.frames)
    assert "counts cannot explain WireWorld" in "".join(lines(game))


def test_only_the_cells_that_changed_are_redrawn():
    frames = play(E, Action.STEP, size=(30, 20)).display.frames
    whole, changes = writes(frames[-2:])
    assert len(changes) < len(whole) / 10


@pytest.mark.parametrize("seed", range(6))
def test_replayed_changes_equal_a_fresh_screen(seed):
    commands = [E, E, Action.STEP, Action.BACK, Action.CURSOR, Action.MARK, Action.UNDO, Zoom(1)]
    commands += [Zoom(-1), Move(1, 0), Move(-3, 2), Action.SELECT, Action.LIFT]
    script = random.Random(seed).choices(commands, k=20)
    rule, size = ["B3/S23", "345/2/4", BOSCO][seed % 3], (12, 11) if seed % 2 else None
    frames = play(E, *script, rule=rule, size=size, window=(36, 12)).display.frames
    replayed, fed = Emulator(36, 12), 0
    for last in range(1, len(frames), 2):
        texts = writes(frames[: last + 1], True)
        replayed.feed("".join(texts[fed:]))
        fed = len(texts)
        assert looks(replayed.cells()) == looks(cells_shown([frames[last]], True))


def looks(rows):
    return [[(cell.data, cell.bg, cell.data != " " and cell.fg) for cell in row] for row in rows]
