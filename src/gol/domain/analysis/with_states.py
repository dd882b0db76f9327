"""This module works out what a pattern is under a rule with more states or a longer reach.

Objects are not told apart under such a rule, so only the pattern as a whole is judged. It may die,
come back to its first shape, fall into a cycle later, or grow steadily.
"""

from gol.domain.analysis.growth import keeps_growing
from gol.domain.analysis.measures import states_by_cell
from gol.domain.analysis.periods import population_periods
from gol.domain.analysis.result import Identification, periodic_kind
from gol.domain.analysis.shapes import Space, first_states, live_cells, size_of
from gol.domain.cycles import CycleFinder
from gol.domain.geometry import Cell
from gol.domain.rules.life_like import CONWAY
from gol.domain.rules.rule import Rule
from gol.domain.universes.universe import Progress, Universe

_EXPLOSION = 20_000  # Most of these rules explode, so watching stops sooner than it does in Life.
_MOST_CELLS_WATCHED = 10**8  # Watching also stops when the populations add up to this.
_MOST_CELLS_COMPARED = 200_000  # A larger pattern is recognised only in its own place.


def identify_with_states(
    start: Universe, rule: Rule, limit: int, progress: Progress
) -> Identification:
    """Say what a pattern is. Its kind is "unknown" if `limit` generations do not show that."""
    populations: list[int] = []
    cells_watched, next_look = 0, 0
    cycles = CycleFinder[Universe](lambda a, b: _displacement(a, b, rule) is not None)
    for age, now in enumerate(first_states(start, limit + 1, progress)):
        populations.append(now.population)
        cells_watched += now.population
        if not now.population:
            return Identification("dies", tuple(populations), settled_at=now.generation)
        if age and (moved := _displacement(start, now, rule)) is not None:
            return Identification(periodic_kind(age, any(moved)), tuple(populations), age, moved)
        if earlier := cycles.repeated_by(now):
            lead_in = _lead_in(start, now.generation - earlier.generation, rule, progress)
            watched = tuple(populations[: lead_in + 1])
            return Identification("settles", watched, settled_at=start.generation + lead_in)
        if age >= next_look:
            next_look = age + max(16, age // 32)  # A look costs more as the list grows longer.
            if found := _growing(now, rule, populations, progress):
                return found
        has_exploded = not now.topology.board and now.population > start.population + _EXPLOSION
        if has_exploded or cells_watched > _MOST_CELLS_WATCHED:
            return Identification("unknown", tuple(populations), too_large=has_exploded)
    return Identification("unknown", tuple(populations))


def _displacement(before: Universe, after: Universe, rule: Rule) -> Cell | None:
    """Return how far the pattern has moved if it has the same shape and states, or else None."""
    if after.population != before.population:
        return None
    if after.has_cells_of(before):
        return 0, 0
    topology = before.topology
    if topology.is_twisted or before.population > _MOST_CELLS_COMPARED:
        return None
    space = Space(CONWAY, topology)  # Only its grid is used, so any rule will do.
    # The bounds rule out most cases quickly, but they mislead where cells can lie across a seam.
    might_have_moved = after.bounds != before.bounds and size_of(after) == size_of(before)
    if not (might_have_moved or any(space.circumferences)):
        return None
    if (board := topology.board) and after.window(board) == before.window(board):
        return None  # The same cells have other states, as a circuit's wires do all the time.
    moved = space.displacement(live_cells(before), live_cells(after))
    if moved is None or (rule.is_triangular and sum(moved) % 2):
        return None
    old, new = states_by_cell(before), states_by_cell(after)
    return moved if dict(zip(space.moved(old, *moved), old.values(), strict=True)) == new else None


def _lead_in(start: Universe, period: int, rule: Rule, progress: Progress) -> int:
    """Return how many generations a pattern takes to reach its cycle, which has this period."""
    now, later = start, start.advance(period, progress)
    while _displacement(now, later, rule) is None:
        now, later = now.advance(1, progress), later.advance(1, progress)
    return now.generation - start.generation


def _growing(
    now: Universe, rule: Rule, populations: list[int], progress: Progress
) -> Identification | None:
    """Describe steady growth, if the populations hint at it and HashLife bears it out."""
    if rule.radius > 1 or rule.tree is None or now.topology.extent:
        return None
    for period, growth in population_periods(populations):
        if growth and keeps_growing(now, period, growth, progress):
            return Identification("grows", tuple(populations), period, growth=growth)
    return None
