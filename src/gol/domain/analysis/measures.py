"""The heat, the mod, the rotor and the stator of an oscillator or a spaceship.

The rotor is the cells that change at some time, and the stator is those that are always alive:

    . r .      A blinker has a rotor of 4 cells (r) and a stator of 1 (s).
    r s r      All 4 change in every generation, so its heat is 4.
    . r .      It is back, turned, after 1 generation, so its mod is 1.
"""

from collections.abc import Iterable, Iterator
from itertools import pairwise, starmap

from gol.domain.analysis.census import Census
from gol.domain.analysis.identification import Identification, Measures
from gol.domain.analysis.shapes import (
    Space,
    States,
    first_generations,
    live_cells,
    states_by_cell,
    turned_states,
)
from gol.domain.geometry import Cell, Size, box_around
from gol.domain.rules.symmetry import Symmetry
from gol.domain.universes.universe import Progress, Universe

_MOST_CELLS_MEASURED = 10_000_000  # Summed over the generations of a period.


def measure(start: Universe, found: Identification, progress: Progress) -> Measures:
    """Measure a pattern that has been watched for one period, if it is an oscillator or a ship."""
    if found.kind not in ("oscillator", "spaceship") or not found.period:
        return Measures()
    if sum(found.populations) > _MOST_CELLS_MEASURED:
        return Measures()
    rotor: set[Cell] = set()
    changes = 0
    phases = map(states_by_cell, first_generations(start, found.period + 1, progress))
    for before, after in pairwise(phases):
        changed = _changed(before, after)
        changes += len(changed)
        if found.kind == "oscillator":
            rotor |= changed
    heat = changes / found.period
    space = Space.of(start)
    # Cells that reach a twisted edge have no one shape, and so no apgcode, mod or box.
    has_shape = not start.topology.is_twisted or found.apgcode is not None
    mod = _mod(start, found.period, space, progress) if has_shape else None
    if found.kind == "spaceship":
        return Measures(heat, mod)
    cells = live_cells(start)
    box = _box(cells | rotor, space) if has_shape else None
    return Measures(heat, mod, box, len(rotor), len(cells - rotor))


def measure_collection(objects: Census, space: Space) -> Measures:
    """Measure oscillators side by side, whose common period is too long to look for a mod in."""
    heat = 0.0
    visited: set[Cell] = set()
    stator: set[Cell] = set()
    for obj in objects:
        changes = list(starmap(_changed, pairwise([*obj.phases, obj.phases[0]])))
        heat += sum(map(len, changes)) / obj.period
        visited.update(*obj.phases)
        stator.update(set(obj.phases[0]).difference(*changes))
    return Measures(heat, None, _box(visited, space), len(visited - stator), len(stator))


def _changed(before: States, after: States) -> set[Cell]:
    return {cell for cell, _ in before.items() ^ after.items()}


def _box(cells: Iterable[Cell], space: Space) -> Size:
    """Return the width and the height of some cells, which may lie across a seam."""
    _, shape = space.outline(frozenset(cells))
    return box_around(shape).size


def _mod(start: Universe, period: int, space: Space, progress: Progress) -> int | None:
    """Return how soon a pattern is back in any orientation, or None if no symmetries are known."""
    symmetries = start.rule.symmetries
    if not symmetries:
        return None
    first = _shape(states_by_cell(start), space)
    for age in range(1, period // 2 + 1):
        if period % age or not start.rule.in_step(age):  # The mod always divides the period.
            continue
        later = start.advance(age, progress)
        if later.population != start.population:
            continue
        if _shape(states_by_cell(later), space) in _orientations(first, symmetries, space):
            return age
    return period


def _orientations(shape: States, symmetries: Iterable[Symmetry], space: Space) -> Iterator[States]:
    """Yield the shape in each orientation, except those in which it is too long for a torus."""
    for symmetry in symmetries:
        turned = turned_states(shape, symmetry)
        axes = zip(zip(*turned, strict=True), space.circumferences, strict=True)
        if all(not around or max(places) - min(places) < around for places, around in axes):
            yield _shape(space.moved_states(turned, 0, 0), space)


def _shape(states: States, space: Space) -> States:
    """Return the cells with their states, as measured from their top left corner."""
    return space.state_outline(states)[1]
