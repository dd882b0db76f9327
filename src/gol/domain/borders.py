"""Where the cells just beyond a board's edges come from, on each of Golly's joined grids."""

from array import array
from typing import TypeVar

from gol.domain.grid import Grid, digits_of
from gol.domain.universe import Topology

Line = TypeVar("Line", str, "array[int]")
"""Something for each cell of an edge, from the left or from the top."""


def beyond_the_edges(
    topology: Topology, top: Line, bottom: Line, left: Line, right: Line
) -> tuple[Line, Line, Line, Line]:
    """The lines above, below, left and right. The first two include the corners."""
    if topology.shape == "C":
        return _cornered(bottom[::-1], top), _cornered(top[::-1], bottom), right[::-1], left[::-1]
    if topology.shape == "S":
        return _cornered(left, top), _cornered(right, bottom), top, bottom
    if not topology.sideways:
        above, below = _across_the_join(topology, top, bottom)
        return above, below, right, left
    west, east = _across_the_join(topology, left, right)
    return west[:1] + bottom + east[:1], west[-1:] + top + east[-1:], west[1:-1], east[1:-1]


def _cornered(line: Line, edge: Line) -> Line:
    """On a cross-surface and a sphere, a corner cell is its own diagonal neighbour."""
    return edge[:1] + line + edge[-1:]


def _across_the_join(topology: Topology, first: Line, last: Line) -> tuple[Line, Line]:
    """What lies before the first edge, and after the last, with a corner at each end."""
    shift = topology.shift
    if topology.shape == "K":  # The way that Golly shifts, which is not the way its help draws.
        return _rolled(last[::-1], -shift), _rolled(first[::-1], -shift)
    return _rolled(last, shift), _rolled(first, -shift)


def _rolled(line: Line, places: int) -> Line:
    start = -places % len(line)
    line = line[start:] + line[:start]
    return line[-1:] + line + line[:1]


def with_border(grid: Grid, topology: Topology) -> Grid:
    """One cell larger on every side."""
    rows = [digits_of(row, grid.width) for row in grid.rows]
    left, right = ("".join(row[x] for row in rows) for x in (0, -1))
    above, below, west, east = beyond_the_edges(topology, rows[0], rows[-1], left, right)
    lines = [above, *map("".join, zip(west, rows, east, strict=True)), below]
    return Grid(grid.width + 2, tuple(int(line[::-1], 2) for line in lines))
