"""The bounded `Universe`."""

from collections.abc import Callable, Iterable, Iterator
from functools import cached_property, partial, reduce
from operator import or_

from attrs import define, evolve, field, frozen

from gol.domain.bits import downsample_row
from gol.domain.engines.reference import reference_engine
from gol.domain.generations import check_generations
from gol.domain.geometry import Rect, Span, bounds_in, clipped, grid_of, spans_of_rows
from gol.domain.grid import Grid
from gol.domain.rules.rule import Rule, in_step
from gol.domain.universe import Progress, Topology, Universe, no_progress

# A batch is the work between two checks for a cycle, and two reports of progress.
LONGEST_BATCH = 32
_CELLS_PER_STEP_BATCH, _CELLS_PER_FAST_BATCH = 2**14, 2**28

Engine = Callable[[Grid, range], Grid]
"""Takes a grid through these generations."""


@define
class _Checkpoint:
    """How far a run's last advance got, so that an interruption loses no work."""

    start: tuple[Grid, int] | None = None
    reached: tuple[Grid, int] | None = None

    def resume(self, start: tuple[Grid, int], goal: int) -> tuple[Grid, int]:
        if self.start == start and self.reached and self.reached[1] <= goal:
            return self.reached
        return start


@frozen
class Board:
    """A `Universe` that is one `Grid`, centred on the origin."""

    grid: Grid
    rule: Rule
    topology: Topology
    generation: int = 0
    fast: Engine | None = field(default=None, eq=False, repr=False)
    """For large work. Without one, all the work is done cell by cell."""
    checkpoint: _Checkpoint = field(factory=_Checkpoint, eq=False, repr=False)

    def advance(self, generations: int, progress: Progress = no_progress) -> "Board":
        check_generations(generations, self.generation)
        cells = self.grid.width * self.grid.height
        engine: Engine
        if not self.fast:
            engine, batch = (
                partial(reference_engine, self.rule, self.topology),
                _CELLS_PER_STEP_BATCH // cells,
            )
        else:
            engine, batch = self.fast, _CELLS_PER_FAST_BATCH // cells
        return self._in_batches(engine, max(1, min(batch, LONGEST_BATCH)), generations, progress)

    def _in_batches(self, engine: Engine, batch: int, count: int, progress: Progress) -> "Board":
        start, goal = (self.grid, self.generation), self.generation + count
        grid, now = earlier, earlier_at = self.checkpoint.resume(start, goal)
        while now < goal:
            generations = range(now, min(now + batch, goal))
            grid, now = engine(grid, generations), generations.stop
            # Brent's cycle detection: skip all the whole cycles that remain.
            if grid == earlier and in_step(self.rule, now - earlier_at):
                now = goal - (goal - now) % (now - earlier_at)
            elif now - self.generation >= 2 * (earlier_at - self.generation):
                earlier, earlier_at = grid, now
            self.checkpoint.start, self.checkpoint.reached = start, (grid, now)
            progress(now)
        return evolve(self, grid=grid, generation=goal)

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
            top, bottom = (y << scale) - board.y, (y + 1 << scale) - board.y
            if cells := reduce(or_, self.grid.rows[max(0, top) : bottom], 0):
                x, dots = downsample_row(cells, board.x, scale)
                rows[y - area.y] = clipped(dots, x - area.x, area.width)
        return Grid(area.width, tuple(rows))

    def spans(self) -> Iterator[Span]:
        return spans_of_rows(self.grid.rows, self._area.x, self._area.y)

    def paste(self, spans: Iterable[Span], alive: bool = True) -> "Board":
        pairs = zip(self.grid.rows, grid_of(spans, self._area).rows, strict=True)
        rows = ((old | new if alive else old & ~new) if new else old for old, new in pairs)
        return evolve(self, grid=Grid(self.grid.width, tuple(rows)))

    def cleared(self, generation: int = 0) -> "Board":
        return evolve(self, grid=Grid.empty(*self._area.size), generation=generation)

    def has_cells_of(self, other: Universe) -> bool:
        same_cells = isinstance(other, Board) and other.grid == self.grid
        return same_cells and in_step(self.rule, other.generation - self.generation)
