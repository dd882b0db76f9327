"""The kernels and pools of decision trees agree with the definition, on random trees."""

import random

import pytest
from attrs import evolve, frozen
from hypothesis import given, settings
from hypothesis import strategies as st

from gol.application.universes.engines import kernel_for
from gol.application.universes.spec import UniverseSpec
from gol.domain.engines.hashlife import HashLife
from gol.domain.geometry import Rect, cells_of
from gol.domain.rules import decision_tree
from gol.domain.rules.decision_tree import MOORE_ORDER, DecisionTree
from gol.domain.rules.rule import Rule
from gol.domain.rules.rulestring import parse_rule
from gol.domain.state_grid import StateGrid, state_cells_of
from gol.domain.topology import Topology

from support.engines import on_this_engine
from support.states import by_definition, cells_in, spans_of_dict, state_soup, universe_with


@frozen
class RandomRule(Rule):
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


ORDERS = st.sampled_from(decision_tree.ORDERS)
SEEDS = st.integers(0, 999)
# The first shapes fit a level of the tree in a byte, 16 by 16 only just, and the others do not.
SHAPES = [(2, 3), (4, 9), (16, 16), (7, 60), (256, 5)]


pytestmark = pytest.mark.usefixtures("each_engine")


def compiled_if_chosen():
    load = on_this_engine(UniverseSpec()).load_compiled
    return load and load()


def plane_with(cells, rule):
    return universe_with(cells, rule, spec=on_this_engine(UniverseSpec()))


def by_kernel(cells, rule, generations, side):
    """Step cells on a square with dead edges, by the kernel that runs in Python."""
    area = Rect.around_origin(side, side)
    grid = kernel_for(rule, None).step(
        StateGrid.from_spans(spans_of_dict(cells), area), generations
    )
    return {(x, y): state for x, y, state in state_cells_of(grid.spans(area.x, area.y))}


@pytest.mark.parametrize(("states", "width"), SHAPES)
@settings(max_examples=4)
@given(ORDERS, SEEDS, st.integers(1, 40), st.integers(1, 20), st.integers(0, 4))
def test_a_kernel_agrees_with_the_definition(
    states, width, order, seed, columns, rows, generations
):
    rule = random_rule(states, order, width, seed)
    area = Rect(-(seed % columns), -(seed % rows), columns, rows)
    expected = grid = StateGrid.from_spans(spans_of_dict(state_soup(rule, 9, 8, seed)), area)
    for _ in range(generations):
        expected = rule.step(expected)
    assert kernel_for(rule, compiled_if_chosen()).step(grid, generations) == expected


def by_hashlife(plane, time, max_memory=2**30, report=lambda: None):
    life = HashLife(plane.rule, plane.pool, max_memory)
    return evolve(plane, root=life.advance(plane.root, time, report))


@pytest.mark.parametrize(("states", "width"), SHAPES)
@settings(max_examples=3)
@given(ORDERS, SEEDS, st.sampled_from([1, 2, 4]))
def test_a_pool_agrees_with_the_definition(states, width, order, seed, time):
    rule = random_rule(states, order, width, seed)
    cells = state_soup(rule, 9, 8, seed)
    expected = by_definition(cells, rule, Topology(), time)
    later = by_hashlife(plane_with(cells, rule), time)
    assert cells_in(later) == expected
    assert later.population == len(expected)
    assert set(cells_of(later.spans())) == set(expected)


@settings(max_examples=2)
@given(ORDERS, SEEDS)
def test_a_pool_is_right_though_it_collects_as_it_works(order, seed):
    rule = random_rule(4, order, 9, seed)
    cells = state_soup(rule, 40, 40, seed)
    plane = plane_with(cells, rule)
    later = by_hashlife(plane, 32, max_memory=2**14)
    assert cells_in(later) == by_kernel(cells, rule, 32, side=106)
    size = plane.pool.size()
    del later
    plane.pool.collect(0, lambda: None)
    assert plane.pool.size() < size
    assert cells_in(plane) == cells


def test_a_pool_is_still_right_after_it_was_interrupted():
    def interrupt():
        raise KeyboardInterrupt

    rule = parse_rule("345/2/4")
    cells = state_soup(rule, 130, 130, 1)
    plane = plane_with(cells, rule)
    with pytest.raises(KeyboardInterrupt):
        by_hashlife(plane, 16, report=interrupt)
    assert cells_in(by_hashlife(plane, 16)) == by_kernel(cells, rule, 16, side=164)


def test_a_chaotic_pattern_goes_by_the_kernel_and_reports_in_order():
    rule, reached = parse_rule("345/2/4"), []
    cells = state_soup(rule, 64, 64, 1)
    later = plane_with(cells, rule).advance(150, reached.append)
    assert cells_in(later) == by_kernel(cells, rule, 150, side=366)
    assert (reached, reached[-1]) == (sorted(reached), 150)
    # HashLife alone keeps more futures, even for a shorter time.
    assert 2 * later.pool.size() < by_hashlife(plane_with(cells, rule), 128).pool.size()


def test_spaceships_that_fly_apart_jump_by_hashlife():
    north = {(0, -9): 1, (1, -9): 1, (0, -8): 2, (1, -8): 2}
    ships = north | {(x, -y): state for (x, y), state in north.items()}
    far = 10**12
    moved = {(x, y + (far if y > 0 else -far)): state for (x, y), state in ships.items()}
    assert cells_in(plane_with(ships, parse_rule("/2/3")).advance(far)) == moved


@pytest.mark.parametrize("topology", [Topology(), Topology("T", 9, 8)])
def test_no_tree_is_made_until_the_first_step(topology):
    class UnreadyRule(RandomRule):
        @property
        def tree(self):
            raise NotImplementedError

    rule = UnreadyRule(random_rule(4, MOORE_ORDER, 3, 1).tree)
    universe = universe_with({(0, 0): 3}, rule, topology, on_this_engine(UniverseSpec()))
    assert cells_in(universe.advance(0)) == {(0, 0): 3}
    with pytest.raises(NotImplementedError):
        universe.advance(1)


@pytest.mark.parametrize("states", [2, 3, 4, 7, 25, 256])
@pytest.mark.parametrize("width", [1, 62, 63, 64, 135])
def test_bit_planes_agree_with_the_definition_across_words(states, width):
    rule, area = parse_rule(f"345/24/{states}"), Rect.around_origin(width, 3)
    grid = StateGrid.from_spans(spans_of_dict(state_soup(rule, width, 3, states)), area)
    assert kernel_for(rule, compiled_if_chosen()).step(grid, 2) == rule.step(rule.step(grid))
