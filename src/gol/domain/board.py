"""A bounded universe, with dead edges or wrapped into a torus."""

from collections.abc import Callable, Iterable, Iterator
from functools import cached_property, reduce
from operator import or_
from typing import NamedTuple

from attrs import evolve, frozen

from gol.domain.geometry import Rect, Span, clipped, spans_of_rows
from gol.domain.grid import Grid, squeezed
from gol.domain.limits import check_generations
from gol.domain.rules import CONWAY, Rule, step_many
from gol.domain.strips import step_in_strips
from gol.domain.universe import Edges, Progress, Universe, unwatched

# A lap is the work between two looks for a cycle, and two reports of progress.
_LONGEST_LAP = 32


class Engine(NamedTuple):
    step: Callable[[Grid, Rule, bool, int], Grid]
    cells_per_lap: int


BITWISE = Engine(step_in_strips, cells_per_lap=2**28)
REFERENCE = Engine(step_many, cells_per_lap=2**14)


@frozen
class Board:
    """A `Universe` that is one `Grid`, centred on the origin."""

    grid: Grid
    rule: Rule = CONWAY
    wrap: bool = False
    generation: int = 0
    engine: Engine = BITWISE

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
        return Rect(
            self.extent.x + left, used[0], columns.bit_length() - left, used[-1] + 1 - used[0]
        )

    def advance(self, generations: int, progress: Progress = unwatched) -> "Board":
        check_generations(generations, self.generation)
        goal = self.generation + generations
        cells = self.grid.width * self.grid.height
        lap = max(1, min(_LONGEST_LAP, self.engine.cells_per_lap // cells))
        grid, now = self.grid, self.generation
        landmark, landmark_at = grid, now
        while now < goal:
            stride = min(lap, goal - now)
            grid, now = self.engine.step(grid, self.rule, self.wrap, stride), now + stride
            if grid == landmark:  # Brent's cycle detection: skip all the whole cycles that remain.
                now = goal - (goal - now) % (now - landmark_at)
            elif now - self.generation >= 2 * (landmark_at - self.generation):
                landmark, landmark_at = grid, now
            progress(now)
        return evolve(self, grid=grid, generation=goal)

    def window(self, area: Rect, scale: int = 0) -> Grid:
        extent = self.extent
        seen = area.overlap(extent.shrunk(scale))
        rows = [0] * area.height
        for y in range(seen.y, seen.bottom):
            top, bottom = (y << scale) - extent.y, (y + 1 << scale) - extent.y
            if cells := reduce(or_, self.grid.rows[max(0, top) : bottom], 0):
                x, dots = squeezed(cells, extent.x, scale)
                rows[y - area.y] = clipped(dots, x - area.x, area.width)
        return Grid(area.width, tuple(rows))

    def spans(self) -> Iterator[Span]:
        return spans_of_rows(self.grid.rows, self.extent.x, self.extent.y)

    def paste(self, spans: Iterable[Span], alive: bool = True) -> "Board":
        extent, rows = self.extent, list(self.grid.rows)
        for x, y, bits in spans:
            if 0 <= (index := y - extent.y) < extent.height:
                cells = clipped(bits, x - extent.x, extent.width)
                rows[index] = rows[index] | cells if alive else rows[index] & ~cells
        return evolve(self, grid=Grid(extent.width, tuple(rows)))

    def cleared(self, generation: int = 0) -> "Board":
        return evolve(
            self, grid=Grid.empty(self.grid.width, self.grid.height), generation=generation
        )

    def has_cells_of(self, other: Universe) -> bool:
        return isinstance(other, Board) and other.grid == self.grid
