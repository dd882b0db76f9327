"""The run of one soup of a search, on the plane, until it has settled.

`identify` looks at every generation. A search cannot afford that, so `settle` jumps ahead and
tries a quick census whenever the population repeats. Now and then it also tries a full census,
for the rare ash that a quick one cannot explain, and looks for guns and puffers.
"""

from collections.abc import Callable
from functools import partial

from attrs import frozen

from gol.domain.analysis.census import Census, account_for, census_within, first_accounted_for
from gol.domain.analysis.effort import explosion_under
from gol.domain.analysis.known_shapes import KnownShapes
from gol.domain.analysis.linear_growth import split_growth
from gol.domain.analysis.long_periods import census_with_long_periods
from gol.domain.analysis.object_names import Label, label_of
from gol.domain.analysis.quick_census import labels_in, lay_out, quick_census
from gol.domain.analysis.shapes import Space
from gol.domain.limits import DEFAULT_WATCH_LIMIT
from gol.domain.universes.universe import Universe, no_progress

# Ash whose period divides this has the same population after every jump. lifespan.c has it too.
_JUMP = 256
_LAGS = (3, 5, 7, 15)  # Ash with one of these factors in its period repeats in that many jumps.
_JUMPS_PER_FULL_CENSUS = 32
_AGE_PER_WATCH = 32  # The older a soup is, the longer the periods that are looked for.
_EARLY_LOOK = 4 * _JUMP
_DENSE_SHARE = 32  # A soup with this fraction of an explosion's cells gets an early look.
_SWING_OF_ASH = 200  # A population that varies by more must repeat exactly to be taken for ash.
_RECENT = 20  # Jumps. With more, some late ash that the compiled searcher counts would be missed.


@frozen
class Settled:
    """What one soup settled into."""

    labels: list[Label]
    """One for each object."""
    lay_out: Callable[[], Census]
    """A function for the objects in their places, which is slow and seldom needed."""
    snapshots: list[Universe]
    """The soup, and what it was after each jump. It had settled by the last."""
    grows: bool = False
    """Whether there is a gun or a puffer. Such a soup has no lifespan."""

    def generation(self) -> int:
        """Work out the exact generation at which the soup settled."""
        if self.grows:
            return 0
        objects, space = self.lay_out(), Space.of(self.snapshots[0])
        unsettled = (s for s in reversed(self.snapshots[:-1]) if not account_for(objects, s, space))
        last_unsettled = next(unsettled, self.snapshots[0])
        return first_accounted_for(objects, last_unsettled, _JUMP, no_progress)


def settle(soup: Universe, known: KnownShapes) -> Settled | None:
    """Run a soup until it has settled. Return None if it explodes or does not settle in time."""
    snapshots, populations, now = [soup], [soup.population], soup
    next_try = failures = 0
    most_cells = explosion_under(soup.rule)
    while now.generation < DEFAULT_WATCH_LIMIT and populations[-1] <= most_cells:
        now = now.advance(_JUMP)
        snapshots.append(now)
        populations.append(now.population)
        if now.generation >= next_try and (lag := _lag_of_repeat(populations)):
            if (ash := quick_census(now, known)) is not None:
                return Settled(labels_in(ash), partial(lay_out, ash, now.generation), snapshots)
            # Later on, the full censuses find the long periods.
            is_early = len(snapshots) <= _JUMPS_PER_FULL_CENSUS and _repeats(populations, lag, 2)
            if is_early and (found := census_with_long_periods(now, lag * _JUMP, known)):
                objects, labels = found
                return Settled(labels, objects.copy, snapshots)
            # Ash loses nothing by waiting, and a soup that misleads once will do so again.
            next_try = min(now.generation + (_JUMP << failures) // 2, DEFAULT_WATCH_LIMIT)
            failures += 1
        is_due = not now.generation % (_JUMPS_PER_FULL_CENSUS * _JUMP)
        # A dense trail is costly to split, and may pass for an explosion by the first full census.
        is_dense = now.generation == _EARLY_LOOK and now.population > most_cells // _DENSE_SHARE
        may_grow = (is_due or is_dense) and _rises_steadily(populations)
        if may_grow and (with_growth := _labels_with_growth(now, known)):
            return Settled(with_growth, list, [soup], grows=True)
        if is_due and _may_be_periodic(populations):
            watch = now.generation // _AGE_PER_WATCH
            if census := census_within(now, watch, no_progress):
                space = Space.of(soup)
                return Settled([label_of(obj, space) for obj in census], census.copy, snapshots)
    return None


def _lag_of_repeat(populations: list[int]) -> int | None:
    """Return after how many jumps the latest population repeats, which hints at settled ash."""
    if _repeats(populations, 1, 2):
        return 1
    # At the longer lags two populations in a row must match, or chance would mislead too often.
    longer = (lag for lag in _LAGS if _repeats(populations, lag, 2))
    return next(longer, 1 if _repeats(populations, 1, 1) else None)


def _repeats(populations: list[int], lag: int, count: int) -> bool:
    """Return whether the last `count` populations are those of `lag` jumps before."""
    return populations[-count:] == populations[-count - lag : -lag]


def _may_be_periodic(populations: list[int]) -> bool:
    """Return whether a full census is worth its cost. A replicator's populations recur too."""
    if populations[-1] not in populations[-_JUMPS_PER_FULL_CENSUS:-1]:
        return False
    recent = populations[-_RECENT:]
    if max(recent) - min(recent) <= _SWING_OF_ASH:
        return True
    return any(
        _repeats(populations, lag, _RECENT if lag < _JUMPS_PER_FULL_CENSUS else lag)
        for lag in range(1, len(populations) - _RECENT)
    )


def _rises_steadily(populations: list[int]) -> bool:
    """Return whether the later half of the populations lies close to a rising line."""
    half = populations[len(populations) // 2 :]
    rise = half[-1] - half[0]
    line = (half[0] + rise * jump // (len(half) - 1) for jump in range(len(half)))
    return all(4 * abs(real - ideal) < rise for real, ideal in zip(half, line, strict=True))


def _labels_with_growth(now: Universe, known: KnownShapes) -> list[Label] | None:
    """Return a label for each gun or puffer, and for each object that none of them put out."""
    split = split_growth(now, now.generation // 2, known, no_progress)
    if not split:
        return None
    growing = [(growth.code, growth.name) for growth in split.growths]
    if (ash := quick_census(split.rest, known)) is not None:
        return growing + labels_in(ash)
    objects = census_within(split.rest, now.generation // _AGE_PER_WATCH, no_progress)
    return growing + [label_of(obj, Space.of(now)) for obj in objects] if objects else None
