"""The run of one soup of a search, on the plane, until it has settled.

`identify` looks at every generation. A search cannot afford that, so `settle` jumps ahead and
tries a quick census whenever the population repeats. Now and then it also tries a full census,
for the rare ash that a quick one cannot explain.
"""

from collections.abc import Callable
from functools import partial

from attrs import frozen

from gol.domain.analysis.census import Census, account_for, census_within, first_accounted_for
from gol.domain.analysis.known_shapes import KnownShapes
from gol.domain.analysis.object_names import Label, label_of
from gol.domain.analysis.quick_census import lay_out, quick_census
from gol.domain.analysis.shapes import Space
from gol.domain.limits import DEFAULT_WATCH_LIMIT, EXPLOSION
from gol.domain.universes.universe import Universe, no_progress

# Ash whose period divides this has the same population after every jump. lifespan.c has it too.
_JUMP = 256
_LAGS = (3, 5, 7, 15)  # Ash with one of these factors in its period repeats in that many jumps.
_JUMPS_PER_FULL_CENSUS = 32
_AGE_PER_WATCH = 32  # The older a soup is, the longer the periods that are looked for.


@frozen
class Settled:
    """What one soup settled into."""

    labels: list[Label]
    """One for each object."""
    lay_out: Callable[[], Census]
    """A function for the objects in their places, which is slow and seldom needed."""
    states: list[Universe]
    """The soup, and its state after each jump. It had settled by the last."""

    def generation(self) -> int:
        """Work out the exact generation at which the soup settled."""
        objects, space = self.lay_out(), Space.of(self.states[0])
        unsettled = (s for s in reversed(self.states[:-1]) if not account_for(objects, s, space))
        last_unsettled = next(unsettled, self.states[0])
        return first_accounted_for(objects, last_unsettled, _JUMP, no_progress)


def settle(soup: Universe, known: KnownShapes) -> Settled | None:
    """Run a soup until it has settled. Return None if it explodes or does not settle in time."""
    states, populations, now = [soup], [soup.population], soup
    while now.generation < DEFAULT_WATCH_LIMIT and populations[-1] <= EXPLOSION:
        now = now.advance(_JUMP)
        states.append(now)
        populations.append(now.population)
        if _has_repeated(populations) and (ash := quick_census(now, known)) is not None:
            labels = [label for cluster in ash.values() for label in cluster.labels]
            return Settled(labels, partial(lay_out, ash, now.generation), states)
        if _is_full_census_due(now.generation, populations):
            watch = now.generation // _AGE_PER_WATCH
            if objects := census_within(now, watch, no_progress):
                space = Space.of(soup)
                return Settled([label_of(obj, space) for obj in objects], objects.copy, states)
    return None


def _has_repeated(populations: list[int]) -> bool:
    """Return whether the latest population repeats an earlier one, which hints at settled ash."""
    if populations[-1] == populations[-2]:
        return True
    # At the longer lags two populations in a row must match, or chance would mislead too often.
    return any(populations[-2:] == populations[-2 - lag : -lag] for lag in _LAGS)


def _is_full_census_due(generation: int, populations: list[int]) -> bool:
    """Return whether it is time for a full census, and the latest population was seen lately."""
    if generation % (_JUMPS_PER_FULL_CENSUS * _JUMP):
        return False
    return populations[-1] in populations[-_JUMPS_PER_FULL_CENSUS:-1]
