"""The bounded universe with a bit a cell, stepped a batch of generations at a time."""

from collections.abc import Callable, Iterable, Iterator
from functools import cached_property, partial, reduce
from operator import or_

from attrs import evolve, field, frozen

from gol.domain.bits import downsample_row, ones
from gol.domain.borders import with_border
from gol.domain.engines.batches import Checkpoint, Moment, advance_in_batches
from gol.domain.generation_count import check_generations
from gol.domain.geometry import EMPTY_RECT, Rect, Span, bounds_in, clipped, grid_of, spans_of_rows
from gol.domain.grid import Grid
from gol.domain.raster import Raster
from gol.domain.rules.rule import BitRule
from gol.domain.state_grid import StateGrid
from gol.domain.topology import Topology
from gol.domain.universes.universe import Progress, Universe, blending_for, no_progress

# A large board takes shorter batches, so that one batch steps about this many cells in all.
_CELLS_PER_FAST_BATCH = 2**28
_CELLS_PER_REFERENCE_BATCH = 2**14

Engine = Callable[[Grid, range], Grid]
"""A function that takes a grid through a range of generations.

It is given a range, and not a count, because some rules act differently at odd generations.
"""


@frozen
class Board(Universe):
    """A universe of one `Grid`, centred on the origin."""

    grid: Grid
    rule: BitRule
    topology: Topology
    generation: int = 0
    fast: Engine | None = field(default=None, eq=False, repr=False)
    """The engine, or None for the reference engine."""
    checkpoint: Checkpoint[Grid] = field(factory=Checkpoint, eq=False, repr=False)
    load_raster: Callable[[], Raster] = field(default=Raster, eq=False, repr=False)

    def advance(self, generations: int, progress: Progress = no_progress) -> "Board":
        check_generations(generations, self.generation)
        engine = self.fast or partial(reference_engine, self.rule, self.topology)
        start, goal = Moment(self.grid, self.generation), self.generation + generations
        cells = _CELLS_PER_FAST_BATCH if self.fast else _CELLS_PER_REFERENCE_BATCH
        affordable = cells // (self.grid.width * self.grid.height)
        grid = advance_in_batches(
            engine, self.rule, start, goal, affordable, self.checkpoint, progress
        )
        return Board(
            grid, self.rule, self.topology, goal, self.fast, self.checkpoint, self.load_raster
        )

    @property
    def _area(self) -> Rect:
        return Rect.around_origin(self.grid.width, self.grid.height)

    @cached_property
    def population(self) -> int:
        return self.grid.population

    @cached_property
    def bounds(self) -> Rect | None:
        return bounds_in(self.grid, self._area)

    def window(self, area: Rect, scale: int = 0) -> Grid:
        return window_on(self.grid, area, scale)

    def blend_window(self, area: Rect, scale: int) -> StateGrid:
        return blends_on(self, area, scale, self.window)

    @property
    def raster(self) -> Raster:
        return self.load_raster()

    def spans(self) -> Iterator[Span]:
        return spans_of_rows(self.grid.rows, self._area.x, self._area.y)

    def paste(self, spans: Iterable[Span], alive: bool = True) -> "Board":
        rows = list(self.grid.rows)
        for y, pasted in enumerate(grid_of(spans, self._area).rows):
            if pasted:  # The other rows stay shared with this board, which saves memory.
                rows[y] = rows[y] | pasted if alive else rows[y] & ~pasted
        return evolve(self, grid=Grid(self.grid.width, tuple(rows)))

    def cleared(self, generation: int = 0) -> "Board":
        return evolve(self, grid=Grid.empty(*self._area.size), generation=generation)

    def has_cells_of(self, other: Universe) -> bool:
        same_cells = isinstance(other, Board) and other.grid == self.grid
        return same_cells and self.rule.in_step(other.generation - self.generation)


def window_on(grid: Grid, area: Rect, scale: int) -> Grid:
    """Return `Universe.window` of a grid that is centred on the origin."""
    board = Rect.around_origin(grid.width, grid.height)
    seen = area.overlap(board.shrunk(scale))
    if not scale and area == board:
        return grid
    rows = [0] * area.height
    for y in range(seen.y, seen.bottom):
        top = max(0, (y << scale) - board.y)
        bottom = ((y + 1) << scale) - board.y
        if cells := reduce(or_, grid.rows[top:bottom], 0):
            x, dots = downsample_row(cells, board.x, scale)
            rows[y - area.y] = clipped(dots, x - area.x, area.width)
    return Grid(area.width, tuple(rows))


def blends_on(
    board: Universe, area: Rect, scale: int, read: Callable[[Rect], Grid | StateGrid]
) -> StateGrid:
    """Return `Universe.blend_window` of a bounded board, given a way to read its cells."""
    cells = Rect(*(each << scale for each in area)).overlap(board.bounds or EMPTY_RECT)
    if not (cells.width and cells.height):
        return StateGrid.empty(*area.size)
    blends = board.raster.grid_blends(read(cells), cells, scale, blending_for(board.rule))
    return blends.cropped(area.relative_to(cells.shrunk(scale)))


def step_anywhere(grid: Grid, rule: BitRule, topology: Topology, generation: int) -> Grid:
    """Return the grid that follows this generation, however its edges are joined.

    A grid with joined edges is stepped inside its border, which is then cut off again.
    """
    if topology.shape == "P":
        return rule.step_bits(grid, generation)
    rows = rule.step_bits(with_border(grid, topology), generation).rows[1:-1]
    return Grid(grid.width, tuple(row >> 1 & ones(grid.width) for row in rows))


def reference_engine(rule: BitRule, topology: Topology, grid: Grid, generations: range) -> Grid:
    for generation in generations:
        grid = step_anywhere(grid, rule, topology, generation)
    return grid
