"""The census: the objects that settled cells are made of, with proof that they stay that way.

A population that repeats is not enough, because a glider may still be on its way to a block:

    . O . . . . . .
    . . O . . . . .      The population is 9 in every generation,
    O O O . . . . .      until the two collide.
    . . . . . . O O
    . . . . . . O O

So `take_census` runs the cells for a while, and then takes four steps:

1. It splits the cells into parts that would evolve just the same alone (`separation.py`).
2. It finds the period and the displacement of each part, which makes the part a `CensusObject`.
3. It checks that those objects, traced back, were all that there was from the start.
4. It shows that objects of different velocities will never meet (`tracks.py`).

If a step fails there is no census, and the caller may try again at a later generation.
"""

from bisect import bisect_left
from collections.abc import Sequence
from fractions import Fraction
from functools import partial
from itertools import chain
from math import gcd, lcm

from attrs import frozen

from gol.domain.analysis.clusters import REACH
from gol.domain.analysis.periods import population_periods
from gol.domain.analysis.separation import separate, spark_lifetime
from gol.domain.analysis.shapes import (
    Space,
    States,
    first_generations,
    states_by_cell,
    turned_states,
)
from gol.domain.analysis.tracks import Track, any_may_meet
from gol.domain.geometry import Cell, Rect, box_around
from gol.domain.rules.symmetry import Symmetry, turned_cells
from gol.domain.universes.universe import Progress, Universe

_SHORTEST_WATCH = 4  # A glider's population has period 1, but its cells need four generations.
_MOST_CELLS_WATCHED = 4_000_000  # Summed over the generations that are kept.


@frozen
class CensusObject:
    """A still life, an oscillator or a spaceship, at a place on the grid."""

    phases: tuple[States, ...]
    """Its cells in each generation of one period."""
    displacement: Cell
    """How far it moves in one period."""
    since: int
    """The generation of its first phase."""

    @property
    def period(self) -> int:
        return len(self.phases)

    @property
    def moves(self) -> bool:
        return any(self.displacement)

    @property
    def velocity(self) -> tuple[Fraction, Fraction]:
        """Cells a generation, across and down."""
        dx, dy = self.displacement
        return Fraction(dx, self.period), Fraction(dy, self.period)

    def population_at(self, generation: int) -> int:
        """Return how many cells the object has at a generation, which may be before `since`."""
        return len(self.phases[(generation - self.since) % self.period])

    def cells_at(self, generation: int, space: Space) -> States:
        """Return the object's cells at a generation, which may be before `since`."""
        periods, phase = divmod(generation - self.since, self.period)
        dx, dy = self.displacement
        return space.moved_states(self.phases[phase], periods * dx, periods * dy)

    def place_at(self, generation: int, space: Space) -> Cell:
        """Return the top left corner of the object at a generation, even if it is across a seam."""
        corner, _ = space.outline(self.cells_at(generation, space))
        return corner

    def starting_at(self, generation: int, space: Space) -> "CensusObject":
        """Return the same object, described by the period that starts at this generation."""
        generations = range(generation, generation + self.period)
        phases = tuple(self.cells_at(each, space) for each in generations)
        return CensusObject(phases, self.displacement, generation)

    def moved(self, dx: int, dy: int) -> "CensusObject":
        phases = (
            {(x + dx, y + dy): state for (x, y), state in phase.items()} for phase in self.phases
        )
        return CensusObject(tuple(phases), self.displacement, self.since)

    def turned(self, symmetry: Symmetry) -> "CensusObject":
        (displacement,) = turned_cells([self.displacement], symmetry)
        phases = (turned_states(phase, symmetry) for phase in self.phases)
        return CensusObject(tuple(phases), displacement, self.since)

    def track(self) -> Track:
        """Return a box around all the phases, with a margin of one period's move and a cell."""
        dx, dy = self.displacement
        visited = set(chain(*self.phases))  # The phases of a large oscillator share most cells.
        box = box_around(visited).grown(abs(dx) + REACH // 2, abs(dy) + REACH // 2)
        return Track(box.x, box.y, box.right, box.bottom, dx, dy, self.period)


Census = list[CensusObject]


def take_census(
    universe: Universe,
    period: int,
    limit: int,
    progress: Progress,
    least_watch: int = _SHORTEST_WATCH,
) -> Census | None:
    """Return the objects that a universe consists of from now on, or None if that is not proved.

    `period` is the period of the population. `limit` is how many generations a proof on a torus
    may take. `least_watch` can be lowered if the cells themselves are known to have that period.
    """
    space = Space.of(universe)
    dying_time = universe.rule.states - 2  # How long a ship's tail can be left without its ship.
    shortest = lcm(max(least_watch, period, dying_time), len(space.tables))
    # The cells may take longer to repeat than the population does, so longer watches are tried.
    for watch in (shortest, 4 * shortest, 16 * shortest):
        if 2 * watch * universe.population > _MOST_CELLS_WATCHED:
            return None
        # The first half of the run lets every spark show which object it belongs to.
        run = list(first_generations(universe, 2 * watch + 1, progress))
        populations = [now.population for now in run]
        if populations[period:] != populations[:-period]:
            return None
        generations = list(map(states_by_cell, run))
        objects = _objects_in_second_half(generations, universe.generation, space, progress)
        if objects is not None:
            first_half = enumerate(generations[:watch], universe.generation)
            was_settled = all(_add_up_to(objects, cells, now, space) for now, cells in first_half)
            if was_settled and _never_meet(objects, universe, limit, progress):
                return objects
            return None
    return None


def census_within(universe: Universe, watch: int, progress: Progress) -> Census | None:
    """Take a census with the period that the population shows within `watch` generations."""
    populations = [now.population for now in first_generations(universe, watch + 1, progress)]
    for period, growth in population_periods(populations):
        if not growth:
            return take_census(universe, period, watch, progress)
    return None


def account_for(objects: Census, universe: Universe, space: Space) -> bool:
    """Return whether the objects' cells are exactly the universe's, with no cell claimed twice."""
    now = universe.generation
    if sum(obj.population_at(now) for obj in objects) != universe.population:
        return False
    return _add_up_to(objects, states_by_cell(universe), now, space)


def _add_up_to(objects: Census, cells: States, generation: int, space: Space) -> bool:
    claimed = [item for obj in objects for item in obj.cells_at(generation, space).items()]
    return len(claimed) == len(cells) and dict(claimed) == cells


def first_accounted_for(objects: Census, start: Universe, within: int, progress: Progress) -> int:
    """Return the first generation at which the objects, traced back, are all that there is.

    The caller knows that this is at most `within` generations after `start`.
    """
    space = Space.of(start)

    def is_settled(age: int) -> bool:
        return account_for(objects, start.advance(age, progress), space)

    return start.generation + bisect_left(range(within), True, key=is_settled)


def _objects_in_second_half(
    generations: Sequence[States], first: int, space: Space, progress: Progress
) -> Census | None:
    """Return the objects from the middle of a run on, or None if it is too short to be sure."""
    watch = len(generations) // 2
    parts = separate(generations, first, space, partial(progress, first))
    objects = []
    for part in parts:
        if not part[watch]:  # This part has died out.
            continue
        obj = _recognise(part[watch:], space, since=first + watch)
        if not obj:
            return None
        objects.append(obj)
    # The run must have shown the objects side by side in every combination of their phases.
    common_period = lcm(*(obj.period for obj in objects))
    return objects if common_period <= 2 * watch - spark_lifetime(parts) else None


def _recognise(generations: Sequence[States], space: Space, since: int) -> CensusObject | None:
    """Return the object that these generations of one part show, or None if it does not repeat."""
    rule_period = len(space.tables)
    for period in range(rule_period, len(generations), rule_period):
        first, later = generations[0], generations[period]
        displacement = (0, 0) if first == later else space.displacement(first, later)
        if displacement is not None and space.moved_states(first, *displacement) == later:
            return CensusObject(tuple(generations[:period]), displacement, since)
    return None


def _never_meet(objects: Census, universe: Universe, limit: int, progress: Progress) -> bool:
    """Return whether objects of different velocities are proved never to meet.

    Objects of one velocity need no proof, because they were watched through all their phases.
    """
    space, board = Space.of(universe), universe.topology.board
    if not board or len({obj.velocity for obj in objects}) == 1:
        return not any_may_meet([obj.track() for obj in objects], space.circumferences)
    # A board with ships on it is a torus. They come round again, so the whole cycle is watched.
    cycle = lcm(*(obj.period * periods_per_lap(obj.displacement, board) for obj in objects))
    if cycle > limit:
        return False
    run = first_generations(universe, cycle + 1, progress)
    return all(account_for(objects, now, space) for now in run)


def periods_per_lap(displacement: Cell, torus: Rect) -> int:
    """Return how many periods an object takes to be back in the same place on a torus."""
    (width, height), (dx, dy) = torus.size, displacement
    return lcm(width // gcd(width, dx), height // gcd(height, dy))
