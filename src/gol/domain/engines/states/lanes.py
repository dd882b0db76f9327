"""The Python kernel of Larger than Life, which counts for all the cells at once.

Read `running_sums.py` first. It explains how a count is made of a few terms of running sums.

One large integer has a lane of a few bytes for each cell, so a shift and an addition act on every
cell. A running sum may overflow into the next lane, but the negative terms take all of that away
again, and the final counts fit. A count is then compared with a limit by adding enough to carry it
into the lane's top bit:

    counts           33    34    45    46
    plus 128 - 34   127   128   139   140      The top bit is set from 34 up,
    plus 128 - 46   115   116   127   128      and here from 46 up, so they differ for 34..45.
"""

from gol.domain.engines.states.kernel import Kernel
from gol.domain.engines.states.running_sums import Plan, Term, plan_for, stride_for
from gol.domain.geometry import Rect
from gol.domain.rules.larger_than_life.definition import Counts, LargerThanLifeRule
from gol.domain.state_grid import StateGrid, overlaid

# The top byte of a lane has these flags if its count suits a birth or a survival.
_BIRTH, _SURVIVAL = 0x80, 0x40
# Tables for `bytes.translate`.
_FLAG_OF_STATE = bytes([_BIRTH, _SURVIVAL]) + bytes(254)
_ONE_IF_FLAGGED = b"\0" + b"\1" * 255


def lane_kernel(rule: LargerThanLifeRule) -> Kernel:
    plan = plan_for(rule.neighborhood)
    decayed = bytes(map(rule.decayed, range(256)))

    def step(grid: StateGrid, generations: int) -> StateGrid:
        stride = stride_for(grid.width, rule.radius)
        lanes = _Lanes(rule, plan, stride, grid.height)
        for _ in range(generations):
            states = grid.cropped(Rect(0, 0, stride, grid.height)).data
            # A dead cell needs the flag for birth, and a live one needs that for survival.
            met = int.from_bytes(lanes.flags(states))
            needed = int.from_bytes(states.translate(_FLAG_OF_STATE))
            alive = (met & needed).to_bytes(len(states)).translate(_ONE_IF_FLAGGED)
            stepped = StateGrid(stride, grid.height, overlaid(states.translate(decayed), alive))
            grid = stepped.cropped(Rect(0, 0, grid.width, grid.height))
        return grid

    return Kernel(step, cells_per_batch=2**19, is_triangular=rule.is_triangular)


class _Lanes:
    """The arithmetic on the lanes of a grid of one size."""

    def __init__(self, rule: LargerThanLifeRule, plan: Plan, stride: int, height: int) -> None:
        self._rule, self._plan, self._stride = rule, plan, stride
        self._size = len(rule.neighborhood.counts).bit_length() // 8 + 1  # The top bit is spare.
        self._bits = 8 * self._size
        self._cells = stride * height
        self._ones = self._repeated(1, self._cells)
        # Only shifts to the left are used, because one to the right would lose carries. So each
        # count is made this many lanes above its cell, and all are shifted down at the end.
        self._delay = rule.radius * (stride + 1)
        self._mask = (1 << self._bits * (self._delay + self._cells)) - 1
        # No lane may be negative, so each count is raised by the most that it could be below 0.
        self._raised = -rule.neighborhood.counts.start
        start = self._raised + rule.neighborhood.empty_count
        self._start = self._repeated(start, self._delay + self._cells)

    def flags(self, states: bytes) -> bytes:
        """Return a byte for each cell, which says whether its count suits birth and survival."""
        state_weights = self._rule.neighborhood.state_weights
        spread = bytearray(self._size * self._cells)
        spread[:: self._size] = states.translate(state_weights)
        values = int.from_bytes(spread, "little") - state_weights[0] * self._ones
        # Only a triangular grid has a second list of terms, for every second cell.
        even, *odd = (self._flags(self._counts(values, terms)) for terms in self._plan.terms)
        if odd:
            even[1::2] = odd[0][1::2]
        return bytes(even)

    def _counts(self, values: int, terms: list[Term]) -> int:
        """Return each cell's count. Terms and sums are linear, so the terms can be taken first."""
        total = 0
        for dx, dy, factor in terms:
            total += factor * values << self._bits * (self._delay - dy * self._stride - dx)
        for dx, dy in self._plan.directions:
            # Each pass doubles the number of cells that a running sum covers.
            distance = dy * self._stride + dx
            while distance < self._delay + self._cells:
                total = (total + (total << self._bits * distance)) & self._mask
                distance *= 2
        return ((total + self._start) & self._mask) >> self._bits * self._delay

    def _flags(self, counts: int) -> bytearray:
        births, survivals = self._rule.births, self._rule.survivals
        flags = self._among(counts, births) | self._among(counts, survivals) >> 1
        lanes = flags.to_bytes(self._size * self._cells, "little")
        return bytearray(lanes[self._size - 1 :: self._size])

    def _among(self, counts: int, wanted: Counts) -> int:
        """Return lanes in which only the top bit is set, and only where the count is wanted."""
        top, passed = 1 << (self._bits - 1), 0
        for run in wanted:
            for limit in (run.start, run.stop):
                passed ^= counts + (top - self._raised - limit) * self._ones
        return passed & top * self._ones

    def _repeated(self, value: int, count: int) -> int:
        return int.from_bytes(value.to_bytes(self._size, "little") * count, "little")
