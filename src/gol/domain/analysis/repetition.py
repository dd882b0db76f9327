"""Whether a pattern has come back to an earlier shape, and how far it has moved."""

from collections.abc import Callable
from math import inf

from gol.domain.analysis.effort import effort_to_compare
from gol.domain.analysis.flight import Flight
from gol.domain.analysis.shapes import Space, first_generations, live_cells, size_of, states_by_cell
from gol.domain.geometry import EMPTY_RECT, Cell
from gol.domain.grid import Grid
from gol.domain.universes.universe import Progress, Universe, no_progress

_MOST_STATES_COMPARED = 200_000  # With more states, a larger pattern is not seen to move.


def displacement_between(
    before: Universe, after: Universe, spend: Callable[[int], None] = lambda _: None
) -> Cell | None:
    """Return how far a pattern has moved if it has the same shape and states, or else None.

    `spend` is told the effort, if the cells have to be listed.
    """
    rule, topology = before.rule, before.topology
    if after.population != before.population:
        return None
    if not rule.in_step(after.generation - before.generation):
        return None
    if after.has_cells_of(before):
        return 0, 0
    if topology.is_twisted or (rule.states > 2 and before.population > _MOST_STATES_COMPARED):
        return None
    # The bounds rule out most cases quickly, but they mislead where cells can lie across a seam.
    might_have_moved = after.bounds != before.bounds and size_of(after) == size_of(before)
    if not (might_have_moved or any(topology.circumferences)):
        return None
    if (board := topology.board) and not _might_be_moved(before.window(board), after.window(board)):
        return None
    spend(effort_to_compare(before))
    space = Space.of(before)
    moved = space.displacement(live_cells(before), live_cells(after))
    if moved is None or (rule.is_triangular and sum(moved) % 2):
        return None
    is_same = space.moved_states(states_by_cell(before), *moved) == states_by_cell(after)
    return moved if is_same else None


def _might_be_moved(before: Grid, after: Grid) -> bool:
    """Return whether a board might hold another's cells in a new place, without listing them."""
    if after == before:  # Only the states differ, as those of a circuit's wires do all the time.
        return False
    return sorted(map(int.bit_count, before.rows)) == sorted(map(int.bit_count, after.rows))


def run_until_repeat(
    start: Universe, limit: int, progress: Progress = no_progress, most_cells: float = inf
) -> Flight | None:
    """Return the period and the move of a pattern that repeats within `limit` generations.

    The run ends early if the pattern dies or grows past `most_cells`. Shapes are compared as on
    the plane, so a ship is recognised on its way to a wall, and not across the seam of a torus.
    """
    for age, now in enumerate(first_generations(start, limit + 1, progress)):
        if not 0 < now.population <= most_cells:
            return None
        if not age or now.population != start.population or not start.rule.in_step(age):
            continue
        if now.has_cells_of(start):
            return Flight(age, (0, 0))
        if displacement := _move_on_plane(start, now):
            return Flight(age, displacement)
    return None


def _move_on_plane(start: Universe, now: Universe) -> Cell | None:
    """Return how far the pattern has moved, or None if it has not moved or has another shape."""
    before, after = start.bounds or EMPTY_RECT, now.bounds or EMPTY_RECT
    if before == after or before.size != after.size:
        return None
    dx, dy = after.x - before.x, after.y - before.y
    moved = {(x + dx, y + dy): state for (x, y), state in states_by_cell(start).items()}
    return (dx, dy) if moved == states_by_cell(now) else None
