"""This module wraps the C extension's kernel for Larger than Life."""

from array import array
from functools import lru_cache

from gol.adapters.native import _engine
from gol.domain.engines.states.edges import Kernel
from gol.domain.engines.states.running_sums import Term, plan_for
from gol.domain.rules.larger_than_life.rule import LargerThanLifeRule
from gol.domain.rules.state_rule import MOST_STATES
from gol.domain.states.grid import StateGrid

# The outcome of a count has bit 0 set if it suits a birth, and bit 1 if it suits a survival. So the
# bit that matters to a cell is the one whose number is its state.
_OUTCOMES = range(4)
_WITH_SURVIVAL = bytes.maketrans(b"\0\1", b"\2\3")


def native_sum_kernel(rule: LargerThanLifeRule) -> Kernel:
    """Return the kernel that steps a Larger than Life rule in C."""
    neighborhood = rule.neighborhood
    plan = plan_for(neighborhood)
    next_states = bytes(
        1 if outcome >> state & 1 else rule.decayed(state)
        for outcome in _OUTCOMES
        for state in range(MOST_STATES)
    )
    tables = neighborhood.state_weights, neighborhood.empty_count, _outcomes(rule), next_states

    @lru_cache(1)  # A board keeps its size, but a stretch of the plane changes.
    def plan_at(stride: int) -> tuple[bytes, bytes, bytes]:
        distances = array("i", [dy * stride + dx for dx, dy in plan.directions])
        even, *odd = (_encoded(terms, stride) for terms in plan.terms)
        return distances.tobytes(), even, b"".join(odd)

    def step(grid: StateGrid, generations: int) -> StateGrid:
        stride = grid.width + rule.radius
        sums = plan_at(stride)
        data = _engine.step_by_sums(sums, tables, grid.data, grid.width, stride, generations)
        return StateGrid(grid.width, grid.height, data)

    return Kernel(step, 2**28 // (plan.cost + 8), is_triangular=rule.is_triangular)


def _outcomes(rule: LargerThanLifeRule) -> bytes:
    """Return the outcome of each count from 0, up to one past the highest that the rule lists."""
    outcomes = bytearray(1 + max((run.stop for run in rule.births + rule.survivals), default=0))
    for run in rule.births:
        outcomes[run.start : run.stop] = b"\1" * len(run)
    for run in rule.survivals:
        outcomes[run.start : run.stop] = outcomes[run.start : run.stop].translate(_WITH_SURVIVAL)
    return bytes(outcomes)


def _encoded(terms: list[Term], stride: int) -> bytes:
    """Return the offset and the factor of each term, as 32-bit integers."""
    pairs = ((dy * stride + dx, factor) for dx, dy, factor in terms)
    return array("i", [number for pair in pairs for number in pair]).tobytes()
