"""The objects that settled cells are made of, with proof that they will never meet."""

from bisect import bisect_left
from collections.abc import Sequence
from fractions import Fraction
from functools import partial
from itertools import chain, combinations, islice, product
from math import gcd, inf, lcm
from typing import NamedTuple

from attrs import frozen

from gol.domain.analysis.periods import population_periods
from gol.domain.analysis.separation import separate
from gol.domain.analysis.shapes import Cells, Space, live_cells, turned_cells
from gol.domain.geometry import Cell, Rect, Size
from gol.domain.rules.tables import Symmetry
from gol.domain.universe import Progress, Universe, each_generation

_SHORTEST_WATCH = 4
_MOST_CELLS_WATCHED = 4_000_000
REACH = 2  # Cells farther apart than this share no neighbour.


class Track(NamedTuple):
    """A box that moves by (dx, dy) each period, and always holds an object and half its reach."""

    left: int
    top: int
    right: int
    bottom: int
    dx: int
    dy: int
    period: int


@frozen
class CensusObject:
    """A still life, an oscillator or a spaceship, at every generation."""

    phases: tuple[Cells, ...]
    displacement: Cell
    since: int
    """The generation of its first phase."""

    @property
    def period(self) -> int:
        return len(self.phases)

    @property
    def velocity(self) -> tuple[Fraction, Fraction]:
        dx, dy = self.displacement
        return Fraction(dx, self.period), Fraction(dy, self.period)

    def phase_at(self, generation: int) -> Cells:
        return self.phases[(generation - self.since) % self.period]

    def cells_at(self, generation: int, space: Space) -> list[Cell]:
        periods, (dx, dy) = (generation - self.since) // self.period, self.displacement
        return space.moved(self.phase_at(generation), periods * dx, periods * dy)

    def starting_at(self, generation: int, space: Space) -> "CensusObject":
        ages = range(generation, generation + self.period)
        phases = tuple(frozenset(self.cells_at(age, space)) for age in ages)
        return CensusObject(phases, self.displacement, generation)

    def moved(self, dx: int, dy: int) -> "CensusObject":
        phases = (frozenset([(x + dx, y + dy) for x, y in phase]) for phase in self.phases)
        return CensusObject(tuple(phases), self.displacement, self.since)

    def turned(self, symmetry: Symmetry) -> "CensusObject":
        (displacement,) = turned_cells([self.displacement], symmetry)
        phases = (frozenset(turned_cells(phase, symmetry)) for phase in self.phases)
        return CensusObject(tuple(phases), displacement, self.since)

    def track(self) -> Track:
        xs, ys = zip(*chain(*self.phases), strict=True)
        across, down = (abs(move) + REACH // 2 for move in self.displacement)
        box = min(xs) - across, min(ys) - down, max(xs) + 1 + across, max(ys) + 1 + down
        return Track(*box, *self.displacement, self.period)


Census = list[CensusObject]


def account_for(objects: Census, universe: Universe, space: Space) -> bool:
    """Whether the objects have every live cell between them, each once, and no other."""
    now = universe.generation
    if sum(len(obj.phase_at(now)) for obj in objects) != universe.population:
        return False
    return live_cells(universe) == {cell for obj in objects for cell in obj.cells_at(now, space)}


def first_accounted_for(objects: Census, start: Universe, within: int, progress: Progress) -> int:
    """The generation from which the objects, traced back, are all that there is."""
    space = Space.of(start)

    def is_settled(age: int) -> bool:
        return account_for(objects, start.advance(age, progress), space)

    return start.generation + bisect_left(range(within), True, key=is_settled)


def take_census(
    universe: Universe,
    period: int,
    limit: int,
    progress: Progress,
    least_watch: int = _SHORTEST_WATCH,
) -> Census | None:
    """The objects that a universe consists of from now on, for ever; None if that is not shown.

    `period` is that of the population. `limit` is how many generations a proof may take.
    `least_watch` can be lowered where the cells themselves are known to have that period.
    """
    space = Space.of(universe)
    shortest = lcm(max(least_watch, period), len(space.tables))
    for watch in (shortest, 4 * shortest, 16 * shortest):
        if 2 * watch * universe.population > _MOST_CELLS_WATCHED:
            return None
        # Twice as long as it takes to see a period, so that every spark shows whose it is.
        states = list(islice(each_generation(universe, progress), 2 * watch + 1))
        if any(a.population != b.population for a, b in zip(states, states[period:], strict=False)):
            return None
        report, since = partial(progress, universe.generation), universe.generation + watch
        parts = separate(list(map(live_cells, states)), universe.generation, space, report)
        found = [_recognise(part[watch:], space, since) for part in parts if part[watch]]
        objects = [obj for obj in found if obj]
        if len(objects) == len(found) and lcm(*(obj.period for obj in objects)) <= 2 * watch:
            settled = all(account_for(objects, state, space) for state in states[:watch])
            return objects if settled and _never_meet(objects, universe, limit, progress) else None
    return None


def census_within(universe: Universe, watch: int, progress: Progress) -> Census | None:
    """A census, if the population shows its period in this many generations."""
    states = islice(each_generation(universe, progress), watch + 1)
    hints = population_periods([state.population for state in states])
    period = next((period for period, growth in hints if not growth), None)
    return take_census(universe, period, watch, progress) if period else None


def _recognise(generations: Sequence[Cells], space: Space, since: int) -> CensusObject | None:
    for period in range(len(space.tables), len(generations), len(space.tables)):
        if displacement := space.displacement(generations[0], generations[period]):
            return CensusObject(tuple(generations[:period]), displacement, since)
    return None


def _never_meet(objects: Census, universe: Universe, limit: int, progress: Progress) -> bool:
    """Objects of one velocity have been watched through all their phases. This is for the rest."""
    space, torus = Space.of(universe), universe.topology.board
    if not torus or len({obj.velocity for obj in objects}) == 1:
        return not any_may_meet([obj.track() for obj in objects], space.circles)
    cycle = lcm(*(_period_on_torus(obj, torus) for obj in objects))
    states = islice(each_generation(universe, progress), cycle + 1)
    return cycle <= limit and all(account_for(objects, state, space) for state in states)


def _period_on_torus(obj: CensusObject, torus: Rect) -> int:
    (width, height), (dx, dy) = torus.size, obj.displacement
    return obj.period * lcm(width // gcd(width, dx), height // gcd(height, dy))


def any_may_meet(tracks: Sequence[Track], circles: Size = (0, 0)) -> bool:
    """Whether two of different velocities may ever touch."""
    moving = [track for track in tracks if track.dx or track.dy]
    still = [track for track in tracks if not (track.dx or track.dy)]
    if moving and still:
        lefts, tops, rights, bottoms, *_ = zip(*still, strict=True)
        all_still = Track(min(lefts), min(tops), max(rights), max(bottoms), 0, 0, 1)
        near = [ship for ship in moving if _may_meet(ship, all_still, circles)]
        if any(_may_meet(a, b, circles) for a, b in product(near, still)):
            return True
    return any(_may_meet(a, b, circles) for a, b in combinations(moving, 2))


def _may_meet(a: Track, b: Track, circles: Size) -> bool:
    vx, vy = a.dx * b.period - b.dx * a.period, a.dy * b.period - b.dy * a.period
    if not (vx or vy):
        return False
    entry, leaving = 0.0, inf
    for speed, near, far, circle in (
        (vx, b.left - a.right, b.right - a.left, circles[0]),
        (vy, b.top - a.bottom, b.bottom - a.top, circles[1]),
    ):
        if circle:  # Round a tube, they may be level at any time.
            continue
        if speed:  # Rounding keeps order, so it can only err towards a meeting.
            first, last = sorted((near / speed, far / speed))
            entry, leaving = max(entry, first), min(leaving, last)
        elif not near <= 0 <= far:
            return False
    return entry <= leaving
