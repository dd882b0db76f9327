"""A `Board` is the fast bounded universe: one grid, stepped a batch of generations at a time.

A board has only so many states, so every run ends in a cycle. After each batch the board looks for
that cycle, and once it is found, all the whole cycles that remain are skipped.
"""

from collections.abc import Callable, Iterable, Iterator
from functools import cached_property, partial, reduce
from operator import or_
from typing import NamedTuple

from attrs import define, evolve, field, frozen

from gol.domain.bits import downsample_row
from gol.domain.cycles import CycleFinder
from gol.domain.engines.reference import reference_engine
from gol.domain.generations import check_generations
from gol.domain.geometry import Rect, Span, bounds_in, clipped, grid_of, spans_of_rows
from gol.domain.grid import Grid
from gol.domain.rules.rule import Rule, in_step
from gol.domain.universe import Progress, Topology, Universe, no_progress

# A batch is the generations between two checks for a cycle, and between two reports of progress.
LONGEST_BATCH = 32
# A large board takes shorter batches, so that one batch steps about this many cells in all.
_CELLS_PER_FAST_BATCH = 2**28
_CELLS_PER_REFERENCE_BATCH = 2**14

Engine = Callable[[Grid, range], Grid]
"""An engine takes a grid through a range of generations, and returns the grid that results.

It is given a range, and not a count, because some rules act differently at odd generations.
"""


class _Moment(NamedTuple):
    """A moment is a board's cells at one generation."""

    grid: Grid
    generation: int


@define
class _Checkpoint:
    """A checkpoint records how far the last advance got, so that an interruption loses no work."""

    start: _Moment | None = None
    reached: _Moment | None = None

    def record(self, start: _Moment, reached: _Moment) -> None:
        """Note that an advance from `start` has got as far as `reached`."""
        self.start = start
        self.reached = reached

    def resume(self, start: _Moment, goal: int) -> _Moment:
        """Return the latest moment that is known on the way from `start` to generation `goal`."""
        if self.start == start and self.reached and self.reached.generation <= goal:
            return self.reached
        return start


@frozen
class Board:
    """A `Board` is a `Universe` that consists of one `Grid`, centred on the origin."""

    grid: Grid
    rule: Rule
    topology: Topology
    generation: int = 0
    fast: Engine | None = field(default=None, eq=False, repr=False)
    """This engine steps the grid. If it is None, the reference engine does so, cell by cell."""
    checkpoint: _Checkpoint = field(factory=_Checkpoint, eq=False, repr=False)

    def advance(self, generations: int, progress: Progress = no_progress) -> "Board":
        check_generations(generations, self.generation)
        engine = self.fast or partial(reference_engine, self.rule, self.topology)
        start = _Moment(self.grid, self.generation)
        goal = self.generation + generations
        now = self.checkpoint.resume(start, goal)
        cycles = CycleFinder(self._is_repeat)
        cycles.repeated_by(now)
        while now.generation < goal:
            batch = self._next_batch(now.generation, goal)
            now = _Moment(engine(now.grid, batch), batch.stop)
            if earlier := cycles.repeated_by(now):
                period = now.generation - earlier.generation
                left_over = (goal - now.generation) % period
                now = _Moment(now.grid, goal - left_over)
            self.checkpoint.record(start, now)
            progress(now.generation)
        return Board(now.grid, self.rule, self.topology, goal, self.fast, self.checkpoint)

    def _next_batch(self, generation: int, goal: int) -> range:
        cells = _CELLS_PER_FAST_BATCH if self.fast else _CELLS_PER_REFERENCE_BATCH
        affordable = max(1, cells // (self.grid.width * self.grid.height))
        return range(generation, min(generation + affordable, generation + LONGEST_BATCH, goal))

    def _is_repeat(self, earlier: _Moment, later: _Moment) -> bool:
        elapsed = later.generation - earlier.generation
        return later.grid == earlier.grid and in_step(self.rule, elapsed)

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
        board = self._area
        seen = area.overlap(board.shrunk(scale))
        rows = [0] * area.height
        for y in range(seen.y, seen.bottom):
            top = max(0, (y << scale) - board.y)
            bottom = ((y + 1) << scale) - board.y
            if cells := reduce(or_, self.grid.rows[top:bottom], 0):
                x, dots = downsample_row(cells, board.x, scale)
                rows[y - area.y] = clipped(dots, x - area.x, area.width)
        return Grid(area.width, tuple(rows))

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
        return same_cells and in_step(self.rule, other.generation - self.generation)
