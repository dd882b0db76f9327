"""Random starts."""

from gol.application.ports import RandomSource
from gol.application.world import World, blank, soup_area
from gol.domain.geometry import Rect, spans_of_rows
from gol.domain.grid import Grid
from gol.domain.universe import Universe


def random_grid(
    side: int, source: RandomSource, density: float = 0.5, *, height: int | None = None
) -> Grid:
    """A soup whose cells are alive with the chance `density`. Square, unless given a height."""
    return Grid(side, tuple(source.flips(side, density) for _ in range(height or side)))


def first_soup(world: World, source: RandomSource, density: float) -> tuple[Universe, int]:
    return new_soup(blank(world), soup_area(world), source, density)


def new_soup(
    like: Universe, area: Rect, source: RandomSource, density: float
) -> tuple[Universe, int]:
    """Generation 0 of a soup that fills `area`, in the same kind of universe; and its seed."""
    seed = source.next_seed()
    grid = random_grid(area.width, source, density, height=area.height)
    return like.cleared().paste(spans_of_rows(grid.rows, area.x, area.y)), seed
