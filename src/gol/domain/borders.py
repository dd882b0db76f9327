"""A board's border: the ring of cells just beyond its edges.

Where edges are joined, each border cell is a copy of an edge cell. Which one it copies depends on
the shape of the grid, and follows Golly. Here are two shapes, with the board inside the box:

      torus          Klein bottle, twisted at the top and bottom
    f  d e f  d      d  f e d  f
      +-----+          +-----+
    c |a b c| a      c |a b c| a
    f |d e f| d      f |d e f| d
      +-----+          +-----+
    c  a b c  a      a  c b a  c
"""

from array import array
from typing import TypeVar

from gol.domain.grid import Grid, digits_of
from gol.domain.topology import Topology

Line = TypeVar("Line", str, bytes, "array[int]")
"""An item for each cell of an edge, from the left or from the top: a digit, a state or an index."""


def beyond_the_edges(
    topology: Topology, top: Line, bottom: Line, left: Line, right: Line
) -> tuple[Line, Line, Line, Line]:
    """Return the border's lines above, below, left and right of a board with joined edges.

    The first two lines include the corners, so each is two items longer than its edge.
    """
    if topology.shape == "C":
        above = _cornered(bottom[::-1], top)
        below = _cornered(top[::-1], bottom)
        return above, below, right[::-1], left[::-1]
    if topology.shape == "S":
        return _cornered(left, top), _cornered(right, bottom), top, bottom
    if not topology.sideways:
        above, below = _across_the_join(topology, top, bottom)
        return above, below, right, left
    west, east = _across_the_join(topology, left, right)
    above = west[:1] + bottom + east[:1]
    below = west[-1:] + top + east[-1:]
    return above, below, west[1:-1], east[1:-1]


def _cornered(line: Line, edge: Line) -> Line:
    """Add the corners of a cross-surface or a sphere, where a corner cell neighbours itself."""
    return edge[:1] + line + edge[-1:]


def _across_the_join(topology: Topology, first: Line, last: Line) -> tuple[Line, Line]:
    """Return the lines before the first edge and after the last, with a corner at each end."""
    shift = topology.shift
    if topology.shape == "K":  # This follows what Golly does, not what its help draws.
        return _rolled(last[::-1], -shift), _rolled(first[::-1], -shift)
    return _rolled(last, shift), _rolled(first, -shift)


def _rolled(line: Line, places: int) -> Line:
    """Rotate the line toward its end, and then extend it by one item each way, wrapping round."""
    start = -places % len(line)
    line = line[start:] + line[:start]
    return line[-1:] + line + line[:1]


def with_border(grid: Grid, topology: Topology) -> Grid:
    """Return the grid inside its border, which makes it one cell larger on every side."""
    rows = [digits_of(row, grid.width) for row in grid.rows]
    left = "".join(row[0] for row in rows)
    right = "".join(row[-1] for row in rows)
    above, below, west, east = beyond_the_edges(topology, rows[0], rows[-1], left, right)
    lines = [above, *map("".join, zip(west, rows, east, strict=True)), below]
    return Grid(grid.width + 2, tuple(int(line[::-1], 2) for line in lines))
