"""Running a soup on the plane until it has settled, in jumps. `identify` takes single steps."""

from bisect import bisect_left
from collections.abc import Callable, Iterable

from attrs import frozen

from gol.domain.analysis.census import Census, account_for, census_within
from gol.domain.analysis.clusters import KnownShapes, quick_census
from gol.domain.analysis.names import Label, label_of
from gol.domain.analysis.shapes import Space
from gol.domain.limits import DEFAULT_WATCH_LIMIT, EXPLOSION
from gol.domain.universe import Universe, no_progress

_JUMP = 256
_LAGS = (1, 3, 5, 7, 15)  # In jumps: the odd factors of the common periods.
_FULL_CENSUS_EVERY, _FULL_WATCH = 32 * _JUMP, 1024


@frozen
class Settled:
    labels: Iterable[Label]
    objects: Callable[[], Census]
    """They take time to lay out, and only `generation` needs them."""
    states: list[Universe]
    """One for each jump. It had settled by the last."""

    def generation(self) -> int:
        """That from which the objects, traced back, are all that there is."""
        objects, space = self.objects(), Space.of(self.states[0])

        def is_settled(state: Universe) -> bool:
            return account_for(objects, state, space)

        before = next((state for state in reversed(self.states) if not is_settled(state)), None)
        if before is None:
            return self.states[0].generation
        age = bisect_left(range(_JUMP), True, key=lambda age: is_settled(before.advance(age)))
        return before.generation + age


def settle(soup: Universe, known: KnownShapes) -> Settled | None:
    """None if it explodes, or is still changing when `identify` would give up."""
    states, populations, now = [soup], [soup.population], soup
    while now.generation < DEFAULT_WATCH_LIMIT and populations[-1] <= EXPLOSION:
        now = now.advance(_JUMP)
        states.append(now)
        populations.append(now.population)
        if _has_repeated(populations) and (ash := quick_census(now, known)):
            return Settled(ash.labels(), ash.objects, states)
        is_due = now.generation % _FULL_CENSUS_EVERY == 0 and _is_level(populations)
        if is_due and (objects := census_within(now, _FULL_WATCH, no_progress)):
            space = Space.of(now)
            labels = [label_of(obj, space) for obj in objects]
            return Settled(labels, objects.copy, states)
    return None


def _has_repeated(populations: list[int]) -> bool:
    return any(populations[-2:] == populations[-2 - lag : -lag] for lag in _LAGS)


def _is_level(populations: list[int]) -> bool:
    """Whether the latest was also seen since the last full census."""
    return populations[-1] in populations[-_FULL_CENSUS_EVERY // _JUMP : -1]
