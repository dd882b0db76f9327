"""This module works out what a pattern is, by watching it one generation at a time.

The pattern may die, or come back to its first shape, and either is seen at once. Otherwise its
list of populations is searched now and then for a period. Such a period is only a hint. A level
population must be backed by a census, and a rising one must go on rising far into the future.
"""

from math import lcm

from gol.domain.analysis.census import Census, first_accounted_for, take_census
from gol.domain.analysis.growth import keeps_growing, ships_fired
from gol.domain.analysis.measures import measure_collection
from gol.domain.analysis.names import code_and_name, count_objects
from gol.domain.analysis.oscillators import split_oscillators
from gol.domain.analysis.periods import population_periods
from gol.domain.analysis.result import Identification, periodic_kind
from gol.domain.analysis.shapes import Space, first_states, lies_within, live_cells, size_of
from gol.domain.analysis.with_states import identify_with_states
from gol.domain.cycles import CycleFinder
from gol.domain.geometry import EMPTY_RECT, Cell
from gol.domain.limits import DEFAULT_WATCH_LIMIT, EXPLOSION
from gol.domain.rules.rule import BitRule
from gol.domain.universes.universe import Progress, Universe, each_generation, no_progress

_LARGEST_WATCHED = 1_000_000  # A pattern with more live cells than this is given up on.
_WIDEST_APGCODE = 100_000  # A wider or taller pattern gets no apgcode, which would be too long.
_MOST_CELLS_IN_EXTRA_CENSUS = 200_000  # A larger periodic pattern is not split into objects.

# At these ages the pattern is tried as a collection of oscillators. Most pass at the first.
_COLLECTION_WATCHES = (64, 1024)
# A collection with a period up to this is watched to the end anyway, which gives it an apgcode.
_LONGEST_WATCHED_PERIOD = 4096


def identify(
    start: Universe, limit: int = DEFAULT_WATCH_LIMIT, progress: Progress = no_progress
) -> Identification:
    """Say what a pattern is. Its kind is "unknown" if `limit` generations do not show that."""
    if not isinstance(start.rule, BitRule):
        return identify_with_states(start, start.rule, limit, progress)
    if start.topology.is_twisted:
        return _identify_by_repetition(start, limit, progress)
    most_cells = _LARGEST_WATCHED
    if not start.topology.board:
        most_cells = min(most_cells, start.population + EXPLOSION)
    populations: list[int] = []
    next_look, space = 0, Space.of(start)
    for age, now in enumerate(each_generation(start, progress)):
        populations.append(now.population)
        if found := _dead_or_too_large(now, populations, most_cells):
            return found
        if age and (displacement := _displacement(start, now, space)) is not None:
            return _periodic(start, populations, displacement, progress)
        if age in _COLLECTION_WATCHES and (found := _collection(start, populations, progress)):
            return found
        if age >= min(next_look, limit):
            next_look = age + max(16, age // 32)  # A look costs more as the list grows longer.
            if found := _settled_or_growing(start, now, populations, limit, progress):
                return found
        if age >= limit:
            break
    return Identification("unknown", tuple(populations))


def _dead_or_too_large(
    now: Universe, populations: list[int], most_cells: int
) -> Identification | None:
    """Describe a pattern that has died or has too many cells to watch, or else return None."""
    if not now.population:
        return Identification("dies", tuple(populations), settled_at=now.generation)
    if now.population > most_cells:
        return Identification("unknown", tuple(populations), too_large=True)
    return None


def _displacement(start: Universe, now: Universe, space: Space) -> Cell | None:
    """Return how far the pattern has moved if it has its first shape again, or else None."""
    if now.population != start.population:
        return None
    if not now.rule.in_step(now.generation - start.generation):
        return None
    # Comparing sizes is quick, but it misleads where a pattern can lie across a seam.
    if not any(space.circumferences) and size_of(now) != size_of(start):
        return None
    return space.displacement(live_cells(start), live_cells(now))


def _periodic(
    start: Universe, populations: list[int], displacement: Cell, progress: Progress
) -> Identification:
    """Describe a pattern that has just come back to its first shape for the first time."""
    period, space, moves = len(populations) - 1, Space.of(start), any(displacement)
    code = name = objects = None
    if max(size_of(start)) <= _WIDEST_APGCODE:
        phases = map(live_cells, first_states(start, period, progress))
        code, name = code_and_name(phases, start.generation, moves, space)
    if period * start.population <= _MOST_CELLS_IN_EXTRA_CENSUS:
        objects = take_census(start, period, DEFAULT_WATCH_LIMIT, progress)
    return Identification(
        periodic_kind(period, moves),
        tuple(populations),
        period,
        displacement,
        apgcode=code,
        name=name,
        census=count_objects(objects or [], start.generation, space),
    )


def _collection(
    start: Universe, populations: list[int], progress: Progress
) -> Identification | None:
    """Describe oscillators side by side, if their common period is too long to be watched."""
    age = len(populations) - 1
    objects = split_oscillators(start, age, progress)
    if not objects:
        return None
    period = lcm(*(obj.period for obj in objects))
    if period <= _LONGEST_WATCHED_PERIOD:
        return None
    space = Space.of(start)
    return Identification(
        "oscillator",
        tuple(populations),
        period,
        (0, 0),
        census=count_objects(objects, start.generation, space),
        measures=measure_collection(objects, space),
    )


def _settled_or_growing(
    start: Universe, now: Universe, populations: list[int], limit: int, progress: Progress
) -> Identification | None:
    """Test each period that the populations hint at, and describe the first that holds."""
    hints = list(population_periods(populations))
    if len(populations) > limit and not hints:
        # Time is up, but the pattern may have only just settled. Most ash has a period of 2.
        hints = [(2, 0)]
    for period, growth in hints:
        if growth and keeps_growing(now, period, growth, progress):
            fires = ships_fired(now, period, lambda _: progress(now.generation))
            return Identification("grows", tuple(populations), period, growth=growth, fires=fires)
        if not growth and (objects := take_census(now, period, limit, progress)):
            settled_at = _settled_at(objects, start, populations, progress)
            # Objects that were there from the start and move as one are an oscillator or a ship,
            # which the caller will see come back.
            if settled_at > start.generation or len({obj.velocity for obj in objects}) > 1:
                return Identification(
                    "settles",
                    tuple(populations[: settled_at - start.generation + 1]),
                    settled_at=settled_at,
                    census=count_objects(objects, settled_at, Space.of(start)),
                )
    return None


def _settled_at(census: Census, start: Universe, populations: list[int], progress: Progress) -> int:
    """Return the generation from which the pattern has consisted of these objects."""

    def explains_population(age: int) -> bool:
        return populations[age] == sum(obj.population_at(start.generation + age) for obj in census)

    # Populations are cheap to compare, so they narrow the range in which cells must be compared.
    latest = len(populations) - 1
    earliest = latest
    while earliest and explains_population(earliest - 1):
        earliest -= 1
    earliest_state = start.advance(earliest, progress)
    return first_accounted_for(census, earliest_state, latest - earliest, progress)


def _identify_by_repetition(start: Universe, limit: int, progress: Progress) -> Identification:
    """Identify a pattern on a twisted grid, by waiting for the whole board to repeat.

    Nothing less is certain there, because an object may come back over an edge mirrored or shifted.
    """
    populations: list[int] = []
    cycles = CycleFinder[Universe](lambda earlier, later: later.has_cells_of(earlier))
    for age, now in enumerate(first_states(start, limit + 1, progress)):
        populations.append(now.population)
        if found := _dead_or_too_large(now, populations, _LARGEST_WATCHED):
            return found
        if age and now.has_cells_of(start):  # The cycle finder would take longer to notice this.
            return _repeating(start, age, populations, progress)
        if earlier := cycles.repeated_by(now):
            return _repeating(start, now.generation - earlier.generation, populations, progress)
    return Identification("unknown", tuple(populations))


def _repeating(
    start: Universe, period: int, populations: list[int], progress: Progress
) -> Identification:
    """Describe a pattern on a twisted grid whose board ends up repeating with this period.

    Objects are named only if they keep off the edges, where the twist makes no difference.
    """
    ash = _first_state_of_cycle(start, period, progress)
    age = ash.generation - start.generation
    inside = (start.topology.board or EMPTY_RECT).grown(-1, -1)
    is_inside = all(lies_within(state, inside) for state in first_states(ash, period, progress))
    if not age and is_inside:
        return _periodic(start, populations, (0, 0), progress)
    if not age:
        kind = periodic_kind(period, moves=False)
        return Identification(kind, tuple(populations), period, (0, 0), crosses_twist=True)
    objects = take_census(ash, period, period, progress) if is_inside else None
    return Identification(
        "settles",
        tuple(populations[: age + 1]),
        settled_at=ash.generation,
        census=count_objects(objects or [], ash.generation, Space.of(start)),
        crosses_twist=not is_inside,
    )


def _first_state_of_cycle(start: Universe, period: int, progress: Progress) -> Universe:
    """Return the first state of a run that comes again one period later."""
    now, later = start, start.advance(period, progress)
    while not now.has_cells_of(later):
        now, later = now.advance(1, progress), later.advance(1, progress)
    return now
