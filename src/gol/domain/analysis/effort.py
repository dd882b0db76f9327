"""Estimates of what it costs to watch a pattern, so that work can be limited without a clock.

The unit is about a nanosecond. HashLife's cost goes with the live cells. A kernel's goes with the
area that it steps, however empty that is, and the kernel itself says how quick it is.
"""

from math import inf
from typing import Protocol, runtime_checkable

from gol.domain.geometry import EMPTY_RECT
from gol.domain.limits import DEFAULT_WATCH_LIMIT, EXPLOSION
from gol.domain.rules.rule import Rule
from gol.domain.universes.universe import Universe

MOST_EFFORT = 8 * 10**9
_ROOM_FOR_METHUSELAHS = 3  # On the plane, this pays for 6,000 new cells in every generation.
_MOST_GENERATIONS = 10**18  # A float can hold this, and no run gets so far.

_EXPLOSION_WITH_STATES = 20_000

_BATCH = 5 * 10**7  # The time in which a kernel steps its `cells_per_batch`.
_CELL_IN_TREE = 80  # For each live cell that HashLife steps.
_CELL_IN_TUBE = 300  # The same at a bit a cell, where a grid has edges.
_CELL_OF_BOARD = 5  # For each cell of the area, to copy and count it.
_CELL_OF_STRETCH = 15  # The same where the area is cut from a tree.
# Each leaf with a live cell is copied out of the tree and back. These bound that cost in two ways.
_CELL_OF_LEAF, _LIVE_CELL_OF_LEAF = 60, 1000
_CELL_COMPARED = 1500


class _Kernel(Protocol):
    cells_per_batch: int


@runtime_checkable
class _HasKernel(Protocol):
    def kernel(self) -> _Kernel: ...


def explosion_under(rule: Rule) -> int:
    """Return the growth at which a pattern is given up on. Rules with more states often explode."""
    return EXPLOSION if rule.bit_rule else _EXPLOSION_WITH_STATES


def effort_to_step(now: Universe) -> float:
    """Return the cost of advancing by one generation."""
    radius, board = now.rule.radius, now.topology.board
    if radius == 1 and not now.topology.extent:
        return _CELL_IN_TREE * now.population
    if not isinstance(now, _HasKernel):
        return _CELL_IN_TUBE * now.population
    width, height = (board or now.bounds or EMPTY_RECT).grown(radius, radius).size
    area = width * height
    stepping = _BATCH / now.kernel().cells_per_batch
    if board:
        return area * (stepping + _CELL_OF_BOARD)
    leaves = min(_CELL_OF_LEAF * area, _LIVE_CELL_OF_LEAF * now.population)
    return area * (stepping + _CELL_OF_STRETCH) + leaves


def most_effort_with_census(start: Universe, generations: int) -> float:
    """Return the limit on work under a rule whose large soups are worth waiting for.

    A pattern that keeps its size never reaches it, so a board has none. Elsewhere a slow explosion
    would take minutes to pass the limit on cells. More `generations` than usual allow more work.
    """
    if not start.rule.bit_rule:  # Few patterns settle under a rule with more states.
        return MOST_EFFORT
    if start.topology.board:
        return inf
    growth = MOST_EFFORT if start.topology.extent else _ROOM_FOR_METHUSELAHS * MOST_EFFORT
    usual = DEFAULT_WATCH_LIMIT * effort_to_step(start) + growth
    return usual * max(1, min(generations, _MOST_GENERATIONS) / DEFAULT_WATCH_LIMIT)


def effort_to_compare(now: Universe) -> int:
    """Return the cost of listing the cells of two generations, to see whether they have moved."""
    return _CELL_COMPARED * now.population
