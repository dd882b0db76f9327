"""The C extension's kernels and pool for the rules that take a byte a cell."""

from array import array
from collections.abc import Callable, Iterable
from functools import lru_cache, partial
from itertools import accumulate, chain

from gol.adapters.native import _engine
from gol.adapters.native.raster import NATIVE_RASTER
from gol.domain.engines.quadtree import Node
from gol.domain.engines.quadtree_dots import TreeRaster
from gol.domain.engines.states.kernel import Kernel
from gol.domain.engines.states.running_sums import plan_for, stride_for
from gol.domain.engines.states.tree_kernel import levels_of
from gol.domain.rules.decision_tree import ORDERS, DecisionTree
from gol.domain.rules.larger_than_life.definition import LargerThanLifeRule
from gol.domain.rules.rule import MOST_STATES, Rule
from gol.domain.state_grid import StateGrid


def native_bit_plane_kernel(circuits: tuple[bytes, bytes], states: int) -> Kernel:

    def step(grid: StateGrid, generations: int) -> StateGrid:
        data = _engine.step_bit_planes(circuits, states, grid.data, grid.width, generations)
        return StateGrid(grid.width, grid.height, data)

    return Kernel(step, cells_per_batch=2**29)


def native_tree_kernel(tree: DecisionTree) -> Kernel:
    branches, order = _encoded(tree)

    def step(grid: StateGrid, generations: int) -> StateGrid:
        data = _engine.step_by_tree(branches, order, grid.data, grid.width, generations)
        return StateGrid(grid.width, grid.height, data)

    return Kernel(step, cells_per_batch=2**24)


class NativeStatePool:
    """A `StatePool` that steps by powers of two, and asks for its rule's tree at the first step."""

    reports_per_batch = 100
    raster: TreeRaster = NATIVE_RASTER

    def __init__(self, rule: Rule) -> None:
        self._rule: Rule | None = rule  # None once the pool has the tree.
        self._pool = pool = _engine.StatePool()
        self.state_leaf, self.states_of = pool.state_leaf, pool.states_of
        self.join, self.empty = pool.join, pool.empty
        self.size, self.collect = pool.size, pool.collect
        self.read_macrocell = pool.read_macrocell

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


def native_sum_kernel(rule: LargerThanLifeRule) -> Kernel:
    neighborhood = rule.neighborhood
    plan = plan_for(neighborhood)
    sum_size = next(size for size in (1, 2, 4) if len(neighborhood.counts) < 256**size)
    encoded_rule = (
        sum_size,
        rule.states,
        neighborhood.empty_count,
        neighborhood.state_weights,
        _int32s((run.start, len(run)) for run in rule.births),
        _int32s((run.start, len(run)) for run in rule.survivals),
    )

    @lru_cache(1)  # A board keeps its size, but a stretch of the plane changes.
    def encoded_plan(stride: int) -> tuple[bytes, bytes, bytes]:
        distances = _int32s([dy * stride + dx] for dx, dy in plan.directions)
        even, *odd = (
            _int32s((dy * stride + dx, factor) for dx, dy, factor in terms) for terms in plan.terms
        )
        return distances, even, b"".join(odd)

    def step(grid: StateGrid, generations: int, halo: int = 0) -> StateGrid:
        stride = stride_for(grid.width, rule.radius)
        data = _engine.step_by_sums(
            encoded_plan(stride), encoded_rule, grid.data, grid.width, stride, halo, generations
        )
        return StateGrid(grid.width, grid.height, data)

    return Kernel(
        step,
        cells_per_batch=2**31 // (sum_size * (plan.cost + 8)),
        is_triangular=rule.is_triangular,
        step_torus=partial(step, halo=rule.radius),
    )


def _int32s(groups: Iterable[Iterable[int]]) -> bytes:
    return array("i", chain.from_iterable(groups)).tobytes()
