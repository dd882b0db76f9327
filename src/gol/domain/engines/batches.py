"""A bounded board is stepped a batch of generations at a time, whatever its cells are like.

A board has only so many states, so every run ends in a cycle. After each batch that cycle is looked
for, and once it is found, all the whole cycles that remain are skipped.
"""

from collections.abc import Callable
from typing import Generic, NamedTuple, TypeVar

from attrs import define

from gol.domain.cycles import CycleFinder
from gol.domain.rules.rule import Rule
from gol.domain.universes.universe import Progress

LONGEST_BATCH = 32
"""A batch is the generations between two checks for a cycle, and between two reports."""

Cells = TypeVar("Cells")
"""The cells are a `Grid` or a `StateGrid`."""


class Moment(NamedTuple, Generic[Cells]):
    """A moment is a board's cells at one generation."""

    grid: Cells
    generation: int


@define
class Checkpoint(Generic[Cells]):
    """A checkpoint records how far the last advance got, so that an interruption loses no work."""

    start: Moment[Cells] | None = None
    reached: Moment[Cells] | None = None

    def record(self, start: Moment[Cells], reached: Moment[Cells]) -> None:
        """Note that an advance from `start` has got as far as `reached`."""
        self.start = start
        self.reached = reached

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

    def is_repeat(earlier: Moment[Cells], later: Moment[Cells]) -> bool:
        return later.grid == earlier.grid and rule.in_step(later.generation - earlier.generation)

    length = max(1, min(affordable, LONGEST_BATCH))
    now = checkpoint.resume(start, goal)
    cycles = CycleFinder(is_repeat)
    cycles.repeated_by(now)
    while now.generation < goal:
        batch = range(now.generation, min(now.generation + length, goal))
        now = Moment(engine(now.grid, batch), batch.stop)
        if earlier := cycles.repeated_by(now):
            period = now.generation - earlier.generation
            left_over = (goal - now.generation) % period
            now = Moment(now.grid, goal - left_over)
        checkpoint.record(start, now)
        progress(now.generation)
    return now.grid
