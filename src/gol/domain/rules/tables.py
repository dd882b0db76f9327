"""Every rule that is not Life-like, as a table of what each 3x3 neighbourhood becomes.

A neighbourhood is a number of nine bits: north-west is the highest, and the rest follow in reading
order, as in Golly's MAP rules. Bit `n` of a table is the centre's next state in neighbourhood `n`.
"""

from collections.abc import Callable
from functools import lru_cache
from itertools import product

from attrs import frozen

from gol.domain.geometry import Cell
from gol.domain.grid import Grid
from gol.domain.life import NEIGHBORHOOD
from gol.domain.rules.rule import Rule

OFFSETS = [(dx, dy) for dy in (-1, 0, 1) for dx in (-1, 0, 1)]
BITS = {offset: 256 >> index for index, offset in enumerate(OFFSETS)}
CENTRE = BITS[0, 0]
MOORE = 0b111_101_111
HEXAGONAL = 0b110_101_011
VON_NEUMANN = 0b010_101_010

Symmetry = tuple[int, int, int, int]
"""`(a, b, c, d)` takes (x, y) to (ax + by, cx + dy)."""

SQUARE_SYMMETRIES: list[Symmetry] = [
    turn for i, j in product((1, -1), repeat=2) for turn in ((i, 0, 0, j), (0, i, j, 0))
]
_SIXTH_TURNS = [(1, 0, 0, 1), (1, -1, 1, 0), (0, -1, 1, -1)]
_HEXAGONAL_SYMMETRIES: list[Symmetry] = [
    turn
    for sign in (1, -1)
    for a, b, c, d in (tuple(sign * n for n in sixth) for sixth in _SIXTH_TURNS)
    for turn in ((a, b, c, d), (c, d, a, b))
]
EVERY_NEIGHBORHOOD = 2**512 - 1


@frozen
class TableRule:
    """This `Rule` is given by its tables. Every rule that is not Life-like is one."""

    spelling: str
    tables: tuple[int, ...]

    def __str__(self) -> str:
        return self.spelling

    def step(self, grid: Grid, generation: int, /) -> Grid:
        return step_by_table(grid, self.tables[generation % len(self.tables)])


def table_rule(spelling: str, next_state: Callable[[int], object]) -> TableRule:
    """With B0, empty space comes alive; as in Golly, the cells are then those that differ."""
    table = table_of(next_state)
    if not table & 1:
        return TableRule(spelling, (table,))
    reverse = table_of(lambda neighborhood: next_state(511 - neighborhood))
    return TableRule(
        spelling,
        (reverse ^ EVERY_NEIGHBORHOOD,) if table >> 511 else (table ^ EVERY_NEIGHBORHOOD, reverse),
    )


def table_of(next_state: Callable[[int], object]) -> int:
    return sum(1 << neighborhood for neighborhood in range(512) if next_state(neighborhood))


def step_by_table(grid: Grid, table: int) -> Grid:
    """What `rules.step` is to a Life-like rule."""

    def next_state(x: int, y: int) -> bool:
        neighborhood = sum(bit for (dx, dy), bit in BITS.items() if grid.is_alive(x + dx, y + dy))
        return bool(table >> neighborhood & 1)

    columns, rows = range(grid.width), range(grid.height)
    return Grid.from_cells([next_state(x, y) for x in columns] for y in rows)


@lru_cache(8)
def neighbors_of(rule: Rule) -> list[Cell]:
    """Where the cells are that a cell can affect, or be affected by."""

    def matters(bit: int) -> bool:
        return any((t >> n ^ t >> (n ^ bit)) & 1 for t in rule.tables for n in range(512))

    return [(x, y) for x, y in NEIGHBORHOOD if matters(BITS[x, y]) or matters(BITS[-x, -y])]


@lru_cache(8)
def symmetries_of(rule: Rule) -> list[Symmetry]:
    """The rotations and reflections under which patterns evolve the same."""
    cells = CENTRE + sum(BITS[offset] for offset in neighbors_of(rule))
    cases = [n for n in range(512) if n & cells == n]
    return [
        symmetry
        for symmetry in (
            _HEXAGONAL_SYMMETRIES if cells == CENTRE + HEXAGONAL else SQUARE_SYMMETRIES
        )
        if turned(cells, symmetry) == cells
        and not any((t >> n ^ t >> turned(n, symmetry)) & 1 for t in rule.tables for n in cases)
    ]


def turned(neighborhood: int, symmetry: Symmetry) -> int:
    a, b, c, d = symmetry
    live = (offset for offset, bit in BITS.items() if neighborhood & bit)
    return sum(BITS[a * x + b * y, c * x + d * y] for x, y in live)
