"""The definition of Life, cell by cell. Every faster engine is tested against its `step`."""

from collections.abc import Container

from gol.domain.grid import Grid

NEIGHBORHOOD = ((-1, -1), (0, -1), (1, -1), (-1, 0), (1, 0), (-1, 1), (0, 1), (1, 1))

# A dead cell with three live neighbours is born, and a live cell with two or three survives.
BIRTH = frozenset({3})
SURVIVAL = frozenset({2, 3})
RULESTRING = "B3/S23"

Counts = Container[int]


def check_neighbors(grid: Grid, x: int, y: int) -> int:
    """Count the live neighbours of one cell. Everything beyond the edge of the grid is dead."""
    return sum(grid.is_alive(x + dx, y + dy) for dx, dy in NEIGHBORHOOD)


def dead_or_alive(
    alive: bool, neighbors: int, birth: Counts = BIRTH, survival: Counts = SURVIVAL
) -> bool:
    """Return whether a cell with this many live neighbours is alive in the next generation."""
    return neighbors in (survival if alive else birth)


def step(grid: Grid, birth: Counts = BIRTH, survival: Counts = SURVIVAL) -> Grid:
    """Return the next generation of a grid. The rule is Conway's, unless other counts are given."""

    def next_state(x: int, y: int) -> bool:
        return dead_or_alive(grid.is_alive(x, y), check_neighbors(grid, x, y), birth, survival)

    columns, rows = range(grid.width), range(grid.height)
    return Grid.from_cells([next_state(x, y) for x in columns] for y in rows)
