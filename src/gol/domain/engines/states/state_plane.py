"""The infinite universe of a rule with more states or a longer reach.

Its cells are a quadtree. HashLife can step that if the rule has a radius of 1 and the grid has no
edges. Otherwise the rule's kernel steps them as a stretch (`batches.py`).

HashLife is far quicker on a sparse or regular pattern, and far slower on a chaotic one. Which kind
a pattern is shows only in the running, but the kernel's cost is known beforehand, from the area. So
HashLife goes first, and is stopped once it has done a share of the work that the kernel would.
The futures that it found stay in its cache for the next try. Work is counted in a pool's reports
and a kernel's batches, so the choice needs no clock.
"""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from functools import cache, partial
from itertools import count
from math import inf

from attrs import evolve, field, frozen

from gol.domain.cycles import CycleFinder
from gol.domain.engines.batches import (
    LONGEST_BATCH,
    Stretch,
    is_repeat,
    room_for,
    skip_whole_cycles,
)
from gol.domain.engines.hashlife import HashLife
from gol.domain.engines.plane import Tree, longest_batch
from gol.domain.engines.quadtree import LEAF_LEVEL, Node
from gol.domain.engines.quadtree_edit import merged
from gol.domain.engines.states.kernel import LazyKernel, step_with_edges
from gol.domain.engines.states.state_pool import StatePool, leaf_rows
from gol.domain.engines.states.state_quadtree import (
    StateLeaves,
    nodes_of_state_tree,
    state_counts_in,
    state_spans_in,
    state_tree_of,
    state_tree_of_nodes,
)
from gol.domain.generation_count import check_generations
from gol.domain.geometry import EMPTY_RECT, Rect, bounds_in
from gol.domain.limits import check_state_area
from gol.domain.rules.rule import Rule
from gol.domain.state_grid import StateGrid, StateSpan, state_spans_within
from gol.domain.topology import Topology
from gol.domain.universes.node_list import NodeList
from gol.domain.universes.universe import ByteUniverse, Progress, no_progress

_LONGEST_REACH = 64  # A batch is cut short if its margin would have to be wider than this.
_GROWTH_BETWEEN_TRIES = 4
_FEW_CELLS = 256  # HashLife always gets a try at a pattern with no more cells than this.
_LARGEST_OPTIONAL_STRETCH = 2**25  # Where HashLife can run, no stretch has more cells than this.
_BYTES_PER_CELL_OF_STRETCH = 16  # Stepping a stretch makes several copies of it.
_SHARE_FOR_HASHLIFE = 0.5
_FREE_BATCHES = 0.1  # HashLife may always work for this long, without the pattern being measured.
_CELLS_COPIED_PER_BATCH = 2**22  # From a quadtree to a grid and back.


@frozen(eq=False, kw_only=True)
class StatePlane(Tree, ByteUniverse):
    """A universe with a byte a cell that is infinite both ways, or one way as a tube is."""

    rule: Rule
    topology: Topology
    pool: StatePool = field(repr=False)
    kernel: LazyKernel = field(repr=False)

    @classmethod
    def empty(
        cls, rule: Rule, topology: Topology, kernel: LazyKernel, pool: StatePool, max_memory: int
    ) -> "StatePlane":
        root, life = pool.empty(LEAF_LEVEL + 1), HashLife(rule, pool, max_memory)
        return cls(root=root, life=life, rule=rule, topology=topology, pool=pool, kernel=kernel)

    @property
    def leaves(self) -> StateLeaves:
        return StateLeaves(self.pool)

    def with_nodes(self, nodes: NodeList) -> "StatePlane":
        """Return a plane with the cells of this list in place of its own."""
        return evolve(self, root=state_tree_of_nodes(nodes, self.pool))

    def nodes(self) -> NodeList:
        return nodes_of_state_tree(self.root, self.pool)

    def advance(self, generations: int, progress: Progress = no_progress) -> "StatePlane":
        check_generations(generations, self.generation)
        if self.rule.radius > 1 or self.topology.extent:
            return self._advance_as_stretch(generations, progress)
        plane, goal = self, self.generation + generations
        while plane.generation < goal:
            batch = min(longest_batch(generations), goal - plane.generation)
            plane = plane._advance_the_quicker_way(batch, progress)
        return plane

    def state_window(self, area: Rect) -> StateGrid:
        return self._dots(area, 0, self._leaf_rows)

    def blend_window(self, area: Rect, scale: int) -> StateGrid:
        return self._dots(area, scale, self._leaf_rows)

    def _leaf_rows(self, leaf: Node) -> list[bytes]:
        return leaf_rows(self.pool.states_of(leaf))

    def state_spans(self) -> Iterator[StateSpan]:
        return state_spans_in(self.root, self.pool)

    def _state_counts(self) -> Counter[int]:
        return state_counts_in(self.root, self.pool)

    def _overlaid(self, spans: Iterable[StateSpan], erase: bool = False) -> "StatePlane":
        self.life.keep_to_budget()
        if extent := self.topology.extent:
            spans = state_spans_within(spans, extent)
        pasted = state_tree_of(spans, self.pool)
        return evolve(self, root=merged(self.leaves, self.root, pasted, alive=not erase))

    def _advance_the_quicker_way(self, generations: int, progress: Progress) -> "StatePlane":
        """Go at least one of these generations ahead, by HashLife or else as a stretch."""
        time = self.pool.longest_step(generations)
        cost = partial(self._cost_as_stretch, time)
        pace = self.pool.reports_per_batch
        if self.population > _FEW_CELLS and cost() * pace < _SHARE_FOR_HASHLIFE:
            # The kernel will finish well before HashLife could first be stopped.
            return self._advance_as_stretch(time, progress)
        report = _impatient(partial(progress, self.generation), pace, cost)
        try:
            root = self.life.advance(self.root, time, report)
        except _OutOfPatienceError:
            # A pattern that spreads out may come to suit HashLife, which then gets another try.
            area = min(_GROWTH_BETWEEN_TRIES * self._area_of_stretch, self._largest_stretch)
            return self._advance_as_stretch(generations, progress, area)
        progress(self.generation + time)
        return evolve(self, root=root, generation=self.generation + time)

    @property
    def _area_of_stretch(self) -> int:
        room = room_for(self.bounds or EMPTY_RECT, LONGEST_BATCH, self.topology)
        return room.width * room.height

    @property
    def _largest_stretch(self) -> int:
        return min(_LARGEST_OPTIONAL_STRETCH, self.life.max_memory // _BYTES_PER_CELL_OF_STRETCH)

    def _cost_as_stretch(self, generations: int) -> float:
        """Return the kernel's cost in batches, with that of copying the cells there and back."""
        area = self._area_of_stretch
        if area > self._largest_stretch:
            return inf
        return area / _CELLS_COPIED_PER_BATCH + area * generations / self.kernel().cells_per_batch

    def _advance_as_stretch(
        self, generations: int, progress: Progress, largest_area: float = inf
    ) -> "StatePlane":
        """Step by the kernel. The advance ends early if the stretch would outgrow this area."""
        now, goal = self.generation, self.generation + generations
        if not (generations and self.bounds):
            return evolve(self, generation=goal)
        radius = self.rule.radius
        check_state_area(*self.bounds.size, "pattern")
        grid, area = self.state_window(self.bounds), self.bounds
        bounds: Rect | None = area
        cycles = CycleFinder[Stretch[StateGrid]](partial(is_repeat, self.rule, self.topology))
        while bounds and now < goal:
            affordable = self.kernel().cells_per_batch // (bounds.width * bounds.height)
            length = max(1, min(generations, LONGEST_BATCH, _LONGEST_REACH // radius, affordable))
            room = room_for(bounds, length * radius, self.topology)
            if self.rule.is_triangular and (room.x + room.y) % 2:
                # With every corner even, a skipped cycle cannot turn the triangles over either.
                room = evolve(room, x=room.x - 1, width=room.width + 1)
            if room.width * room.height > largest_area:
                goal = now
                break
            check_state_area(*room.size, "pattern")
            grid = grid.cropped(room.relative_to(area))
            stretch = Stretch(grid, room, now)
            if earlier := cycles.repeated_by(stretch):
                stretch = skip_whole_cycles(earlier, stretch, goal)
            grid, area, now = stretch
            batch = range(now, min(now + length, goal))
            grid = step_with_edges(self.kernel(), radius, self.topology, grid, batch)
            now = batch.stop
            bounds = bounds_in(grid.occupied(), area)
            progress(now)
        return self.cleared(goal)._overlaid(grid.spans(area.x, area.y))


class _OutOfPatienceError(Exception):
    """Raised by HashLife's report when the kernel would be quicker."""


def _impatient(
    report: Callable[[], None], reports_per_batch: int, cost_by_kernel: Callable[[], float]
) -> Callable[[], None]:
    """Return a report for HashLife that also stops it, once it has had its share of the work."""
    reports, cost = count(), cache(cost_by_kernel)

    def counted_report() -> None:
        report()
        batches = next(reports) / reports_per_batch - _FREE_BATCHES
        if batches > 0 and batches > _SHARE_FOR_HASHLIFE * cost():
            raise _OutOfPatienceError

    return counted_report
