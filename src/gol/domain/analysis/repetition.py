"""This module runs a pattern until it has its first shape again."""

from math import inf

from attrs import frozen

from gol.domain.analysis.shapes import first_states, live_cells, shape_of
from gol.domain.geometry import EMPTY_RECT, Cell
from gol.domain.universes.universe import Progress, Universe, no_progress


@frozen
class Repeat:
    """A pattern has its shape again after `period` generations, moved by `displacement`."""

    period: int
    displacement: Cell

    @property
    def moves(self) -> bool:
        """This is true of a spaceship, and false of a still life or an oscillator."""
        return any(self.displacement)


def run_until_repeat(
    start: Universe, limit: int, progress: Progress = no_progress, most_cells: float = inf
) -> Repeat | None:
    """Return the first repeat of a pattern within `limit` generations, or None if there is none.

    The run ends early if the pattern dies or grows past `most_cells`. Shapes are compared as on
    the plane, so a ship is not recognised while it lies across the seam of a torus.
    """
    for age, now in enumerate(first_states(start, limit + 1, progress)):
        if not 0 < now.population <= most_cells:
            return None
        if not age or now.population != start.population or not start.rule.in_step(age):
            continue
        if now.has_cells_of(start):
            return Repeat(age, (0, 0))
        if displacement := _displacement(start, now):
            return Repeat(age, displacement)
    return None


def _displacement(start: Universe, now: Universe) -> Cell | None:
    """Return how far the pattern has moved, or None if it has not moved or has another shape."""
    before, after = start.bounds or EMPTY_RECT, now.bounds or EMPTY_RECT
    if before == after or before.size != after.size:
        return None
    if shape_of(live_cells(start)) != shape_of(live_cells(now)):
        return None
    return after.x - before.x, after.y - before.y
