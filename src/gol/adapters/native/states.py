"""This module wraps the C extension's kernels and pool for rules with more states."""

from array import array
from collections.abc import Callable
from itertools import accumulate

from gol.adapters.native import _engine
from gol.domain.engines.quadtree import Node
from gol.domain.engines.states.edges import Kernel
from gol.domain.engines.states.tree_kernel import levels_of
from gol.domain.rules.decision_tree import ORDERS, DecisionTree
from gol.domain.rules.rule import MOST_STATES, Rule
from gol.domain.state_grid import StateGrid


def native_bit_plane_kernel(circuits: tuple[bytes, bytes], states: int) -> Kernel:
    """Return the kernel that steps a Generations rule in C."""

    def step(grid: StateGrid, generations: int) -> StateGrid:
        data = _engine.step_bit_planes(circuits, states, grid.data, grid.width, generations)
        return StateGrid(grid.width, grid.height, data)

    return Kernel(step, cells_per_batch=2**29)


def native_tree_kernel(tree: DecisionTree) -> Kernel:
    """Return the kernel that steps by this tree in C."""
    branches, order = _encoded(tree)

    def step(grid: StateGrid, generations: int) -> StateGrid:
        data = _engine.step_by_tree(branches, order, grid.data, grid.width, generations)
        return StateGrid(grid.width, grid.height, data)

    return Kernel(step, cells_per_batch=2**24)


class NativeStatePool:
    """This `StatePool` steps by powers of two. It asks for its rule's tree at the first step."""

    reports_per_batch = 100

    def __init__(self, rule: Rule) -> None:
        self._rule: Rule | None = rule  # This is None once the pool has the tree.
        self._pool = pool = _engine.StatePool()
        self.state_leaf, self.states_of = pool.state_leaf, pool.states_of
        self.join, self.empty = pool.join, pool.empty
        self.size, self.collect = pool.size, pool.collect

    def longest_step(self, generations: int) -> int:
        return 1 << (generations.bit_length() - 1)

    def future(self, node: Node, time: int, report: Callable[[], None]) -> Node:
        if self._rule and self._rule.tree:
            self._pool.set_tree(*_encoded(self._rule.tree))
            self._rule = None
        return self._pool.future(node, time.bit_length() - 1, report, False)


def _encoded(tree: DecisionTree) -> tuple[bytes, int]:
    """Return the branches of a tree as `tree.h` lays them out, and its place in `ORDERS`."""
    *upper_levels, last_level = levels_of(tree)
    branches = array("I")
    ends = accumulate(len(level) * tree.states for level in upper_levels)
    for level, end in zip(upper_levels, ends, strict=True):
        branches.extend([end + branch * tree.states for node in level for branch in node])
    branches.extend([state for node in last_level for state in node])
    # The padding keeps a walk inside the array, even if a cell has a state that the rule lacks.
    branches.extend([0] * (MOST_STATES + tree.states))
    return branches.tobytes(), ORDERS.index(tree.order)
