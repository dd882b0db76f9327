"""Soups of any size, in a universe of any rule and grid."""

from gol.application.ports import RandomSource
from gol.application.run_game import random_grid
from gol.application.universes.build import DEFAULT_SIZE, empty_universe
from gol.application.universes.spec import UniverseSpec
from gol.domain.geometry import Rect, Size, spans_of_rows
from gol.domain.grid import Grid
from gol.domain.rules.life_like import CONWAY
from gol.domain.soup import Soup
from gol.domain.universes.pattern import Pattern
from gol.domain.universes.universe import Universe


def first_soup(spec: UniverseSpec, source: RandomSource, density: float) -> Pattern:
    """Make a soup in a new universe, of the size that the spec asks for or else the default."""
    size = spec.board_size or DEFAULT_SIZE
    return new_soup(empty_universe(spec, size), size, source, density)


def new_soup(like: Universe, size: Size, source: RandomSource, density: float) -> Pattern:
    """Make a soup at generation 0, with the rule and the grid of another universe."""
    seed = source.next_seed()
    area = Rect.around_origin(*size)
    area = area.overlap(like.topology.extent or area)
    grid = random_grid(area.width, source, density, height=area.height)
    return Pattern(with_grid(like, grid), soup=_soup_in(like, area.size, seed, density))


def _soup_in(universe: Universe, size: Size, seed: int, density: float) -> Soup:
    """Describe a soup, with whatever its rule and its grid have that is not the default."""
    rule, topology = universe.rule.spelling, universe.topology
    is_inset = topology.board is not None and topology.board.size != size
    if is_inset or topology.edges == "other":
        return Soup(size, seed, density, rule=f"{rule}:{topology.suffix}", is_inset=is_inset)
    edges = None if topology.edges == "dead" else topology.edges
    return Soup(size, seed, density, edges, None if rule == str(CONWAY) else rule)


def with_grid(like: Universe, grid: Grid, generation: int = 0) -> Universe:
    """Return the same kind of universe, holding only this grid's cells, centred on the origin."""
    area = Rect.around_origin(grid.width, grid.height)
    return like.cleared(generation).paste(spans_of_rows(grid.rows, area.x, area.y))
