"""A census of ash with oscillators whose periods are too long for a quick one.

Some rules make the same such oscillator in soup after soup, and a full census of it is slow. So
each is run to its phase with the fewest cells, and its census is remembered by that shape.
"""

from itertools import chain, combinations
from math import lcm

from attrs import evolve

from gol.domain.analysis.census import Census, account_for, take_census
from gol.domain.analysis.clusters import clusters_of, number_of
from gol.domain.analysis.known_shapes import KnownShapes
from gol.domain.analysis.linear_growth import active_among
from gol.domain.analysis.object_names import Label, label_of
from gol.domain.analysis.periods import divisors
from gol.domain.analysis.quick_census import lay_out, quick_census
from gol.domain.analysis.shapes import (
    Space,
    box_around,
    first_generations,
    isolated,
    states_by_cell,
)
from gol.domain.analysis.tracks import any_may_meet
from gol.domain.geometry import Cell, spans_of
from gol.domain.rules.rule import Rule
from gol.domain.rules.symmetry import Symmetry, inverse, turned_cells
from gol.domain.rules.tables import OFFSETS
from gol.domain.universes.universe import Universe, no_progress

_LOOSE_REACH = 8  # An oscillator may come apart in some of its phases.
_LONGEST_PERIOD = 512
_MOST_REMEMBERED = 64

_Shape = tuple[tuple[Cell, int], ...]
"""Cells and their states, in order, as measured from the corner of their bounds."""
_Labelled = tuple[Census, list[Label]]

_remembered: dict[tuple[Rule, _Shape], _Labelled] = {}


def census_with_long_periods(now: Universe, time: int, known: KnownShapes) -> _Labelled | None:
    """Return the objects and their labels, or None if they are not shown to be settled.

    An oscillator must be back after `time` generations on its own.
    """
    states = states_by_cell(now)
    active = list(chain(*active_among(clusters_of(states), now, known)))
    parts = []
    for group in clusters_of(active, _LOOSE_REACH):
        alone = isolated({cell: states[cell] for cell in group}, now)
        if not (part := _oscillator(alone, time)):
            return None
        parts.append(part)
    if not parts or (ash := quick_census(now.paste(spans_of(active), alive=False), known)) is None:
        return None
    zones = [_zone(objects) for objects, _ in parts]
    zones.append({place + cell for place, cluster in ash.items() for cell in cluster.zone})
    parts.append((lay_out(ash, now.generation), [x for each in ash.values() for x in each.labels]))
    census = [obj for objects, _ in parts for obj in objects]
    if any_may_meet([obj.track() for obj in census]):
        return None
    if not all(one.isdisjoint(other) for one, other in combinations(zones, 2)):
        # Objects that come near each other may still do no harm, so a whole period is watched.
        cycle = first_generations(now, lcm(*(obj.period for obj in census)) + 1, no_progress)
        if not all(account_for(census, state, Space.of(now)) for state in cycle):
            return None
    return census, [label for _, labels in parts for label in labels]


def _oscillator(alone: Universe, time: int) -> _Labelled | None:
    """Return the objects of a pattern that is back after `time` generations."""
    rule = alone.rule
    periods = (each for each in divisors(time) if each <= _LONGEST_PERIOD and rule.in_step(each))
    period = next((each for each in periods if alone.advance(each).has_cells_of(alone)), None)
    if not period:
        return None
    phases = (
        each
        for each in first_generations(alone, period, no_progress)
        if rule.in_step(each.generation)
    )
    least = min(phases, key=lambda phase: phase.population)
    views = ((*_turned(least, symmetry), symmetry) for symmetry in rule.symmetries)
    shape, (x, y), symmetry = min(views, key=lambda view: view[0])
    if (rule, shape) not in _remembered:
        if not (found := take_census(least, period, period, no_progress)):
            return None
        if len(_remembered) >= _MOST_REMEMBERED:
            _remembered.popitem()
        space = Space.of(alone)
        upright = [
            obj.starting_at(least.generation, space).turned(symmetry).moved(-x, -y) for obj in found
        ]
        _remembered[rule, shape] = upright, [label_of(obj, space) for obj in found]
    objects, labels = _remembered[rule, shape]
    placed = (obj.moved(x, y).turned(inverse(symmetry)) for obj in objects)
    return [evolve(obj, since=least.generation) for obj in placed], labels


def _turned(universe: Universe, symmetry: Symmetry) -> tuple[_Shape, Cell]:
    """Return the shape of a universe when it is turned, and the corner where that lies."""
    states = states_by_cell(universe)
    cells = turned_cells(states, symmetry)
    box = box_around(cells)
    shape = ((x - box.x, y - box.y) for x, y in cells)
    return tuple(sorted(zip(shape, states.values(), strict=True))), (box.x, box.y)


def _zone(objects: Census) -> set[int]:
    """Return every cell that the objects ever occupy or touch, as numbers."""
    cells = set(chain.from_iterable(phase for obj in objects for phase in obj.phases))
    steps = list(map(number_of, OFFSETS))
    return {cell + step for cell in map(number_of, cells) for step in steps}
