"""A `Universe` that is infinite one way only: a tube, or a strip with dead edges."""

from collections.abc import Iterable, Iterator

from attrs import evolve, field, frozen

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


@frozen(eq=False)
class Tube:
    """Its cells are kept on a plane, and stepped on a board just long enough to hold them."""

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
        now, goal = self.generation, self.generation + generations
        bounds, spans = self.bounds, self.spans()
        earlier, earlier_area, earlier_at = None, EMPTY_RECT, now
        while bounds and now < goal:
            area = self._room_for(bounds, min(generations, LONGEST_BATCH))
            grid = grid_of(spans, area)
            dx, dy = area.x - earlier_area.x, area.y - earlier_area.y
            moved_across = dx if self.topology.width else dy
            if grid == earlier and not moved_across and in_step(self.rule, now - earlier_at):
                # It repeats, perhaps farther along: skip the whole cycles that remain.
                cycles = (goal - now) // (now - earlier_at)
                area = evolve(area, x=area.x + cycles * dx, y=area.y + cycles * dy)
                now += cycles * (now - earlier_at)
            elif now - self.generation >= 2 * (earlier_at - self.generation):
                earlier, earlier_area, earlier_at = grid, area, now
            if batch := range(now, min(now + LONGEST_BATCH, goal)):
                grid, now = self.engine(grid, batch), batch.stop
            bounds, spans = bounds_in(grid, area), spans_of_rows(grid.rows, area.x, area.y)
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

    def _room_for(self, bounds: Rect, generations: int) -> Rect:
        """As much as the cells could reach; and all of the finite side, if they reach its edge."""
        area, extent = bounds.grown(generations + 1, generations + 1), self._extent
        if area.overlap(extent) != area and self.topology.width:
            area = evolve(area, x=extent.x, width=extent.width)
        elif area.overlap(extent) != area:
            area = evolve(area, y=extent.y, height=extent.height)
        check_area(*area.size, "stretch of the grid")
        return area

    @property
    def _extent(self) -> Rect:
        return self.topology.extent or EMPTY_RECT
