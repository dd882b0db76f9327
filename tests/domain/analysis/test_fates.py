import random

import pytest
from attrs import evolve

from gol.application.universes.build import empty_universe
from gol.application.universes.spec import parse_spec
from gol.domain.analysis.fates import Fate, explain, possible_counts
from gol.domain.errors import GolError
from gol.domain.geometry import Rect
from gol.domain.rules.history import HistoryRule
from gol.domain.rules.life_like import CONWAY
from gol.domain.rules.rulestring import parse_rule
from gol.domain.state_grid import state_spans_of

from support.states import universe_with

NEAR_RULES = ["B3/S23", "B13/S012V", "B2/S34H", "345/2/4", "34/2/5H", "LifeHistory"]
NEAR_GRIDS = [
    *["", ":P9,8", ":T9,8", ":T1,2", ":T9+2,8", ":T9,8-3", ":K9*,8", ":K9,8*", ":K8*+1,9"],
    *[":C9,8", ":S9", ":T0,8", ":T9,0", ":P0,8"],
]
FAR_RULES = [
    "R2,C0,M1,S8..14,B9..12,NM",
    "R3,C4,M0,S4..9,B5..7,NN",
    "R1,C2,S4-7,B4-6,NL",
    "R2,C2,S20-45,B30-50,NG",
    "R1,C2,S1-2,B2-3,NW1291012A1",
]
FAR_GRIDS = ["", ":P9,8", ":P11,8", ":T9,8", ":T6,7", ":T10,8"]
CASES = [rule + grid for rule in NEAR_RULES for grid in NEAR_GRIDS] + [
    rule + grid for rule in FAR_RULES for grid in FAR_GRIDS
]
ALIVE_NOW = {Fate.SURVIVES, Fate.DIES, Fate.KILLED_BY_A_WALL}
ALIVE_NEXT = {Fate.SURVIVES, Fate.IS_BORN}


def universe_of(rule, cells):
    name, _, grid = rule.partition(":")
    spec = parse_spec(f"{name}:{grid or 'P0,0'}")
    if name == "LifeHistory":
        spec = evolve(spec, rule=HistoryRule(CONWAY))
    empty = empty_universe(spec, spec.board_size or (1, 1))
    assert empty.topology == spec.topology
    return empty.paste_states(state_spans_of(cells))


def alive_in(universe, area):
    is_history = isinstance(universe.rule, HistoryRule)
    return [s % 2 == 1 if is_history else s == 1 for s in universe.state_window(area).data]


@pytest.mark.parametrize("rule", CASES)
def test_the_fates_are_the_next_generation(rule):
    dice = random.Random(rule)
    states = [0, 0, 0, 1, 1, 1, *range(universe_of(rule, []).rule.states)]
    square = Rect.around_origin(13, 13)
    for _ in range(3):
        cells = [(x, y, dice.choice(states)) for x in range(-6, 7) for y in range(-6, 7)]
        universe = universe_of(rule, cells)
        whole = square.overlap(universe.topology.extent or square)
        for area in (whole, whole.overlap(Rect(dice.randint(-3, 0), dice.randint(-3, 0), 9, 4))):
            counts, fates = zip(*explain(universe, area).cells, strict=True)
            assert [fate in ALIVE_NOW for fate in fates] == alive_in(universe, area)
            assert [fate in ALIVE_NEXT for fate in fates] == alive_in(universe.advance(1), area)
            assert set(counts) <= set(possible_counts(universe.rule))


@pytest.mark.parametrize(
    ("rule", "corner", "middle"),
    [
        ("B3/S23:P15,15", 3, 8),
        ("B3/S23:T15,15", 8, 8),
        ("B3/S23V:P15,15", 2, 4),
        ("B3/S23H:P15,15", 3, 6),
        ("R5,C0,M1,S34..58,B34..45,NM:P15,15", 35, 120),
        ("R5,C0,M1,S34..58,B34..45,NM:T15,15", 120, 120),
    ],
)
def test_the_counts_on_a_full_board(rule, corner, middle):
    universe = universe_of(rule, [(x, y, 1) for x in range(-7, 8) for y in range(-7, 8)])
    explanation = explain(universe, universe.topology.board)
    assert (explanation.at((-7, -7))[0], explanation.at((0, 0))[0]) == (corner, middle)


def test_a_wall_kills_a_cell_that_would_survive():
    universe = universe_of("LifeHistory", [(-1, 0, 1), (0, 0, 3), (1, 0, 5), (0, 1, 6)])
    assert explain(universe, Rect(0, 0, 1, 2)).cells == (
        (2, Fate.KILLED_BY_A_WALL),
        (3, Fate.STAYS_A_WALL),
    )


@pytest.mark.parametrize(
    ("rule", "cause"),
    [
        *[(rule, "more than count") for rule in ["B2-a/S12", "B2a/S/3", "W30", "MAPAAD//w"]],
        ("B03/S23", "inverted"),
    ],
)
def test_a_rule_that_counts_cannot_explain_is_refused(rule, cause):
    with pytest.raises(GolError, match=cause):
        possible_counts(parse_spec(rule).rule)


def test_a_wall_keeps_a_label_of_a_super_rule_from_being_born():
    cells = {(-1, -1): 1, (0, -1): 1, (1, -1): 1, (0, 0): 16, (0, 1): 6}
    universe = universe_with(cells, parse_rule("LifeSuper", marks=True))
    assert explain(universe, Rect(0, 0, 1, 1)).cells == ((3, Fate.KILLED_BY_A_WALL),)
