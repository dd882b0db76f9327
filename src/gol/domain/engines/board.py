"""The bounded `Universe`, with dead edges or wrapped into a torus."""

from collections.abc import Callable, Iterable, Iterator
from functools import cached_property, reduce
from math import inf
from operator import or_

from attrs import define, evolve, field, frozen

from gol.domain.engines.bitwise import BitwiseEngine
from gol.domain.generations import check_generations
from gol.domain.geometry import Rect, Span, clipped, grid_of, spans_of_rows
from gol.domain.grid import Grid, downsample_row
from gol.domain.rules import Rule, step
from gol.domain.universe import Edges, Progress, Universe, no_progress

# `step` does the work of up to this many cells a second, at a few per cent of a core. More than
# that goes to the bitwise engine, which gives the same cells.
_SMALL_WORK = 5_000

# A batch is the work between two checks for a cycle, and two reports of progress.
_LONGEST_BATCH = 32
_CELLS_PER_STEP_BATCH, _CELLS_PER_BITWISE_BATCH = 2**14, 2**28


@define
class _Checkpoint:
    """How far a run's last advance got, so that one that was interrupted need not start over."""

    start: tuple[Grid, int] | None = None
    reached: tuple[Grid, int] | None = None


@frozen
class Board:
    """A `Universe` that is one `Grid`, centred on the origin."""

    grid: Grid
    rule: Rule
    wrap: bool = False
    generation: int = 0
    reference: bool = False
    """Whether `step` does all the work, however large."""
    bitwise: BitwiseEngine = field(eq=False, repr=False)

    checkpoint: _Checkpoint = field(factory=_Checkpoint, eq=False, repr=False)

    @bitwise.default
    def _bitwise_engine(self) -> BitwiseEngine:
        return BitwiseEngine(self.rule, self.wrap)

    def advance(
        self, generations: int, progress: Progress = no_progress, per_second: float = inf
    ) -> "Board":
        check_generations(generations, self.generation)
        cells = self.grid.width * self.grid.height
        if self.reference or cells * per_second <= _SMALL_WORK:
            engine, batch = self._step, _CELLS_PER_STEP_BATCH // cells
        else:
            engine, batch = self.bitwise.step, _CELLS_PER_BITWISE_BATCH // cells
        return self._in_batches(engine, max(1, min(batch, _LONGEST_BATCH)), generations, progress)

    def _step(self, grid: Grid, generations: int) -> Grid:
        for _ in range(generations):
            grid = step(grid, self.rule, self.wrap)
        return grid

    def _in_batches(
        self, engine: Callable[[Grid, int], Grid], batch: int, generations: int, progress: Progress
    ) -> "Board":
        grid, now, goal = self.grid, self.generation, self.generation + generations
        start, checkpoint = (grid, now), self.checkpoint
        if checkpoint.start == start and checkpoint.reached and checkpoint.reached[1] <= goal:
            grid, now = checkpoint.reached
        earlier, earlier_at = grid, now
        while now < goal:
            count = min(batch, goal - now)
            grid, now = engine(grid, count), now + count
            if grid == earlier:  # Brent's cycle detection: skip all the whole cycles that remain.
                now = goal - (goal - now) % (now - earlier_at)
            elif now - self.generation >= 2 * (earlier_at - self.generation):
                earlier, earlier_at = grid, now
            checkpoint.start, checkpoint.reached = start, (grid, now)
            progress(now)
        return evolve(self, grid=grid, generation=goal)

    @property
    def edges(self) -> Edges:
        return "wrap" if self.wrap else "dead"

    @property
    def extent(self) -> Rect:
        return Rect.around_origin(self.grid.width, self.grid.height)

    @cached_property
    def population(self) -> int:
        return self.grid.population

    @cached_property
    def bounds(self) -> Rect | None:
        used = [y for y, row in enumerate(self.grid.rows, self.extent.y) if row]
        if not used:
            return None
        columns = reduce(or_, self.grid.rows)
        left = (columns & -columns).bit_length() - 1
        width, height = columns.bit_length() - left, used[-1] + 1 - used[0]
        return Rect(self.extent.x + left, used[0], width, height)

    def window(self, area: Rect, scale: int = 0) -> Grid:
        extent = self.extent
        seen = area.overlap(extent.shrunk(scale))
        rows = [0] * area.height
        for y in range(seen.y, seen.bottom):
            top, bottom = (y << scale) - extent.y, (y + 1 << scale) - extent.y
            if cells := reduce(or_, self.grid.rows[max(0, top) : bottom], 0):
                x, dots = downsample_row(cells, extent.x, scale)
                rows[y - area.y] = clipped(dots, x - area.x, area.width)
        return Grid(area.width, tuple(rows))

    def spans(self) -> Iterator[Span]:
        return spans_of_rows(self.grid.rows, self.extent.x, self.extent.y)

    def paste(self, spans: Iterable[Span], alive: bool = True) -> "Board":
        pairs = zip(self.grid.rows, grid_of(spans, self.extent).rows, strict=True)
        rows = ((old | new if alive else old & ~new) if new else old for old, new in pairs)
        return evolve(self, grid=Grid(self.grid.width, tuple(rows)))

    def cleared(self, generation: int = 0) -> "Board":
        return evolve(self, grid=Grid.empty(*self.extent.size), generation=generation)

    def has_cells_of(self, other: Universe) -> bool:
        return isinstance(other, Board) and other.grid == self.grid
