"""Estimates of what it costs to watch a pattern, so that work can be limited without a clock.

The unit is about a nanosecond. HashLife's cost goes with the live cells. A kernel's goes with the
area that it steps, however empty that is, and the kernel itself says how quick it is.
"""

from typing import Protocol, runtime_checkable

from gol.domain.geometry import EMPTY_RECT
from gol.domain.universes.universe import Universe

MOST_EFFORT = 8 * 10**9

_BATCH = 5 * 10**7  # The time in which a kernel steps its `cells_per_batch`.
_CELL_IN_TREE = 80  # For each live cell that HashLife steps.
_CELL_REBUILT = 300  # For each live cell that a kernel takes from a tree and puts back.
_CELL_OF_BOARD = 5  # For each cell of the area, to copy and count it.
_CELL_OF_STRETCH = 15  # The same where the area is cut from a tree.
_CELL_COMPARED = 1500


class _Kernel(Protocol):
    cells_per_batch: int


@runtime_checkable
class _HasKernel(Protocol):
    def kernel(self) -> _Kernel: ...


def effort_to_step(now: Universe) -> float:
    """Return the cost of advancing by one generation."""
    radius, board = now.rule.radius, now.topology.board
    if not ((radius > 1 or now.topology.extent) and isinstance(now, _HasKernel)):
        return _CELL_IN_TREE * now.population
    area = (board or now.bounds or EMPTY_RECT).grown(radius, radius)
    copying = _CELL_OF_BOARD if board else _CELL_OF_STRETCH
    stepping = _BATCH / now.kernel().cells_per_batch
    rebuilding = 0 if board else _CELL_REBUILT * now.population
    return area.width * area.height * (copying + stepping) + rebuilding


def effort_to_compare(now: Universe) -> int:
    """Return the cost of listing the cells of two generations, to see whether they have moved."""
    return _CELL_COMPARED * now.population
