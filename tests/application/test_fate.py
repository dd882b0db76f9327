import pytest

import gol
from gol.adapters.terminal.status import status_line
from gol.application.commands import Action, Gesture, Point
from gol.application.world import World

from fakes import Game
from pictures import MIDDLE_ROW, grid


@pytest.mark.parametrize(
    ("name", "steps", "says"),
    [("diehard", 130, "died"), ("block", 1, "frozen"), ("pentadecathlon", 15, "period 15")],
)
def test_the_status_line_tells_the_fate_once_it_is_seen(name, steps, says):
    before, after = (
        Game(*[Action.STEP] * n, pattern=gol.load(name)).frame for n in (steps - 1, steps)
    )
    assert says not in status_line(before, 80)
    assert says in status_line(after, 80)


def test_the_period_is_the_true_one_at_any_stride():
    script = [*[Action.FASTER] * 10, *[Action.STEP] * 3]
    assert Game(*script, pattern=gol.load("pulsar"), wait=0).frame.period == 3


def test_going_back_before_the_cycle_or_editing_ends_it():
    options = {"soups": [grid("OO. O.. ...")], "world": World(size=(3, 3))}
    steps = [Action.STEP] * 2
    assert Game(*steps, **options).frame.period == 1
    assert Game(*steps, Action.BACK, Action.BACK, **options).frame.period is None
    assert Game(*steps, Point(Gesture.PRESS, (6, 2)), **options).frame.period is None


def test_what_is_this():
    frame = Game(Action.IDENTIFY, 5, pattern=gol.load("thunderbird"), paused=False).frame
    assert (frame.generation, frame.mode.verdict.settled_at, frame.mode.verdict.census[0].name) == (
        0,
        243,
        "beehive",
    )


def test_the_screensaver_lingers_and_then_restarts():
    game = Game(7, world=World(size=(3, 3)), soups=[MIDDLE_ROW], restart=True, paused=False)
    shown = [(frame.seed, frame.generation) for frame in game.display.frames]
    assert shown[:9] == [*((1, n) for n in range(7)), (2, 0), (2, 1)]


def test_the_screensaver_does_not_wait_for_gliders():
    game = Game(10, pattern=gol.load("glider"), restart=True, paused=False, wait=0.03)
    assert game.frame.seed is not None


def test_the_screensaver_lets_a_gun_fire():
    game = Game(12, pattern=gol.load("gosper-glider-gun"), restart=True, paused=False, wait=0.03)
    assert game.frame.generation > 390


def test_the_screensaver_leaves_a_drawing_alone():
    script = [Action.CLEAR, Point(Gesture.PRESS, (0, 0)), Action.PAUSE, 20]
    assert Game(*script, restart=True).frame.generation > 40
