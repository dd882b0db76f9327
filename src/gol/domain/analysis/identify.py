"""Working out what a pattern is, by watching it.

A pattern in the population is only ever a hint of what to try to prove.
"""

from collections import Counter
from itertools import islice

from gol.domain.analysis import apgcode
from gol.domain.analysis.apgcode import common_name
from gol.domain.analysis.census import Census, account_for, take_census
from gol.domain.analysis.periods import population_periods
from gol.domain.analysis.result import CensusEntry, Identification, Kind
from gol.domain.analysis.shapes import Space, live_cells
from gol.domain.geometry import EMPTY_RECT, Cell
from gol.domain.limits import DEFAULT_WATCH_LIMIT
from gol.domain.universe import Progress, Universe, each_generation, no_progress

_MOST_CELLS = 1_000_000
_EXPLOSION = 100_000  # A pattern that gains this many cells unsteadily is given up on.
_WIDEST_APGCODE = 100_000
_MOST_CELLS_IN_EXTRA_CENSUS = 200_000
_GROWTH_HORIZON = 2**16
_CROSSINGS = 64  # Steady growth must last until a slow ship could have crossed the pattern.


def identify(
    start: Universe,
    limit: int = DEFAULT_WATCH_LIMIT,
    progress: Progress = no_progress,
    *,
    with_census: bool = True,
) -> Identification:
    """Watch up to `limit` generations. What is not established by then is `unknown`.

    With `with_census`, a small pattern that is periodic from the start gets a census too.
    """
    populations: list[int] = []
    next_look = 0
    most_cells = _MOST_CELLS if start.extent else min(_MOST_CELLS, start.population + _EXPLOSION)
    for age, now in enumerate(each_generation(start, progress)):
        populations.append(now.population)
        if not now.population:
            return Identification("dies", tuple(populations), settled_at=now.generation)
        if now.population > most_cells:
            return Identification("unknown", tuple(populations), too_large=True)
        if age and (displacement := _displacement(start, now)):
            return _periodic(start, populations, displacement, with_census, progress)
        if age >= min(next_look, limit):
            next_look = age + max(16, age // 32)
            if found := _explain(start, now, populations, limit, progress):
                return found
        if age >= limit:
            break
    return Identification("unknown", tuple(populations))


def _displacement(start: Universe, now: Universe) -> Cell | None:
    if now.population != start.population:
        return None
    if now.edges != "wrap" and (now.bounds or EMPTY_RECT).size != (start.bounds or EMPTY_RECT).size:
        return None
    return Space.of(start).displacement(live_cells(start), live_cells(now))


def _periodic(
    start: Universe, populations: list[int], displacement: Cell, census: bool, progress: Progress
) -> Identification:
    period, space, moves = len(populations) - 1, Space.of(start), any(displacement)
    kind: Kind = "spaceship" if moves else "oscillator" if period > 1 else "still life"
    code = None
    if max((start.bounds or EMPTY_RECT).size) <= _WIDEST_APGCODE:
        phases = (live_cells(state) for state in islice(each_generation(start, progress), period))
        code = apgcode.encode((space.outline(phase)[1] for phase in phases), moves)
    small = period * start.population <= _MOST_CELLS_IN_EXTRA_CENSUS
    objects = (
        take_census(start, period, DEFAULT_WATCH_LIMIT, progress) if census and small else None
    )
    return Identification(
        kind,
        tuple(populations),
        period,
        displacement,
        apgcode=code,
        name=code and common_name(code, start.rule),
        census=_count_objects(objects or [], space),
    )


def _explain(
    start: Universe, now: Universe, populations: list[int], limit: int, progress: Progress
) -> Identification | None:
    hints = list(population_periods(populations))
    if len(populations) > limit and not hints:
        hints = [(2, 0)]  # Out of time: it may have only just settled, into the commonest ash.
    for period, growth in hints:
        if growth and _keeps_growing(now, period, growth, progress):
            return Identification("grows", tuple(populations), period, growth=growth)
        if not growth and (objects := take_census(now, period, limit, progress)):
            settled_at = _settled_at(objects, start, populations, progress)
            if settled_at > start.generation or len({obj.velocity for obj in objects}) > 1:
                return Identification(
                    "settles",
                    tuple(populations[: settled_at - start.generation + 1]),
                    settled_at=settled_at,
                    census=_count_objects(objects, Space.of(start)),
                )
    return None


def _keeps_growing(now: Universe, period: int, growth: int, progress: Progress) -> bool:
    if now.extent:
        return False
    horizon = max(_GROWTH_HORIZON, _CROSSINGS * max((now.bounds or EMPTY_RECT).size))
    later, periods = now, 1
    while later.generation - now.generation < horizon:
        expected = later.population + periods * growth
        later = later.advance(periods * period, lambda _: progress(now.generation))
        if later.population != expected:
            return False
        periods *= 2
    return True


def _settled_at(census: Census, start: Universe, populations: list[int], progress: Progress) -> int:
    """The generation from which the objects, traced back, are all that there is."""
    age = len(populations) - 1
    while age and populations[age - 1] == sum(
        len(t.phase_at(start.generation + age - 1)) for t in census
    ):
        age -= 1
    states = islice(each_generation(start.advance(age, progress), progress), len(populations) - age)
    misses = [state.generation for state in states if not account_for(census, state)]
    return misses[-1] + 1 if misses else start.generation + age


def _count_objects(objects: Census, space: Space) -> tuple[CensusEntry, ...]:
    shapes = Counter(
        (tuple(space.outline(p)[1] for p in t.phases), any(t.displacement)) for t in objects
    )
    codes: Counter[str] = Counter()
    for (phases, moves), count in shapes.items():
        codes[apgcode.encode(phases, moves)] += count
    entries = (CensusEntry(code, common_name(code, space.rule), n) for code, n in codes.items())
    return tuple(sorted(entries, key=lambda t: (-t.count, t.name is None, t.name, t.apgcode)))
