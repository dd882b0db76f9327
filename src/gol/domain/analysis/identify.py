"""The identification of a pattern, by watching it one generation at a time.

The pattern may die, or come back to its first shape, and either is seen at once. Otherwise its
list of populations is searched now and then for a period. Such a period is only a hint. A level
population must be backed by a census, and a rising one must go on rising far into the future.
"""

from math import lcm

from attrs import evolve

from gol.domain.analysis.census import Census, first_accounted_for, take_census
from gol.domain.analysis.effort import (
    MOST_EFFORT,
    effort_to_step,
    explosion_under,
    most_effort_with_census,
)
from gol.domain.analysis.growth import keeps_growing, ships_fired
from gol.domain.analysis.identification import Identification, periodic_kind
from gol.domain.analysis.known_shapes import KnownShapes
from gol.domain.analysis.linear_growth import growth_of, split_growth
from gol.domain.analysis.measures import measure_collection
from gol.domain.analysis.object_names import code_and_name, count_objects
from gol.domain.analysis.oscillators import split_oscillators
from gol.domain.analysis.periods import next_look, population_periods
from gol.domain.analysis.repetition import displacement_between
from gol.domain.analysis.shapes import Space, first_generations, has_census, size_of, states_by_cell
from gol.domain.cycles import CycleFinder
from gol.domain.geometry import EMPTY_RECT, Cell
from gol.domain.limits import DEFAULT_WATCH_LIMIT
from gol.domain.universes.universe import (
    Progress,
    Universe,
    each_generation,
    lies_within,
    no_progress,
)

_LARGEST_WATCHED = 1_000_000  # A pattern with more live cells than this is given up on.
_WIDEST_APGCODE = 100_000  # A wider or taller pattern gets no apgcode, which would be too long.
_MOST_CELLS_IN_EXTRA_CENSUS = 200_000  # A larger periodic pattern is not split into objects.

# At these ages the pattern is tried as a collection of oscillators. Most pass at the first.
_COLLECTION_WATCHES = (64, 1024)
# A collection with a period up to this is watched to the end anyway, which gives it an apgcode.
_LONGEST_WATCHED_PERIOD = 4096

# A growing pattern of up to this many cells is run on, and split into its guns and puffers.
_MOST_CELLS_SPLIT = 10_000
_TIME_TO_PART, _WATCH_OF_PART = 2048, 4096


def identify(
    start: Universe, limit: int = DEFAULT_WATCH_LIMIT, progress: Progress = no_progress
) -> Identification:
    """Say what a pattern is. Its kind is "unknown" if `limit` generations do not show that."""
    if not has_census(start.rule) or start.topology.is_twisted:
        return _identify_by_repetition(start, limit, progress)
    most_cells = _LARGEST_WATCHED
    if not start.topology.board:
        most_cells = min(most_cells, start.population + explosion_under(start.rule))
    effort_left = most_effort_with_census(start, limit)
    populations: list[int] = []
    look_at = 0
    for age, now in enumerate(each_generation(start, progress)):
        populations.append(now.population)
        if not now.population:
            return Identification("dies", tuple(populations), settled_at=now.generation)
        if now.population > most_cells:
            return Identification("unknown", tuple(populations), most_cells=most_cells)
        if age and (displacement := displacement_between(start, now)) is not None:
            return _periodic(start, populations, displacement, progress)
        if age in _COLLECTION_WATCHES and (found := _collection(start, populations, progress)):
            return found
        if age >= min(look_at, limit):
            look_at = next_look(age)
            if found := _settled_or_growing(start, now, populations, limit, progress):
                return found
        if age >= limit:
            break
        effort_left -= effort_to_step(now)
        if effort_left < 0:
            return Identification("unknown", tuple(populations), too_slow=True)
    return Identification("unknown", tuple(populations))


def _periodic(
    start: Universe, populations: list[int], displacement: Cell, progress: Progress
) -> Identification:
    """Describe a pattern that has just come back to its first shape for the first time."""
    period, space, moves = len(populations) - 1, Space.of(start), any(displacement)
    code = name = objects = None
    if max(size_of(start)) <= _WIDEST_APGCODE:
        phases = map(states_by_cell, first_generations(start, period, progress))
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
            found = _grows(now, populations, period, progress)
            if found.speed:  # What travels is no gun.
                return found
            fires = ships_fired(now, period, lambda _: progress(now.generation))
            return evolve(found, fires=fires)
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


def _grows(
    now: Universe, populations: list[int], period: int, progress: Progress
) -> Identification:
    """Describe steady growth. Ash has no say in the code of a puffer that has left it behind."""

    def stay(_generation: int) -> None:
        progress(now.generation)

    growth = growth_of(now, populations, period, stay)
    parts = [growth]
    is_plain = growth.name or (growth.flight and not growth.flight.moves)
    can_split = has_census(now.rule) and not now.topology.extent
    if can_split and not is_plain and now.population <= _MOST_CELLS_SPLIT:
        parted = now.advance(_TIME_TO_PART, stay)
        split = split_growth(parted, _WATCH_OF_PART, KnownShapes(), stay)
        parts = split.growths if split else parts
    if len(parts) == 1:
        (growth,) = parts
    elif len({part.flight for part in parts}) > 1:
        growth = evolve(growth, flight=None)
    return Identification(
        "grows",
        tuple(populations),
        period,
        name=growth.name,
        gain=populations[-1] - populations[-1 - period],
        growth=growth,
        growing_parts=tuple(parts) if len(parts) > 1 else (),
    )


def _settled_at(census: Census, start: Universe, populations: list[int], progress: Progress) -> int:
    """Return the generation from which the pattern has consisted of these objects."""

    def explains_population(age: int) -> bool:
        return populations[age] == sum(obj.population_at(start.generation + age) for obj in census)

    # Populations are cheap to compare, so they narrow the range in which cells must be compared.
    earliest = latest = len(populations) - 1
    while earliest and explains_population(earliest - 1):
        earliest -= 1
    at_earliest = start.advance(earliest, progress)
    return first_accounted_for(census, at_earliest, latest - earliest, progress)


def _identify_by_repetition(start: Universe, limit: int, progress: Progress) -> Identification:
    """Identify a pattern as a whole, where no census can prove that it has settled.

    The rule may have no census. Or the grid may be twisted, so that an object can come back over an
    edge mirrored or shifted.
    """
    most_cells: int | None = _LARGEST_WATCHED
    if not has_census(start.rule):
        most_cells = (
            None if start.topology.board else start.population + explosion_under(start.rule)
        )
    effort = 0.0

    def spend(more: float) -> None:
        nonlocal effort
        effort += more

    populations: list[int] = []
    look_at = 0
    cycles = CycleFinder[Universe](
        lambda old, now: displacement_between(old, now, spend) is not None
    )
    for age, now in enumerate(first_generations(start, limit + 1, progress)):
        populations.append(now.population)
        if not now.population:
            return Identification("dies", tuple(populations), settled_at=now.generation)
        # The cycle finder would take longer to notice a return to the start.
        if age and (displacement := displacement_between(start, now, spend)) is not None:
            return _periodic_as_whole(start, populations, displacement, progress)
        if earlier := cycles.repeated_by(now):
            period = now.generation - earlier.generation
            return _settled_as_whole(start, period, populations, progress)
        if age >= look_at:
            look_at = next_look(age)
            if found := _growing(now, populations, progress):
                return found
        if most_cells and now.population > most_cells:
            return Identification("unknown", tuple(populations), most_cells=most_cells)
        spend(effort_to_step(now))
        if effort > MOST_EFFORT and age < limit and not has_census(start.rule):
            return Identification("unknown", tuple(populations), too_slow=True)
    return Identification("unknown", tuple(populations))


def _periodic_as_whole(
    start: Universe, populations: list[int], displacement: Cell, progress: Progress
) -> Identification:
    period = len(populations) - 1
    if has_census(start.rule) and _keeps_off_edges(start, period, progress):
        return _periodic(start, populations, displacement, progress)
    kind = periodic_kind(period, any(displacement))
    return Identification(
        kind, tuple(populations), period, displacement, crosses_twist=has_census(start.rule)
    )


def _settled_as_whole(
    start: Universe, period: int, populations: list[int], progress: Progress
) -> Identification:
    """Describe a pattern that has fallen into a cycle of this period."""
    ash, later = start, start.advance(period, progress)
    while displacement_between(ash, later) is None:
        ash, later = ash.advance(1, progress), later.advance(1, progress)
    watched = tuple(populations[: ash.generation - start.generation + 1])
    found = Identification("settles", watched, settled_at=ash.generation)
    if not has_census(start.rule):
        return found
    if not _keeps_off_edges(ash, period, progress):
        return evolve(found, crosses_twist=True)
    objects = take_census(ash, period, period, progress) or []
    return evolve(found, census=count_objects(objects, ash.generation, Space.of(start)))


def _keeps_off_edges(start: Universe, period: int, progress: Progress) -> bool:
    """Return whether a cycle stays where a twist makes no difference, so objects can be named."""
    inside = (start.topology.board or EMPTY_RECT).grown(-1, -1)
    return all(lies_within(now, inside) for now in first_generations(start, period, progress))


def _growing(now: Universe, populations: list[int], progress: Progress) -> Identification | None:
    """Describe steady growth, if the populations hint at it and HashLife bears it out."""
    if now.topology.extent or not now.rule.has_tree:
        return None
    for period, growth in population_periods(populations):
        if growth and keeps_growing(now, period, growth, progress):
            return _grows(now, populations, period, progress)
    return None
