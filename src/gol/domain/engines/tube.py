"""A `Tube` is a universe that is infinite in one direction only.

The two edges that it does have may be joined, as in a real tube, or dead, as in a strip.
"""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from attrs import evolve, field, frozen

from gol.domain.cycles import CycleFinder
from gol.domain.engines.board import LONGEST_BATCH, Engine
from gol.domain.engines.plane import Plane
from gol.domain.generations import check_generations
from gol.domain.geometry import (
    EMPTY_RECT,
    Rect,
    Span,
    bounds_in,
    grid_of,
    spans_of_rows,
    spans_within,
)
from gol.domain.grid import Grid
from gol.domain.limits import check_area
from gol.domain.rules.rule import Rule, in_step
from gol.domain.universe import Progress, Topology, Universe, no_progress


class _Stretch(NamedTuple):
    """A stretch is the part of a tube that holds all its live cells, at one generation."""

    grid: Grid
    area: Rect
    generation: int


@frozen(eq=False)
class Tube:
    """A `Tube` keeps its cells on a plane, and steps them on a grid that is just long enough."""

    plane: Plane
    topology: Topology
    engine: Engine = field(repr=False)

    @property
    def rule(self) -> Rule:
        return self.plane.rule

    @property
    def generation(self) -> int:
        return self.plane.generation

    @property
    def population(self) -> int:
        return self.plane.population

    @property
    def bounds(self) -> Rect | None:
        return self.plane.bounds

    def advance(self, generations: int, progress: Progress = no_progress) -> "Tube":
        check_generations(generations, self.generation)
        now = self.generation
        goal = now + generations
        bounds, spans = self.bounds, self.spans()
        cycles = CycleFinder(self._is_repeat)
        while bounds and now < goal:
            area = self._room_for(bounds, min(generations, LONGEST_BATCH))
            stretch = _Stretch(grid_of(spans, area), area, now)
            if earlier := cycles.repeated_by(stretch):
                stretch = _skip_whole_cycles(earlier, stretch, goal)
            grid, area, now = stretch
            if batch := range(now, min(now + LONGEST_BATCH, goal)):
                grid = self.engine(grid, batch)
                now = batch.stop
            bounds = bounds_in(grid, area)
            spans = spans_of_rows(grid.rows, area.x, area.y)
            progress(now)
        return evolve(self, plane=self.plane.cleared(goal).paste(spans))

    def window(self, area: Rect, scale: int = 0) -> Grid:
        return self.plane.window(area, scale)

    def spans(self) -> Iterator[Span]:
        return self.plane.spans()

    def paste(self, spans: Iterable[Span], alive: bool = True) -> "Tube":
        kept = spans_within(spans, self._extent)
        return evolve(self, plane=self.plane.paste(kept, alive))

    def cleared(self, generation: int = 0) -> "Tube":
        return evolve(self, plane=self.plane.cleared(generation))

    def has_cells_of(self, other: Universe) -> bool:
        return isinstance(other, Tube) and self.plane.has_cells_of(other.plane)

    def _is_repeat(self, earlier: _Stretch, later: _Stretch) -> bool:
        """Return whether the cells have come back, in the same place or farther along the tube."""
        if self.topology.width:
            moved_across = later.area.x != earlier.area.x
        else:
            moved_across = later.area.y != earlier.area.y
        elapsed = later.generation - earlier.generation
        return later.grid == earlier.grid and not moved_across and in_step(self.rule, elapsed)

    def _room_for(self, bounds: Rect, generations: int) -> Rect:
        """Return the area that the cells could reach. If it passes an edge, it spans the tube."""
        area = bounds.grown(generations + 1, generations + 1)
        extent = self._extent
        if area.overlap(extent) != area:
            if self.topology.width:
                area = evolve(area, x=extent.x, width=extent.width)
            else:
                area = evolve(area, y=extent.y, height=extent.height)
        check_area(*area.size, "stretch of the grid")
        return area

    @property
    def _extent(self) -> Rect:
        return self.topology.extent or EMPTY_RECT


def _skip_whole_cycles(earlier: _Stretch, later: _Stretch, goal: int) -> _Stretch:
    """Repeat the move from `earlier` to `later` as often as fits before generation `goal`."""
    period = later.generation - earlier.generation
    cycles = (goal - later.generation) // period
    x = later.area.x + cycles * (later.area.x - earlier.area.x)
    y = later.area.y + cycles * (later.area.y - earlier.area.y)
    return _Stretch(later.grid, evolve(later.area, x=x, y=y), later.generation + cycles * period)
