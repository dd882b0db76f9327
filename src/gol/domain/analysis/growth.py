"""The test for steady growth, and the ships that a gun fires."""

from collections import Counter

from gol.domain.analysis.census import census_within
from gol.domain.analysis.identification import CensusEntry
from gol.domain.analysis.object_names import Label, commonest_first, label_of
from gol.domain.analysis.shapes import Space, States, isolated, size_of, states_by_cell
from gol.domain.universes.universe import Progress, Universe

# Growth must last for at least this many generations. A tube has no HashLife, so it gets fewer.
_HORIZON = 2**16
_HORIZON_IN_TUBE = 2**13
# It must also last until a slow ship could have crossed the pattern, or the width of a tube.
_GENERATIONS_PER_CELL = 64
_GENERATIONS_PER_CELL_OF_TUBE = 16

_WARM_UP = 1024  # Generations for a gun's first ship to get clear of it.
_MOST_CELLS_IN_GUN = 100_000
_MOST_CELLS_IN_VOLLEY = 2_000  # A volley is the ships that a gun fires in one period.
_MOST_POPULATION_PERIODS = 8  # The population may repeat sooner than the cells do.
_SHIP_WATCH = 96  # A volley has this many generations to show its period.


def keeps_growing(now: Universe, period: int, growth: int, progress: Progress) -> bool:
    """Return whether the pattern still gains `growth` cells a period far into the future.

    The population is checked after jumps that double in length, so this is evidence and no proof.
    """
    if now.topology.board:
        return False
    end = now.generation + _horizon(now)
    later, periods = now, 1
    while later.generation < end:
        expected = later.population + periods * growth
        later = later.advance(periods * period, lambda _: progress(now.generation))
        if later.population != expected:
            return False
        periods *= 2
    return True


def _horizon(now: Universe) -> int:
    """Return how many generations a pattern's growth must last in order to be believed."""
    tube_width = now.topology.width + now.topology.height  # An infinite side is 0.
    return max(
        _HORIZON_IN_TUBE if tube_width else _HORIZON,
        _GENERATIONS_PER_CELL * max(size_of(now)),
        _GENERATIONS_PER_CELL_OF_TUBE * tube_width,
    )


def ships_fired(now: Universe, period: int, progress: Progress) -> tuple[CensusEntry, ...]:
    """Count the ships that a gun adds in each of its periods. There are none if it is no gun.

    A period later, a gun is as it was, and each ship has taken the place of the one before it.
    So the cells that have appeared are the new ships, once ships that only moved are taken off.
    """
    now = now.advance(_WARM_UP, progress)
    if now.population > _MOST_CELLS_IN_GUN:
        return ()
    before, later = states_by_cell(now), now
    for _ in range(_MOST_POPULATION_PERIODS):
        later = later.advance(period, progress)
        after = states_by_cell(later)
        gone = _count_ships(dict(before.items() - after.items()), now, progress)
        new = dict(after.items() - before.items())
        if gone is not None and (added := _count_ships(new, later, progress)):
            return commonest_first(added - gone)
    return ()


def _count_ships(cells: States, universe: Universe, progress: Progress) -> Counter[Label] | None:
    """Count the spaceships that these cells form, or return None if they form anything else."""
    if not cells:
        return Counter()
    if len(cells) > _MOST_CELLS_IN_VOLLEY:
        return None
    objects = census_within(isolated(cells, universe), _SHIP_WATCH, progress)
    if not objects or not all(obj.moves for obj in objects):
        return None
    return Counter(label_of(obj, Space.of(universe)) for obj in objects)
