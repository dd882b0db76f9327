from hypothesis import given
from hypothesis import strategies as st

from gol.application.explorer.commands import Action, Gesture, Point
from gol.application.universes.spec import UniverseSpec
from gol.application.viewing.timeline import Timeline, max_kept
from gol.domain.universes.universe import no_progress

from support.game import Game
from support.pictures import GLIDER, cells, famous, grid, moved


def test_the_period_is_the_true_one_at_any_stride():
    script = [*[Action.FASTER] * 10, *[Action.STEP] * 3]
    assert Game(*script, pattern=famous("pulsar"), wait=0).frame.period == 3


def test_going_back_before_the_cycle_or_editing_ends_it():
    options = {"soups": [grid("OO. O.. ...")], "spec": UniverseSpec(size=(3, 3))}
    steps = [Action.STEP] * 2
    assert Game(*steps, **options).frame.period == 1
    assert Game(*steps, Action.BACK, Action.BACK, **options).frame.period is None
    assert Game(*steps, Point(Gesture.PRESS, (6, 2)), **options).frame.period is None


@given(st.lists(st.integers(0, 600), max_size=40))
def test_any_generation_can_be_reached_again(visits):
    start = famous("r-pentomino", size=(15, 15), edges="wrap").universe
    timeline = Timeline.starting(start)
    for generation in visits:
        timeline = timeline.at(generation, no_progress)
        assert timeline.now == start.advance(generation)


def test_history_is_bounded_and_densest_near_now():
    timeline = Timeline.starting(famous("glider").universe)
    for generation in range(2000):
        timeline = timeline.at(generation, no_progress)
    kept = [universe.generation for universe in timeline.kept]
    assert (len(kept), kept[0], kept[-5:]) == (max_kept(timeline.now), 0, list(range(1995, 2000)))
    assert cells(timeline.at(400, no_progress).now) == moved(GLIDER, 100, 100)
