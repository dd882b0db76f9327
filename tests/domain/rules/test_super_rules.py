"""A Super rule's 26 states, by its definition, its tree and its engines."""

import random
from functools import cache

import pytest

from gol.application.universes.spec import UniverseSpec
from gol.domain.rules.history import without_marks
from gol.domain.rules.rulestring import parse_rule
from gol.domain.state_grid import StateGrid
from gol.domain.topology import Topology

from support.engines import on_this_engine
from support.states import by_definition, cells_in, universe_with


@cache
def super_rule(base):
    return parse_rule(f"{base}Super", marks=True)


def some_states(chance, count):
    """Draw from a few states at a time, since among all 26 a cell's parents would never agree."""
    return chance.choices([0, *chance.sample(range(26), chance.randint(1, 6))], k=count)


@pytest.mark.parametrize("base", ["Life", "B2-a/S12", "B2/S34H", "B2/S013V", "MAPARYXfg"])
def test_a_super_rule_keeps_its_spelling_and_its_base(base):
    rule = super_rule(base)
    assert (str(rule), without_marks(rule)) == (f"{base}Super", parse_rule(base))
    assert (rule.states, len(rule.state_names), len(rule.colours)) == (26, 26, 25)
    assert rule != parse_rule(f"{base}History", marks=True)


@pytest.mark.parametrize(
    ("state", "neighbors", "expected"),
    [
        *[(state, [6], 0) for state in (7, 8, 13, 14, 16, 24)],
        (8, [1, 1, 1, 6], 0),
        (10, [1, 1, 1, 6], 1),
        (9, [1, 1, 6], 10),
        *[(old, [], new) for old, new in {1: 2, 3: 4, 5: 4, 7: 8, 11: 12, 25: 0}.items()],
        (17, [1, 9], 17),
        (6, [1, 1, 1], 6),
        (4, [9, 9, 9], 3),
        (8, [9, 9, 9], 7),
        (0, [9, 9, 9], 9),
        (2, [3, 15, 15], 15),
        (0, [7, 7, 11], 11),
        (0, [7, 7, 7], 13),
        (0, [7, 15, 15], 13),
        (18, [15, 17, 19], 13),
        (0, [3, 9, 9], 1),
        (0, [3, 15, 17], 1),
        (0, [5, 5, 5], 1),
        (14, [], 0),
        (16, [14], 14),
        (16, [18], 16),
        (18, [22], 22),
        (20, [18], 18),
        (22, [20], 20),
        (22, [18, 1], 22),
        (24, [18], 18),
        (24, [21], 18),
        (12, [14, 1], 12),
    ],
)
def test_what_a_cell_becomes(state, neighbors, expected):
    around = [*neighbors, *[0] * (8 - len(neighbors))]
    grid = StateGrid(3, 3, bytes([*around[:4], state, *around[4:]]))
    assert super_rule("Life").next_state(grid, 1, 1) == expected


@pytest.mark.parametrize("base", ["Life", "B2-a5/S12", "B24/S34H", "B123/S013V"])
def test_the_tree_agrees_with_the_definition(base):
    rule, chance = super_rule(base), random.Random(1)
    for _ in range(5000):
        grid = StateGrid(3, 3, bytes(some_states(chance, 9)))
        assert rule.tree.next_state(grid, 1, 1) == rule.next_state(grid, 1, 1), grid


@pytest.mark.usefixtures("each_engine")
@pytest.mark.parametrize("topology", [Topology(), Topology("T", 12, 12)])
def test_the_engines_agree_with_the_definition(topology):
    rule, chance = super_rule("Life"), random.Random(2)
    for _ in range(6):
        states = enumerate(some_states(chance, 100))
        cells = {(place % 10 - 5, place // 10 - 5): state for place, state in states if state}
        universe = universe_with(cells, rule, topology, on_this_engine(UniverseSpec()))
        assert cells_in(universe.advance(4)) == by_definition(cells, rule, topology, 4)
