import pytest

import gol
from gol.adapters.rendering.shades import EMPTY, JUST_DIED, NEWBORN, OLDEST, Shading
from gol.adapters.rendering.themes import THEMES
from gol.adapters.terminal.explorer.style import Ages
from gol.application.explorer.commands import Action, GoTo, Move

from support.game import Game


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
