"""The searches and their clauses, on a solver written in Python."""

import random
from collections import defaultdict
from itertools import count

import pytest

from gol.application.finding.find import Finder, Finding, find_periodic, find_predecessor
from gol.domain.constraints.questions import SYMMETRIES, Periodic, Predecessor
from gol.domain.errors import ConflictError, GolError
from gol.domain.geometry import Rect, spans_of
from gol.domain.rules.life_like import CONWAY
from gol.domain.rules.rulestring import parse_rule
from gol.domain.topology import Topology

from support.fakes import FakeClock
from support.rules import random_rule
from support.solvers import Backtracker, cells_in, every_pattern, stepper

FAMILIES = ["life-like", "isotropic", "V", "H", "MAP", "MAP H", "MAP V", "W"]
# Few random rules have small ships. These do, and the last two are lopsided.
RULES_WITH_SHIPS = ["B2/S", "B2ae3i/S1e", "B2a3/S12", "B2ce3ai/S23", "B2/S2H", "W2", "W24"]


def search(**options):
    return Finder(Backtracker, options.pop("clock", FakeClock()), **options)


def predecessor(cells, rule=CONWAY, **options):
    bounds = None
    for x, y in cells:
        bounds = Rect(x, y, 1, 1).including(bounds or Rect(x, y, 1, 1))
    return Predecessor(rule, spans_of(cells), bounds, **options)


def is_symmetric(cells, name, width, height):
    def images(x, y):
        across, down = width - 1 - x, height - 1 - y
        return {
            None: [],
            "left-right": [(across, y)],
            "top-bottom": [(x, down)],
            "both": [(across, y), (x, down)],
            "diagonal": [(y, x)],
            "half-turn": [(across, down)],
            "quarter-turn": [(down, x)],
        }[name]

    return all(cells.issuperset(images(*cell)) for cell in cells)


def repeating_patterns(rule, box):
    """Return all that repeat within four generations in the box, by their period and move."""
    step, found = stepper(rule), defaultdict(list)
    for cells in filter(None, every_pattern(box)):
        now = cells
        for period in range(1, 5):
            now = step(now)
            if not now:
                break
            dx, dy = (a - b for a, b in zip(min(now), min(cells), strict=True))
            if now == {(x + dx, y + dy) for x, y in cells}:
                found[period, (dx, dy)].append(cells)
                break
            if not all(map(box.contains, now)):
                break
    return found


def assert_agrees(find, question, answers, dice):
    first = find(question, search(seed=dice.choice([None, 1, 2])))
    assert first.result == ("found" if answers else "none"), question
    if answers:
        smallest = find(question, search(smallest=True)).cells
        assert {first.cells, smallest} <= set(answers), question
        assert len(smallest) == min(map(len, answers)), question


def compare_periodic(seed):
    dice = random.Random(seed)
    spellings = [random_rule(dice, dice.choice(FAMILIES)), dice.choice(RULES_WITH_SHIPS)]
    rule = parse_rule(spellings[seed % 2])
    size = dice.choice([(3, 3), (3, 3), (4, 3), (3, 4), (2, 4), (4, 2), (1, 4)])
    found = repeating_patterns(rule, Rect(0, 0, *size))
    guesses = [(dice.randint(1, 4), (dice.randint(-2, 2), dice.randint(-1, 1))), (2, (0, 0))]
    for period, move in [*found, *guesses]:
        for name in None, *SYMMETRIES:
            question = Periodic(rule, period, size, move, name)
            try:
                question.check()
            except ConflictError:
                continue
            answers = [cells for cells in found[period, move] if is_symmetric(cells, name, *size)]
            assert_agrees(find_periodic, question, answers, dice)


@pytest.mark.parametrize("seed", range(24))
def test_repeating_patterns_agree_with_brute_force(seed):
    compare_periodic(seed)


@pytest.mark.parametrize("seed", range(24))
def test_predecessors_agree_with_brute_force(seed):
    dice = random.Random(seed)
    rule, generations = parse_rule(random_rule(dice, FAMILIES[seed % 8])), dice.randint(1, 2)
    sides = dice.choice([(3, 3), (4, 2), (1, 5), (2, 3)])
    topology = [Topology(), Topology("P", *sides), Topology("T", *sides)][seed % 3]
    step = stepper(rule, topology.board, wrap=topology.shape == "T")

    def later(cells):
        return step(step(cells)) if generations == 2 else step(cells)

    area = topology.board or Rect(-1, 5, 3, 3)
    targets = dice.sample(list(every_pattern(area)), 3)
    for target in targets + [later(cells) for cells in targets if topology.board]:
        margin = None if topology.board else int(len(target) == 1)
        question = predecessor(
            target, rule, topology=topology, generations=generations, margin=margin
        )
        answers = [cells for cells in every_pattern(question.area) if later(cells) == target]
        assert_agrees(find_predecessor, question, answers, dice)


def test_a_predecessor_may_spread_past_its_margin_on_the_way():
    row = [(x, 0) for x in range(3)]
    finding = find_predecessor(predecessor(row, generations=2, margin=0), search())
    assert finding.cells == set(row)


def test_nothing_is_the_smallest_predecessor_of_nothing():
    assert find_predecessor(predecessor([]), search(smallest=True)) == Finding("found", frozenset())


def test_only_a_pattern_with_no_parent_of_any_size_is_an_orphan():
    dot = [(0, 0)]
    assert find_predecessor(predecessor(dot, margin=0), search()) == Finding("none")
    barren = parse_rule("B/S")
    assert find_predecessor(predecessor(dot, barren), search()) == Finding("none", orphan=True)


def test_seeds_give_other_answers_and_repeat_them():
    def answers():
        return [find_periodic(Periodic(CONWAY, 1, (5, 5)), search(seed=n)).cells for n in range(5)]

    assert answers() == answers()
    assert len(set(answers())) > 2


def test_every_time_limit_keeps_the_best_answer_so_far():
    question, stages = Periodic(CONWAY, 1, (4, 4)), set()
    for limit in count(0, 5):
        seen = []
        options = {"time_limit": limit, "clock": FakeClock(drift=1), "progress": seen.append}
        finding = find_periodic(question, search(smallest=True, **options))
        if not finding.out_of_time:
            break
        assert finding.cells == seen[-1]
        assert len(seen) <= limit + 1  # Each report takes a second.
        stages.add(finding.result)
    assert stages == {"unknown", "found"}
    assert len(finding.cells) == 4


def test_progress_can_stop_the_making_of_clauses():
    solver, calls = Backtracker(), count(1)

    def stop(_best):
        if next(calls) > 10:
            raise KeyboardInterrupt

    how = Finder(lambda _: solver, FakeClock(drift=1), progress=stop)
    with pytest.raises(KeyboardInterrupt):
        find_predecessor(predecessor(cells_in(Rect(0, 0, 50, 50))), how)
    assert len(solver.clauses_with) < 200
    assert solver.is_closed


def test_a_wrong_answer_is_never_returned():
    class Liar(Backtracker):
        def model(self):
            return set(range(1000))

    with pytest.raises(GolError, match="failed its check"):
        find_periodic(Periodic(CONWAY, 1, (3, 3)), Finder(Liar, FakeClock()))
    with pytest.raises(GolError, match="failed its check"):
        find_predecessor(predecessor([(0, 0)]), Finder(Liar, FakeClock()))
