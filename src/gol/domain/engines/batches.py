"""Stepping every cell a batch of generations at a time, and skipping whole cycles.

A board has only so many states, so every run ends in a cycle. After each batch that cycle is looked
for, and once it is found, all the whole cycles that remain are skipped.

An infinite universe is stepped as a stretch: a grid just large enough for a batch. A stretch may
also come back in another place, which is how a lone spaceship jumps far ahead without HashLife.
"""

from collections.abc import Callable
from typing import Generic, NamedTuple, TypeVar

from attrs import define, evolve

from gol.domain.cycles import CycleFinder
from gol.domain.geometry import Rect
from gol.domain.rules.rule import Rule
from gol.domain.topology import Topology
from gol.domain.universes.universe import Progress

LONGEST_BATCH = 32
"""The most generations between two checks for a cycle, and between two reports."""

Cells = TypeVar("Cells")
"""A `Grid` or a `StateGrid`."""


class Moment(NamedTuple, Generic[Cells]):
    """A board's cells at one generation."""

    grid: Cells
    generation: int


@define
class Checkpoint(Generic[Cells]):
    """How far the last advance got, so that an interruption loses no work."""

    start: Moment[Cells] | None = None
    reached: Moment[Cells] | None = None

    def resume(self, start: Moment[Cells], goal: int) -> Moment[Cells]:
        """Return the latest moment that is known on the way from `start` to generation `goal`."""
        if self.start == start and self.reached and self.reached.generation <= goal:
            return self.reached
        return start


def advance_in_batches(
    engine: Callable[[Cells, range], Cells],
    rule: Rule,
    start: Moment[Cells],
    goal: int,
    affordable: int,
    checkpoint: Checkpoint[Cells],
    progress: Progress,
) -> Cells:
    """Return the cells at generation `goal`. A batch has at most `affordable` generations."""

    def is_same(earlier: Moment[Cells], later: Moment[Cells]) -> bool:
        return later.grid == earlier.grid and rule.in_step(later.generation - earlier.generation)

    length = max(1, min(affordable, LONGEST_BATCH))
    now = checkpoint.resume(start, goal)
    cycles = CycleFinder(is_same)
    cycles.repeated_by(now)
    while now.generation < goal:
        batch = range(now.generation, min(now.generation + length, goal))
        now = Moment(engine(now.grid, batch), batch.stop)
        if earlier := cycles.repeated_by(now):
            period = now.generation - earlier.generation
            left_over = (goal - now.generation) % period
            now = Moment(now.grid, goal - left_over)
        checkpoint.start, checkpoint.reached = start, now
        progress(now.generation)
    return now.grid


class Stretch(NamedTuple, Generic[Cells]):
    """The part of a universe that holds all its live cells, at one generation."""

    grid: Cells
    area: Rect
    generation: int


def room_for(bounds: Rect, reach: int, topology: Topology) -> Rect:
    """Return the area that cells could reach. If it passes an edge of a tube, it spans the tube."""
    area = bounds.grown(reach + 1, reach + 1)
    extent = topology.extent
    if extent is None or extent.encloses(area):
        return area
    if topology.width:
        return evolve(area, x=extent.x, width=extent.width)
    return evolve(area, y=extent.y, height=extent.height)


def is_repeat(
    rule: Rule, topology: Topology, earlier: Stretch[Cells], later: Stretch[Cells]
) -> bool:
    """Return whether the cells have come back, having moved only where there is no edge to meet."""
    if topology.width and later.area.x != earlier.area.x:
        return False
    if topology.height and later.area.y != earlier.area.y:
        return False
    return later.grid == earlier.grid and rule.in_step(later.generation - earlier.generation)


def skip_whole_cycles(earlier: Stretch[Cells], later: Stretch[Cells], goal: int) -> Stretch[Cells]:
    """Repeat the move from `earlier` to `later` as often as fits before generation `goal`."""
    period = later.generation - earlier.generation
    cycles = (goal - later.generation) // period
    x = later.area.x + cycles * (later.area.x - earlier.area.x)
    y = later.area.y + cycles * (later.area.y - earlier.area.y)
    return Stretch(later.grid, evolve(later.area, x=x, y=y), later.generation + cycles * period)
