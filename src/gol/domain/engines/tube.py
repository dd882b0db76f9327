"""A `Universe` that is infinite one way only: a tube, or a strip with dead edges."""

from collections.abc import Iterable, Iterator
from math import inf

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
from gol.domain.rules import AnyRule
from gol.domain.universe import Progress, Topology, Universe, no_progress


@frozen(eq=False)
class Tube:
    """Its cells are kept on a plane, and stepped on a board just long enough to hold them."""

    plane: Plane
    topology: Topology
    engine: Engine = field(repr=False)

    @property
    def rule(self) -> AnyRule:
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

    def advance(
        self, generations: int, progress: Progress = no_progress, per_second: float = inf
    ) -> "Tube":
        del per_second  # A tube has one engine.
        check_generations(generations, self.generation)
        now, goal = self.generation, self.generation + generations
        bounds, spans = self.bounds, self.spans()
        earlier, earlier_area, earlier_at = None, EMPTY_RECT, now
        while bounds and now < goal:
            area = self._room_for(bounds, min(generations, LONGEST_BATCH))
            grid = grid_of(spans, area)
            if grid == earlier:  # It repeats, perhaps moved: skip the whole cycles that remain.
                cycles = (goal - now) // (now - earlier_at)
                dx, dy = area.x - earlier_area.x, area.y - earlier_area.y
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
        kept = spans_within(spans, self.topology.extent or EMPTY_RECT)
        return evolve(self, plane=self.plane.paste(kept, alive))

    def cleared(self, generation: int = 0) -> "Tube":
        return evolve(self, plane=self.plane.cleared(generation))

    def has_cells_of(self, other: Universe) -> bool:
        return isinstance(other, Tube) and self.plane.has_cells_of(other.plane)

    def _room_for(self, bounds: Rect, generations: int) -> Rect:
        """All of the finite side, and as much of the other as the cells could reach."""
        width, height = self.topology.width, self.topology.height
        area = bounds.grown(generations, generations)
        if width:
            area = evolve(area, x=-(width // 2), width=width)
        else:
            area = evolve(area, y=-(height // 2), height=height)
        check_area(*area.size, "stretch of the grid")
        return area
