"""Where the cells just beyond a board's edges come from, on each of Golly's joined grids."""

from gol.domain.grid import Grid, digits_of
from gol.domain.universe import Topology


def beyond_the_edges(
    topology: Topology, top: str, bottom: str, left: str, right: str
) -> tuple[str, str, str, str]:
    """The lines above, below, left and right. The first two include the corners.

    A line has a character for each cell, from the left or from the top.
    """
    if topology.shape in "CS":  # A corner cell is its own diagonal neighbour.
        lines = (left, right, top, bottom)
        if topology.shape == "C":
            lines = (bottom[::-1], top[::-1], right[::-1], left[::-1])
        above, below = top[:1] + lines[0] + top[-1:], bottom[:1] + lines[1] + bottom[-1:]
        return above, below, lines[2], lines[3]
    if not topology.sideways:
        return *_across_the_join(topology, top, bottom), right, left
    west, east = _across_the_join(topology, left, right)
    return west[:1] + bottom + east[:1], west[-1:] + top + east[-1:], west[1:-1], east[1:-1]


def _across_the_join(topology: Topology, first: str, last: str) -> tuple[str, str]:
    """What lies before the first edge, and after the last, with a corner at each end."""
    shift = topology.shift
    if topology.shape == "K":  # The way that Golly shifts, which is not the way its help draws.
        return _rolled(last[::-1], -shift), _rolled(first[::-1], -shift)
    return _rolled(last, shift), _rolled(first, -shift)


def _rolled(line: str, places: int) -> str:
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
