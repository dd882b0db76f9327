"""The definition of Life, cell by cell."""

from gol.domain.grid import Grid

NEIGHBORHOOD = ((-1, -1), (0, -1), (1, -1), (-1, 0), (1, 0), (-1, 1), (0, 1), (1, 1))


def check_neighbors(grid: Grid, x: int, y: int) -> int:
    """Count one cell's live neighbours. Beyond the edge is dead."""
    return sum(grid.is_alive(x + dx, y + dy) for dx, dy in NEIGHBORHOOD)


def dead_or_alive(alive: bool, neighbors: int) -> bool:
    """A cell's next state."""
    return neighbors == 3 or (alive and neighbors == 2)


def step(grid: Grid) -> Grid:
    """The next generation."""
    return Grid.from_cells(
        (dead_or_alive(alive, check_neighbors(grid, x, y)) for x, alive in enumerate(grid.row(y)))
        for y in range(grid.height)
    )
