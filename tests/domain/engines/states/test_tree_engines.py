"""The kernels and pools of decision trees agree with the definition, on random trees."""

import random

import pytest
from attrs import frozen
from hypothesis import given, settings
from hypothesis import strategies as st

from gol import bootstrap
from gol.application.kernels import kernel_for
from gol.domain.geometry import Rect
from gol.domain.rules.decision_tree import MOORE_ORDER, VON_NEUMANN_ORDER, DecisionTree
from gol.domain.rules.state_rule import StateRule
from gol.domain.states.grid import StateGrid

from support.states import spans_of_dict, state_soup


@frozen
class RandomRule(StateRule):
    decisions: DecisionTree

    @property
    def states(self):
        return self.decisions.states

    @property
    def tree(self):
        return self.decisions

    def __str__(self):
        return "Random"

    def next_state(self, grid, x, y):
        return self.decisions.next_state(grid, x, y)


def random_rule(states, order, width, seed):
    """Make a tree with `width` nodes in each level. The first of each keeps empty space empty."""
    chance, nodes, below = random.Random(seed), [], range(states)
    for count in [width] * (len(order) - 1) + [1]:
        level = [chance.choices(below, k=states) for _ in range(count)]
        level[0][0] = below[0]
        below = range(len(nodes), len(nodes) + count)
        nodes += map(tuple, level)
    return RandomRule(DecisionTree(states, order, tuple(nodes)))


ORDERS = st.sampled_from([MOORE_ORDER, VON_NEUMANN_ORDER])
SEEDS = st.integers(0, 999)
# The first shapes fit a level of the tree in a byte, 16 by 16 only just, and the others do not.
SHAPES = [(2, 3), (4, 9), (16, 16), (7, 60), (256, 5)]


def engine(name):
    return bootstrap.compiled_engine() if name == "compiled" else None


@pytest.mark.parametrize(("states", "width"), SHAPES)
@settings(max_examples=4)
@given(ORDERS, SEEDS, st.integers(1, 40), st.integers(1, 20), st.integers(0, 4))
def test_a_kernel_agrees_with_the_definition(
    each_engine, states, width, order, seed, columns, rows, generations
):
    rule = random_rule(states, order, width, seed)
    area = Rect(-(seed % columns), -(seed % rows), columns, rows)
    expected = grid = StateGrid.from_spans(spans_of_dict(state_soup(rule, 9, 8, seed)), area)
    for _ in range(generations):
        expected = rule.step(expected)
    assert kernel_for(rule, engine(each_engine)).step(grid, generations) == expected
