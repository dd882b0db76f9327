import pytest

import gol
from gol.adapters.rendering.text import width_of
from gol.adapters.terminal.explorer.status import status_line
from gol.application.explorer.commands import Action, Type

from support.game import Game
from support.pictures import famous


@pytest.mark.parametrize(
    ("name", "steps", "says"),
    [("diehard", 130, "died"), ("block", 1, "frozen"), ("pentadecathlon", 15, "period 15")],
)
def test_the_status_line_tells_the_outcome_once_it_is_seen(name, steps, says):
    before, after = (
        Game(*[Action.STEP] * n, pattern=famous(name)).frame for n in (steps - 1, steps)
    )
    assert says not in status_line(before, 80)
    assert says in status_line(after, 80)


def test_the_status_line_drops_parts_as_the_window_narrows():
    frame = Game(pattern=gol.load("glider")).frame
    assert status_line(frame, 80) == "gen 0  pop 5    paused  400ms  emoji  B3/S23  ? help"
    assert status_line(frame, 32) == "gen 0  pop 5    paused  ? help"
    assert status_line(frame, 9) == "gen 0"


@pytest.mark.parametrize(
    "script", [[], [Action.SAVE, Type("漢\x1b" * 50)], [Action.UNDO], [Action.CURSOR]]
)
def test_the_status_line_always_fits(script):
    frame = Game(*script).frame
    lines = {columns: status_line(frame, columns) for columns in range(1, 100)}
    assert all(width_of(line) <= columns and line.isprintable() for columns, line in lines.items())
