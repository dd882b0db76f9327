"""Random starts."""

from gol.application.ports import RandomSource
from gol.domain.grid import Grid


def random_grid(side: int, source: RandomSource, density: float = 0.5) -> Grid:
    """A square soup in which each cell is alive with the chance `density`."""
    return Grid(side, tuple(source.flips(side, density) for _ in range(side)))
