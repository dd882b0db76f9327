"""Patterns that grow steadily, and the guns among them."""

from collections import Counter

from gol.domain.analysis.census import census_within
from gol.domain.analysis.names import Label, commonest_first, label_of
from gol.domain.analysis.result import CensusEntry
from gol.domain.analysis.shapes import Cells, Space, live_cells
from gol.domain.geometry import EMPTY_RECT, spans_of
from gol.domain.universe import Progress, Universe

_GROWTH_HORIZON, _GROWTH_HORIZON_IN_TUBE = 2**16, 2**13  # A tube has no HashLife.
_TUBE_CROSSINGS = 16
_CROSSINGS = 64  # Steady growth must last until a slow ship could have crossed the pattern.
_WARM_UP = 1024  # For the first ship to be clear of the gun.
_MOST_CELLS_IN_GUN, _MOST_CELLS_IN_VOLLEY = 100_000, 2_000
_MOST_POPULATION_PERIODS = 8  # The population may repeat sooner than the cells do.
_SHIP_WATCH = 96


def keeps_growing(now: Universe, period: int, growth: int, progress: Progress) -> bool:
    if now.topology.board:
        return False
    least = _GROWTH_HORIZON_IN_TUBE if now.topology.extent else _GROWTH_HORIZON
    across = now.topology.width + now.topology.height  # Whatever grows must meet a tube's edges.
    horizon = max(
        least, _CROSSINGS * max((now.bounds or EMPTY_RECT).size), _TUBE_CROSSINGS * across
    )
    later, periods = now, 1
    while later.generation - now.generation < horizon:
        expected = later.population + periods * growth
        later = later.advance(periods * period, lambda _: progress(now.generation))
        if later.population != expected:
            return False
        periods *= 2
    return True


def ships_fired(now: Universe, period: int, progress: Progress) -> tuple[CensusEntry, ...]:
    """What a gun adds in each of its periods; nothing, if this is no gun.

    A period later, a gun is as it was, and each ship has taken the place of the one before it.
    """
    now = now.advance(_WARM_UP, progress)
    if now.population > _MOST_CELLS_IN_GUN:
        return ()
    before, later = live_cells(now), now
    for _ in range(_MOST_POPULATION_PERIODS):
        later = later.advance(period, progress)
        after = live_cells(later)
        strays = _ships(before - after, now, progress)
        if strays is not None and (added := _ships(after - before, later, progress)):
            return commonest_first(added - strays)
    return ()


def _ships(cells: Cells, universe: Universe, progress: Progress) -> Counter[Label] | None:
    """None unless these cells are nothing but spaceships."""
    if not cells:
        return Counter()
    if len(cells) > _MOST_CELLS_IN_VOLLEY:
        return None
    alone = universe.cleared(universe.generation).paste(spans_of(cells))
    objects = census_within(alone, _SHIP_WATCH, progress)
    if not objects or not all(any(obj.displacement) for obj in objects):
        return None
    return Counter(label_of(obj, Space.of(universe)) for obj in objects)
