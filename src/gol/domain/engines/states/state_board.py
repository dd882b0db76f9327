"""The bounded universe of a rule with more states or a longer reach."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from functools import cached_property, partial

from attrs import evolve, field, frozen

from gol.domain.engines.batches import Checkpoint, Moment, advance_in_batches
from gol.domain.engines.board import blends_on, window_on
from gol.domain.engines.states.kernel import LazyKernel, step_with_edges
from gol.domain.generation_count import check_generations
from gol.domain.geometry import Rect, Span, bounds_in, spans_of_rows
from gol.domain.grid import Grid
from gol.domain.raster import Raster
from gol.domain.rules.rule import Rule
from gol.domain.state_grid import StateGrid, StateSpan, overlaid
from gol.domain.topology import Topology
from gol.domain.universes.universe import ByteUniverse, Progress, Universe, no_progress


@frozen
class StateBoard(ByteUniverse):
    """A universe of one `StateGrid`, centred on the origin."""

    grid: StateGrid
    rule: Rule
    topology: Topology
    kernel: LazyKernel = field(eq=False, repr=False)
    generation: int = 0
    checkpoint: Checkpoint[StateGrid] = field(factory=Checkpoint, eq=False, repr=False)
    load_raster: Callable[[], Raster] = field(default=Raster, eq=False, repr=False)

    def advance(self, generations: int, progress: Progress = no_progress) -> "StateBoard":
        check_generations(generations, self.generation)
        if not generations:
            return self
        engine = partial(step_with_edges, self.kernel(), self.rule.radius, self.topology)
        start, goal = Moment(self.grid, self.generation), self.generation + generations
        affordable = self.kernel().cells_per_batch // len(self.grid.data)
        grid = advance_in_batches(
            engine, self.rule, start, goal, affordable, self.checkpoint, progress
        )
        return evolve(self, grid=grid, generation=goal)

    @property
    def _area(self) -> Rect:
        return Rect.around_origin(self.grid.width, self.grid.height)

    @cached_property
    def _occupied(self) -> Grid:
        return self.raster.occupied(self.grid)

    @cached_property
    def population(self) -> int:
        return self.grid.population

    @cached_property
    def bounds(self) -> Rect | None:
        return bounds_in(self._occupied, self._area)

    def window(self, area: Rect, scale: int = 0) -> Grid:
        if scale:
            return window_on(self._occupied, area, scale)
        return self.raster.occupied(self.state_window(area))

    def blend_window(self, area: Rect, scale: int) -> StateGrid:
        return blends_on(self, area, scale, self.state_window)

    @property
    def raster(self) -> Raster:
        return self.load_raster()

    def spans(self) -> Iterator[Span]:
        return spans_of_rows(self._occupied.rows, self._area.x, self._area.y)

    def state_window(self, area: Rect) -> StateGrid:
        return self.grid.cropped(area.relative_to(self._area))

    def state_spans(self) -> Iterator[StateSpan]:
        return self.grid.spans(self._area.x, self._area.y)

    def _state_counts(self) -> Counter[int]:
        return Counter(self.grid.data.replace(b"\0", b""))

    def _overlaid(self, spans: Iterable[StateSpan], erase: bool = False) -> "StateBoard":
        pasted = StateGrid.from_spans(spans, self._area)
        data = overlaid(self.grid.data, pasted.data, erase)
        return evolve(self, grid=evolve(self.grid, data=data))

    def cleared(self, generation: int = 0) -> "StateBoard":
        return evolve(self, grid=StateGrid.empty(*self._area.size), generation=generation)

    def has_cells_of(self, other: Universe) -> bool:
        return isinstance(other, StateBoard) and other.grid == self.grid
