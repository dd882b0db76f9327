"""Working out what a pattern is, by watching it.

A pattern in the population is only ever a hint of what to try to prove.
"""

from collections import Counter
from collections.abc import Sequence
from itertools import islice

from gol.domain import apgcode
from gol.domain.census import Thing, add_up_to, take_census
from gol.domain.geometry import NOWHERE, Cell
from gol.domain.identification import Identification, Kind, Tally
from gol.domain.limits import DEFAULT_PATIENCE
from gol.domain.names import common_name
from gol.domain.space import Space, live_cells
from gol.domain.trends import trends
from gol.domain.universe import Progress, Universe, each_generation, unwatched

_MOST_CELLS = 1_000_000
_EXPLOSION = 100_000  # A pattern that gains this many cells unsteadily is given up on.
_WIDEST_APGCODE = 100_000
_MOST_CELLS_IN_EXTRA_CENSUS = 200_000
_GROWTH_HORIZON = 2**16
_CROSSINGS = 64  # Steady growth must last until a slow ship could have crossed the pattern.


def identify(
    start: Universe,
    patience: int = DEFAULT_PATIENCE,
    progress: Progress = unwatched,
    *,
    itemise: bool = True,
) -> Identification:
    """Watch up to `patience` generations. What is not established by then is `unknown`.

    With `itemise`, a small pattern that is periodic from the start gets a census too.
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
            return _periodic(start, populations, displacement, itemise, progress)
        if age >= min(next_look, patience):
            next_look = age + max(16, age // 32)
            if found := _explain(start, now, populations, patience, progress):
                return found
        if age >= patience:
            break
    return Identification("unknown", tuple(populations))


def _displacement(start: Universe, now: Universe) -> Cell | None:
    if now.population != start.population:
        return None
    if now.edges != "wrap" and (now.bounds or NOWHERE).size != (start.bounds or NOWHERE).size:
        return None
    return Space.of(start).displacement(live_cells(start), live_cells(now))


def _periodic(
    start: Universe, populations: list[int], displacement: Cell, itemise: bool, progress: Progress
) -> Identification:
    period, space, moves = len(populations) - 1, Space.of(start), any(displacement)
    kind: Kind = "spaceship" if moves else "oscillator" if period > 1 else "still life"
    code = None
    if max((start.bounds or NOWHERE).size) <= _WIDEST_APGCODE:
        phases = (live_cells(state) for state in islice(each_generation(start, progress), period))
        code = apgcode.encode((space.outline(phase)[1] for phase in phases), moves)
    small = period * start.population <= _MOST_CELLS_IN_EXTRA_CENSUS
    things = take_census(start, period, DEFAULT_PATIENCE, progress) if itemise and small else None
    return Identification(
        kind,
        tuple(populations),
        period,
        displacement,
        apgcode=code,
        name=code and common_name(code, start.rule),
        census=_tally(things or [], space),
    )


def _explain(
    start: Universe, now: Universe, populations: list[int], patience: int, progress: Progress
) -> Identification | None:
    hints = list(trends(populations))
    if len(populations) > patience and not hints:
        hints = [(2, 0)]  # Out of time: it may have only just settled, into the commonest ash.
    for period, growth in hints:
        if growth and _keeps_growing(now, period, growth, progress):
            return Identification("grows", tuple(populations), period, growth=growth)
        if not growth and (things := take_census(now, period, patience, progress)):
            settled_at = _settled_at(things, start, populations, progress)
            if settled_at > start.generation or len({thing.velocity for thing in things}) > 1:
                return Identification(
                    "settles",
                    tuple(populations[: settled_at - start.generation + 1]),
                    settled_at=settled_at,
                    census=_tally(things, Space.of(start)),
                )
    return None


def _keeps_growing(now: Universe, period: int, growth: int, progress: Progress) -> bool:
    if now.extent:
        return False
    horizon = max(_GROWTH_HORIZON, _CROSSINGS * max((now.bounds or NOWHERE).size))
    later, periods = now, 1
    while later.generation - now.generation < horizon:
        expected = later.population + periods * growth
        later = later.advance(periods * period, lambda _: progress(now.generation))
        if later.population != expected:
            return False
        periods *= 2
    return True


def _settled_at(
    things: list[Thing], start: Universe, populations: Sequence[int], progress: Progress
) -> int:
    """The generation from which the things, traced back, are all that there is."""
    age = len(populations) - 1
    while age and populations[age - 1] == sum(
        len(t.phase_at(start.generation + age - 1)) for t in things
    ):
        age -= 1
    states = islice(each_generation(start.advance(age, progress), progress), len(populations) - age)
    misses = [state.generation for state in states if not add_up_to(things, state)]
    return misses[-1] + 1 if misses else start.generation + age


def _tally(things: list[Thing], space: Space) -> tuple[Tally, ...]:
    shapes = Counter(
        (tuple(space.outline(p)[1] for p in t.phases), any(t.displacement)) for t in things
    )
    codes: Counter[str] = Counter()
    for (phases, moves), copies in shapes.items():
        codes[apgcode.encode(phases, moves)] += copies
    tallies = (Tally(code, common_name(code, space.rule), copies) for code, copies in codes.items())
    return tuple(sorted(tallies, key=lambda t: (-t.copies, t.name is None, t.name, t.apgcode)))
