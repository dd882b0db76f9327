"""A universe that is infinite in one direction only.

The two edges that it does have may be joined, as in a real tube, or dead, as in a strip.
"""

from collections.abc import Iterable, Iterator
from functools import partial

from attrs import evolve, field, frozen

from gol.domain.cycles import CycleFinder
from gol.domain.engines.batches import (
    LONGEST_BATCH,
    Stretch,
    is_repeat,
    room_for,
    skip_whole_cycles,
)
from gol.domain.engines.board import Engine
from gol.domain.engines.plane import Plane
from gol.domain.generation_count import check_generations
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
from gol.domain.raster import Raster
from gol.domain.rules.rule import BitRule
from gol.domain.state_grid import StateGrid
from gol.domain.topology import Topology
from gol.domain.universes.universe import Progress, Universe, no_progress


@frozen(eq=False)
class Tube(Universe):
    """Cells that are kept on a plane, and stepped on a grid that is just long enough."""

    plane: Plane
    topology: Topology
    engine: Engine = field(repr=False)

    @property
    def rule(self) -> BitRule:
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
        cycles = CycleFinder[Stretch[Grid]](partial(is_repeat, self.rule, self.topology))
        while bounds and now < goal:
            area = room_for(bounds, min(generations, LONGEST_BATCH), self.topology)
            check_area(*area.size, "stretch of the grid")
            stretch = Stretch(grid_of(spans, area), area, now)
            if earlier := cycles.repeated_by(stretch):
                stretch = skip_whole_cycles(earlier, stretch, goal)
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

    def blend_window(self, area: Rect, scale: int) -> StateGrid:
        return self.plane.blend_window(area, scale)

    @property
    def raster(self) -> Raster:
        return self.plane.raster

    def spans(self) -> Iterator[Span]:
        return self.plane.spans()

    def paste(self, spans: Iterable[Span], alive: bool = True) -> "Tube":
        kept = spans_within(spans, self.topology.extent or EMPTY_RECT)
        return evolve(self, plane=self.plane.paste(kept, alive))

    def cleared(self, generation: int = 0) -> "Tube":
        return evolve(self, plane=self.plane.cleared(generation))

    def has_cells_of(self, other: Universe) -> bool:
        return isinstance(other, Tube) and self.plane.has_cells_of(other.plane)
