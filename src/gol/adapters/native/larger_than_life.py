"""This module wraps the C extension's kernel for Larger than Life."""

from array import array
from collections.abc import Iterable
from functools import lru_cache, partial
from itertools import chain

from gol.adapters.native import _engine
from gol.domain.engines.states.edges import Kernel
from gol.domain.engines.states.running_sums import plan_for, stride_for
from gol.domain.rules.larger_than_life.rule import LargerThanLifeRule
from gol.domain.state_grid import StateGrid

_SUM_SIZES = 1, 2, 4


def native_sum_kernel(rule: LargerThanLifeRule) -> Kernel:
    """Return the kernel that steps a Larger than Life rule in C."""
    neighborhood = rule.neighborhood
    plan = plan_for(neighborhood)
    sum_size = next(size for size in _SUM_SIZES if len(neighborhood.counts) < 256**size)
    encoded_rule = (
        sum_size,
        rule.states,
        neighborhood.empty_count,
        neighborhood.state_weights,
        _encoded((run.start, len(run)) for run in rule.births),
        _encoded((run.start, len(run)) for run in rule.survivals),
    )

    @lru_cache(1)  # A board keeps its size, but a stretch of the plane changes.
    def encoded_plan(stride: int) -> tuple[bytes, bytes, bytes]:
        distances = _encoded([dy * stride + dx] for dx, dy in plan.directions)
        even, *odd = (
            _encoded((dy * stride + dx, factor) for dx, dy, factor in terms) for terms in plan.terms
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


def _encoded(groups: Iterable[Iterable[int]]) -> bytes:
    """Return all the numbers of these groups as 32-bit integers."""
    return array("i", chain.from_iterable(groups)).tobytes()
