"""Tables of two-state rules, which say what the centre of each 3x3 neighbourhood becomes.

A neighbourhood is a number of nine bits, one for each cell, in the order of Golly's MAP rules:

    256 128  64        . O .
     32  16   8        . O .    This neighbourhood is 128 + 16 + 2 = 146.
      4   2   1        . O .

A table is a number of 512 bits, one for each neighbourhood, so `table >> 146 & 1` is 1 if the
middle of that blinker survives.
"""

from collections.abc import Callable
from functools import lru_cache

from attrs import frozen

from gol.domain.geometry import Cell
from gol.domain.grid import Grid
from gol.domain.life import NEIGHBORHOOD
from gol.domain.rules.rule import BitRule
from gol.domain.rules.symmetry import (
    HEXAGONAL_SYMMETRIES,
    SQUARE_SYMMETRIES,
    Symmetry,
    turned_cells,
)

OFFSETS = [(dx, dy) for dy in (-1, 0, 1) for dx in (-1, 0, 1)]
BITS = {offset: 256 >> index for index, offset in enumerate(OFFSETS)}
"""The bit of each cell of a neighbourhood, by its offset from the centre."""
COMPASS = dict(zip(["NW", "N", "NE", "W", "C", "E", "SW", "S", "SE"], BITS.values(), strict=True))
"""The same bits by the points of the compass, with C for the centre."""

# Masks for the centre, and the cells that each kind of rule counts as its neighbours.
CENTRE = 0b000_010_000
MOORE = 0b111_101_111
HEXAGONAL = 0b110_101_011
VON_NEUMANN = 0b010_101_010

_ALL_ALIVE = 0b111_111_111
_NEIGHBORHOODS = range(512)
EVERY_NEIGHBORHOOD = 2**512 - 1
"""The table with every bit set."""

NextState = Callable[[int], bool]
"""A function from a neighbourhood to whether its centre is alive next."""


@frozen
class TableRule(BitRule):
    """Any `BitRule` that is not Life-like, defined by its tables."""

    spelling: str
    tables: tuple[int, ...]

    def __str__(self) -> str:
        return self.spelling

    @property
    def neighbors(self) -> tuple[Cell, ...]:
        return _neighbors_that_matter(self.tables)

    @property
    def is_hexagonal(self) -> bool:
        return neighbors_spelled(self.spelling) == HEXAGONAL

    @property
    def symmetries(self) -> tuple[Symmetry, ...]:
        return _symmetries_that_hold(self.tables)

    def step_bits(self, grid: Grid, generation: int, /) -> Grid:
        table = self.tables[generation % len(self.tables)]

        def next_state(x: int, y: int) -> bool:
            live = (bit for (dx, dy), bit in BITS.items() if grid.is_alive(x + dx, y + dy))
            return lives(table, sum(live))

        columns, rows = range(grid.width), range(grid.height)
        return Grid.from_cells([next_state(x, y) for x in columns] for y in rows)


def table_rule(spelling: str, next_state: NextState) -> TableRule:
    """Return the rule that a function defines, in a form that keeps empty space empty.

    With B0, all of infinite space comes alive at once. As in Golly, the cells that are stored
    are then those that differ from the background. If the background stays alive, one table does
    that. If it flashes on and off, even and odd generations each need their own.
    """
    table = table_of(next_state)
    if not next_state(0):
        return TableRule(spelling, (table,))
    # The stored cells are the opposite of the real ones wherever the background is alive.
    from_live_background = table_of(lambda neighborhood: next_state(neighborhood ^ _ALL_ALIVE))
    if next_state(_ALL_ALIVE):
        return TableRule(spelling, (from_live_background ^ EVERY_NEIGHBORHOOD,))
    return TableRule(spelling, (table ^ EVERY_NEIGHBORHOOD, from_live_background))


def neighbors_spelled(spelling: str) -> int:
    """Return the mask of the neighbours that a canonical spelling names, even if some are idle."""
    if spelling.startswith("MAP"):
        return {6: VON_NEUMANN, 22: HEXAGONAL}.get(len(spelling.removeprefix("MAP")), MOORE)
    return {"V": VON_NEUMANN, "H": HEXAGONAL}.get(spelling[-1], MOORE)


def table_of(next_state: NextState) -> int:
    return sum(1 << neighborhood for neighborhood in _NEIGHBORHOODS if next_state(neighborhood))


def lives(table: int, neighborhood: int) -> bool:
    """Return whether the centre of this neighbourhood is alive in the next generation."""
    return table >> neighborhood & 1 == 1


def turned(neighborhood: int, symmetry: Symmetry) -> int:
    live = (offset for offset, bit in BITS.items() if neighborhood & bit)
    return sum(BITS[offset] for offset in turned_cells(live, symmetry))


# These two are not cached on the rule, because a worker process gets a new copy with each job.
@lru_cache(8)
def _neighbors_that_matter(tables: tuple[int, ...]) -> tuple[Cell, ...]:
    """Return the offsets of the cells that can change a cell's fate, and their opposites."""

    def matters(bit: int) -> bool:
        return not all(_treat_alike(tables, n, n ^ bit) for n in _NEIGHBORHOODS)

    return tuple((x, y) for x, y in NEIGHBORHOOD if matters(BITS[x, y]) or matters(BITS[-x, -y]))


@lru_cache(8)
def _symmetries_that_hold(tables: tuple[int, ...]) -> tuple[Symmetry, ...]:
    """Return the symmetries of the grid that change the fate of no neighbourhood."""
    used = CENTRE + sum(BITS[offset] for offset in _neighbors_that_matter(tables))
    cases = [n for n in _NEIGHBORHOODS if n & used == n]

    def holds(symmetry: Symmetry) -> bool:
        if turned(used, symmetry) != used:
            return False
        return all(_treat_alike(tables, n, turned(n, symmetry)) for n in cases)

    candidates = HEXAGONAL_SYMMETRIES if used == CENTRE + HEXAGONAL else SQUARE_SYMMETRIES
    return tuple(filter(holds, candidates))


def _treat_alike(tables: tuple[int, ...], neighborhood: int, other: int) -> bool:
    return all(lives(table, neighborhood) == lives(table, other) for table in tables)
