"""A census of ash with oscillators whose periods are too long for a quick one.

Some rules make the same such oscillator in soup after soup, and a full census of it is slow. So
each is run to its phase with the fewest cells, and its census is remembered by that shape.
"""

from itertools import chain, combinations
from math import lcm

from gol.domain.analysis.census import Census, account_for
from gol.domain.analysis.clusters import LOOSE_REACH, clusters_of, numbered_states
from gol.domain.analysis.known_shapes import KnownShapes, active_among, look_up_oscillator
from gol.domain.analysis.object_names import Label
from gol.domain.analysis.periods import divisors
from gol.domain.analysis.quick_census import Ash, labels_in, lay_out, quick_census
from gol.domain.analysis.shapes import (
    Space,
    first_generations,
    isolated,
    states_by_cell,
)
from gol.domain.analysis.tracks import any_may_meet
from gol.domain.geometry import spans_of
from gol.domain.universes.universe import Universe, no_progress

_LONGEST_PERIOD = 512


def census_with_long_periods(
    now: Universe, time: int, known: KnownShapes
) -> tuple[Census, list[Label]] | None:
    """Return the objects and their labels, or None if they are not shown to be settled.

    An oscillator must be back after `time` generations on its own.
    """
    states = states_by_cell(now)
    active = list(chain(*active_among(clusters_of(states), now, known)))
    parts = []
    for group in clusters_of(active, LOOSE_REACH):
        alone = isolated({cell: states[cell] for cell in group}, now)
        if not (part := _oscillator(alone, time, known)):
            return None
        parts.append(part)
    if not parts or (rest := quick_census(now.paste(spans_of(active), alive=False), known)) is None:
        return None
    parts.append((rest, now.generation))
    census = [obj for ash, generation in parts for obj in lay_out(ash, generation)]
    if any_may_meet([obj.track() for obj in census]):
        return None
    zones = [_zone(ash) for ash, _ in parts]
    if not all(one.isdisjoint(other) for one, other in combinations(zones, 2)):
        # Objects that come near each other may still do no harm, so a whole period is watched.
        cycle = first_generations(now, lcm(*(obj.period for obj in census)) + 1, no_progress)
        if not all(account_for(census, later, Space.of(now)) for later in cycle):
            return None
    return census, [label for ash, _ in parts for label in labels_in(ash)]


def _oscillator(alone: Universe, time: int, known: KnownShapes) -> tuple[Ash, int] | None:
    """Return a pattern that is back after `time` generations as ash, with that ash's generation."""
    rule = alone.rule
    periods = (each for each in divisors(time) if each <= _LONGEST_PERIOD and rule.in_step(each))
    period = next((each for each in periods if alone.advance(each).has_cells_of(alone)), None)
    if not period:
        return None
    cycle = first_generations(alone, period, no_progress)
    phases = (phase for phase in cycle if rule.in_step(phase.generation))
    least = min(phases, key=lambda phase: phase.population)
    states = numbered_states(least)
    cluster = look_up_oscillator(states, period, least, known)
    return ({min(states): cluster}, least.generation) if cluster else None


def _zone(ash: Ash) -> set[int]:
    return {place + cell for place, cluster in ash.items() for cell in cluster.zone}
