"""Running a soup on the plane until it has settled, in jumps. `identify` takes single steps."""

from collections.abc import Callable, Iterable

from attrs import frozen

from gol.domain.analysis.census import Census, account_for, census_within, first_accounted_for
from gol.domain.analysis.clusters import KnownShapes, quick_census
from gol.domain.analysis.names import Label, label_of
from gol.domain.analysis.shapes import Space
from gol.domain.limits import DEFAULT_WATCH_LIMIT, EXPLOSION
from gol.domain.universe import Universe, no_progress

_JUMP = 256
_LAGS = (3, 5, 7, 15)  # Ash of period 2^k times one of these repeats in that many jumps.
_FULL_CENSUS_EVERY = 32 * _JUMP
_AGE_PER_WATCH = 32  # The older a soup is, the longer the periods that are looked for.


@frozen
class Settled:
    labels: Iterable[Label]
    lay_out: Callable[[], Census]
    """Gives the objects in their places. That takes time, and only `generation` needs it."""
    states: list[Universe]
    """One for each jump. It had settled by the last."""

    def generation(self) -> int:
        """That at which it settled."""
        objects, space = self.lay_out(), Space.of(self.states[0])
        unsettled = (s for s in reversed(self.states[:-1]) if not account_for(objects, s, space))
        return first_accounted_for(objects, next(unsettled, self.states[0]), _JUMP, no_progress)


def settle(soup: Universe, known: KnownShapes) -> Settled | None:
    """None if it explodes, or is still changing when `identify` would give up."""
    states, populations, now = [soup], [soup.population], soup
    while now.generation < DEFAULT_WATCH_LIMIT and populations[-1] <= EXPLOSION:
        now = now.advance(_JUMP)
        states.append(now)
        populations.append(now.population)
        if _has_repeated(populations) and (ash := quick_census(now, known)):
            return Settled(ash.labels(), ash.lay_out, states)
        is_due = now.generation % _FULL_CENSUS_EVERY == 0 and _is_level(populations)
        if is_due and (
            objects := census_within(now, now.generation // _AGE_PER_WATCH, no_progress)
        ):
            return _settled_into(objects, states)
    return None


def _settled_into(objects: Census, states: list[Universe]) -> Settled:
    space = Space.of(states[0])
    return Settled([label_of(obj, space) for obj in objects], lambda: objects, states)


def _has_repeated(populations: list[int]) -> bool:
    """Only a hint. At the longer lags it takes two in a row, or chance would mislead too often."""
    return populations[-1] == populations[-2] or any(
        populations[-2:] == populations[-2 - lag : -lag] for lag in _LAGS
    )


def _is_level(populations: list[int]) -> bool:
    """Whether the latest was also seen since the last full census."""
    return populations[-1] in populations[-_FULL_CENSUS_EVERY // _JUMP : -1]
