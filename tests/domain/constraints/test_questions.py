import random

import pytest

from gol.domain.constraints.questions import Periodic, Predecessor
from gol.domain.errors import ConflictError, GolError
from gol.domain.geometry import Rect
from gol.domain.rules.gridstring import parse_grid
from gol.domain.rules.life_like import CONWAY
from gol.domain.rules.rulestring import parse_rule

from support.rules import random_rule

DOT = [(0, 0, 1)], Rect(0, 0, 1, 1)
WITH_B0 = [
    random_rule(random.Random(seed), family)
    for seed in range(4)
    for family in ("B0", "B0 isotropic", "B0 V", "B0 H", "B0 MAP")
]


@pytest.mark.parametrize("spelling", ["B03/S238", "/2/3", "R2,C0,M0,S2..3,B3..3,NM", *WITH_B0])
def test_other_rules_are_refused_by_name(spelling):
    rule = parse_rule(spelling)
    for question in Predecessor(rule, *DOT), Periodic(rule, 1, (2, 2)):
        with pytest.raises(GolError, match="two-state rule of range 1 without B0") as refusal:
            question.check()
        assert str(rule) in str(refusal.value)


@pytest.mark.parametrize("grid", ["K8*,8", "T0,8", "P8,0", "T8+1,8", "C8,8", "S8"])
def test_other_grids_are_refused_by_name(grid):
    with pytest.raises(GolError) as refusal:
        Predecessor(CONWAY, *DOT, parse_grid(grid)).check()
    assert grid in str(refusal.value)


@pytest.mark.parametrize(
    ("question", "cause"),
    [
        (Periodic(CONWAY, 4, (5, 5), (1, 0), "left-right"), "cannot move by 1,0"),
        (Periodic(CONWAY, 4, (5, 5), (1, 1), "half-turn"), "cannot move by 1,1"),
        (Periodic(CONWAY, 2, (5, 6), symmetry="diagonal"), "square box"),
        (Periodic(CONWAY, 2, (5, 6), symmetry="quarter-turn"), "square box"),
        (Periodic(parse_rule("B2/S34H"), 2, (5, 5), symmetry="both"), "B2/S34H does not have"),
        (Periodic(CONWAY, 2, (5, 5), symmetry="round"), "no symmetry"),
        (Periodic(CONWAY, 0, (5, 5)), "at least 1"),
        (Predecessor(CONWAY, *DOT, generations=0), "at least 1"),
        (Predecessor(CONWAY, *DOT, parse_grid("T8,8"), margin=2), "no margin"),
    ],
)
def test_parts_that_do_not_go_together_are_a_conflict(question, cause):
    with pytest.raises(ConflictError, match=cause):
        question.check()


@pytest.mark.parametrize(
    "question",
    [
        Periodic(CONWAY, 10**30, (1, 1)),
        Periodic(CONWAY, 1, (10**30, 1)),
        Predecessor(CONWAY, *DOT, generations=10**30, margin=0),
        Predecessor(CONWAY, *DOT, margin=10**30),
        Predecessor(CONWAY, *DOT, parse_grid("T1000,1000")),
    ],
)
def test_a_question_that_is_too_large_is_refused(question):
    with pytest.raises(GolError, match=r"limit of [\d,]+ cells"):
        question.check()
