"""Clusters: groups of live cells that lie close together.

For speed, a cell is one number here, `y * _STRIDE + x`, so that moving it is one addition.
"""

from collections.abc import Collection, Iterator
from itertools import pairwise, product

from gol.domain.analysis.shapes import States, states_by_cell
from gol.domain.geometry import Cell
from gol.domain.universes.universe import Universe

REACH = 2  # Cells that are farther apart than this share no neighbour.
LOOSE_REACH = 8  # Some objects, like the pentadecathlon, come apart in some of their phases.
# The stride is wider than any soup gets. If it were a power of two, the cells of a column would
# share a bucket in a set.
_STRIDE = 2**22 + 7919


def clusters_of(cells: Collection[Cell], reach: int = REACH) -> Iterator[list[Cell]]:
    """Split cells into groups, each of which is farther than `reach` from all the others."""
    # Wide gaps between columns are closed up, so that a pattern of any width fits in the stride.
    columns = sorted({x for x, _ in cells})
    closed_up = dict.fromkeys(columns, 0)
    for left, right in pairwise(columns):
        closed_up[right] = closed_up[left] + min(right - left, reach + 1)
    by_number = {number_of((closed_up[x], y)): (x, y) for x, y in cells}
    for group in numbered_clusters(set(by_number), reach):
        yield [by_number[number] for number in group]


def numbered_clusters(cells: set[int], reach: int = REACH) -> Iterator[list[int]]:
    """Split numbered cells into clusters by flood fill, which empties the set."""
    offsets = range(-reach, reach + 1)
    steps = list(map(number_of, product(offsets, offsets)))
    while cells:
        group = [cells.pop()]
        for cell in group:  # The loop also visits the cells that it appends.
            for step in steps:
                if cell + step in cells:
                    cells.remove(cell + step)
                    group.append(cell + step)
        yield group


def _live_numbers(universe: Universe) -> set[int]:
    """Return the live cells as numbers, straight from the spans, as every soup needs this."""
    cells: set[int] = set()
    for x, y, bits in universe.spans():
        before_span = y * _STRIDE + x - 1
        while bits:
            lowest = bits & -bits
            cells.add(before_span + lowest.bit_length())
            bits ^= lowest
    return cells


def numbered(cells: States) -> dict[int, int]:
    return {y * _STRIDE + x: state for (x, y), state in cells.items()}


def numbered_states(universe: Universe) -> dict[int, int]:
    """Return the state of each numbered cell."""
    if universe.rule.states == 2:
        return dict.fromkeys(_live_numbers(universe), 1)
    return numbered(states_by_cell(universe))


def number_of(cell: Cell) -> int:
    x, y = cell
    return y * _STRIDE + x


def cell_of(number: int) -> Cell:
    """Undo `number_of`. Half a stride is added and taken off again, because x may be negative."""
    y, x = divmod(number + _STRIDE // 2, _STRIDE)
    return x - _STRIDE // 2, y
