"""Working out what a pattern is, by watching it.

A pattern in the population is only ever a hint of what to try to prove.
"""

from itertools import islice
from math import lcm

from gol.domain.analysis.census import Census, first_accounted_for, take_census
from gol.domain.analysis.growth import keeps_growing, ships_fired
from gol.domain.analysis.names import code_and_name, count_objects
from gol.domain.analysis.oscillators import split_oscillators
from gol.domain.analysis.periods import population_periods
from gol.domain.analysis.result import Identification, Kind
from gol.domain.analysis.shapes import Space, live_cells
from gol.domain.geometry import EMPTY_RECT, Cell
from gol.domain.limits import DEFAULT_WATCH_LIMIT, EXPLOSION
from gol.domain.rules.rule import in_step
from gol.domain.universe import Progress, Universe, each_generation, no_progress

_LARGEST_WATCHED = 1_000_000
_WIDEST_APGCODE = 100_000
_MOST_CELLS_IN_EXTRA_CENSUS = 200_000
_COLLECTION_WATCHES = (64, 1024)  # Most collections have short periods, and need not wait.
_LONGEST_WATCHED_PERIOD = 4096


def identify(
    start: Universe, limit: int = DEFAULT_WATCH_LIMIT, progress: Progress = no_progress
) -> Identification:
    """Watch up to `limit` generations. What is not established by then is `unknown`."""
    if start.topology.is_twisted:
        return _identify_by_repetition(start, limit, progress)
    populations: list[int] = []
    next_look, space = 0, Space.of(start)
    most_cells = (
        _LARGEST_WATCHED
        if start.topology.board
        else min(_LARGEST_WATCHED, start.population + EXPLOSION)
    )
    for age, now in enumerate(each_generation(start, progress)):
        populations.append(now.population)
        if not now.population:
            return Identification("dies", tuple(populations), settled_at=now.generation)
        if now.population > most_cells:
            return Identification("unknown", tuple(populations), too_large=True)
        if age and (displacement := _displacement(start, now, space)):
            return _periodic(start, populations, displacement, progress)
        if age in _COLLECTION_WATCHES and (found := _collection(start, populations, progress)):
            return found
        if age >= min(next_look, limit):
            next_look = age + max(16, age // 32)
            if found := _explain(start, now, populations, limit, progress):
                return found
        if age >= limit:
            break
    return Identification("unknown", tuple(populations))


def _displacement(start: Universe, now: Universe, space: Space) -> Cell | None:
    if now.population != start.population or not in_step(
        now.rule, now.generation - start.generation
    ):
        return None
    if (
        not any(space.circles)
        and (now.bounds or EMPTY_RECT).size != (start.bounds or EMPTY_RECT).size
    ):
        return None
    return space.displacement(live_cells(start), live_cells(now))


def _periodic(
    start: Universe, populations: list[int], displacement: Cell, progress: Progress
) -> Identification:
    period, space, moves = len(populations) - 1, Space.of(start), any(displacement)
    kind: Kind = "spaceship" if moves else "oscillator" if period > 1 else "still life"
    code = name = None
    if max((start.bounds or EMPTY_RECT).size) <= _WIDEST_APGCODE:
        phases = (live_cells(state) for state in islice(each_generation(start, progress), period))
        code, name = code_and_name(phases, start.generation, moves, space)
    small = period * start.population <= _MOST_CELLS_IN_EXTRA_CENSUS
    objects = take_census(start, period, DEFAULT_WATCH_LIMIT, progress) if small else None
    return Identification(
        kind,
        tuple(populations),
        period,
        displacement,
        apgcode=code,
        name=name,
        census=count_objects(objects or [], space),
    )


def _collection(
    start: Universe, populations: list[int], progress: Progress
) -> Identification | None:
    """Oscillators side by side, if their common period is too long to be watched through."""
    age = len(populations) - 1
    objects = split_oscillators(start, age, progress)
    if not objects or (period := lcm(*(obj.period for obj in objects))) <= _LONGEST_WATCHED_PERIOD:
        return None
    census = count_objects(objects, Space.of(start))
    return Identification("oscillator", tuple(populations), period, (0, 0), census=census)


def _explain(
    start: Universe, now: Universe, populations: list[int], limit: int, progress: Progress
) -> Identification | None:
    hints = list(population_periods(populations))
    if len(populations) > limit and not hints:
        hints = [(2, 0)]  # Out of time: it may have only just settled, into the commonest ash.
    for period, growth in hints:
        if growth and keeps_growing(now, period, growth, progress):
            fires = ships_fired(now, period, lambda _: progress(now.generation))
            return Identification("grows", tuple(populations), period, growth=growth, fires=fires)
        if not growth and (objects := take_census(now, period, limit, progress)):
            settled_at = _settled_at(objects, start, populations, progress)
            if settled_at > start.generation or len({obj.velocity for obj in objects}) > 1:
                return Identification(
                    "settles",
                    tuple(populations[: settled_at - start.generation + 1]),
                    settled_at=settled_at,
                    census=count_objects(objects, Space.of(start)),
                )
    return None


def _settled_at(census: Census, start: Universe, populations: list[int], progress: Progress) -> int:
    """It is no sooner than the last generation whose population the objects do not explain."""
    age = len(populations) - 1
    while age and populations[age - 1] == sum(
        len(t.phase_at(start.generation + age - 1)) for t in census
    ):
        age -= 1
    return first_accounted_for(
        census, start.advance(age, progress), len(populations) - 1 - age, progress
    )


def _identify_by_repetition(start: Universe, limit: int, progress: Progress) -> Identification:
    """On a twisted grid, all that is certain at the edges is that the whole board comes back."""
    populations: list[int] = []
    earlier = start
    for age, now in enumerate(islice(each_generation(start, progress), limit + 1)):
        populations.append(now.population)
        if not now.population:
            return Identification("dies", tuple(populations), settled_at=now.generation)
        if now.population > _LARGEST_WATCHED:
            return Identification("unknown", tuple(populations), too_large=True)
        if age and (now.has_cells_of(start) or now.has_cells_of(earlier)):
            since = start if now.has_cells_of(start) else earlier
            return _repeating(start, now.generation - since.generation, populations, progress)
        if age.bit_count() == 1:  # Brent's cycle detection.
            earlier = now
    return Identification("unknown", tuple(populations))


def _repeating(
    start: Universe, period: int, populations: list[int], progress: Progress
) -> Identification:
    pairs = zip(
        *(each_generation(s, progress) for s in (start, start.advance(period, progress))),
        strict=True,
    )
    ash = next(now for now, later in pairs if now.has_cells_of(later))
    age = ash.generation - start.generation
    inside = (start.topology.board or EMPTY_RECT).grown(-1, -1)
    boxes = (state.bounds or inside for state in islice(each_generation(ash, progress), period))
    is_inside = all(inside.including(box) == inside for box in boxes)
    if not age and is_inside:
        return _periodic(start, populations, (0, 0), progress)
    if not age:
        kind: Kind = "oscillator" if period > 1 else "still life"
        return Identification(kind, tuple(populations), period, (0, 0), crosses_twist=True)
    objects = take_census(ash, period, period, progress) if is_inside else None
    return Identification(
        "settles",
        tuple(populations[: age + 1]),
        settled_at=ash.generation,
        census=count_objects(objects or [], Space.of(start)),
        crosses_twist=not is_inside,
    )
