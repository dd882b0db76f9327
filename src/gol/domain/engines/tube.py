"""A universe that is infinite in one direction only.

The two edges that it does have may be joined, as in a real tube, or dead, as in a strip.
"""

from collections.abc import Iterable
from functools import partial
from typing import Self

from attrs import asdict, field, frozen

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
    Span,
    bounds_in,
    grid_of,
    spans_of_rows,
    spans_within,
)
from gol.domain.grid import Grid
from gol.domain.limits import check_area
from gol.domain.topology import Topology
from gol.domain.universes.universe import Progress, no_progress


@frozen(eq=False, kw_only=True)
class Tube(Plane):
    """A plane with two edges, whose cells are stepped on a grid that is just long enough."""

    topology: Topology
    engine: Engine = field(repr=False)

    @classmethod
    def on(cls, plane: Plane, topology: Topology, engine: Engine) -> Self:
        """Make a tube that keeps its cells in the pool of this empty plane."""
        return cls(**asdict(plane, recurse=False), topology=topology, engine=engine)

    def advance(self, generations: int, progress: Progress = no_progress) -> Self:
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
        return Plane.paste(self.cleared(goal), spans)  # No cell is beyond the edges.

    def paste(self, spans: Iterable[Span], alive: bool = True) -> Self:
        return super().paste(spans_within(spans, self.topology.extent or EMPTY_RECT), alive)
