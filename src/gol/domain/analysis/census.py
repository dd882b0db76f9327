"""The objects that settled cells are made of, with proof that they will never meet."""

from collections.abc import Iterable, Sequence
from fractions import Fraction
from functools import partial
from itertools import combinations, islice, product
from math import gcd, lcm

from attrs import frozen

from gol.domain.analysis.separation import separate
from gol.domain.analysis.shapes import Cells, Space, live_cells
from gol.domain.geometry import Cell, Rect, Size
from gol.domain.universe import Progress, Universe, each_generation

_SHORTEST_WATCH = 4
_MOST_CELLS_WATCHED = 4_000_000
_REACH = 2  # Cells farther apart than this share no neighbour.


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


Census = list[CensusObject]


def account_for(objects: Iterable[CensusObject], universe: Universe, space: Space) -> bool:
    """Whether the objects have every live cell between them, each once, and no other."""
    cells = [cell for obj in objects for cell in obj.cells_at(universe.generation, space)]
    return len(cells) == universe.population and live_cells(universe) == set(cells)


def take_census(universe: Universe, period: int, limit: int, progress: Progress) -> Census | None:
    """The objects that a universe consists of from now on, for ever; None if that is not shown.

    `period` is that of the population. `limit` is how many generations a proof may take.
    """
    space = Space.of(universe)
    shortest = lcm(max(_SHORTEST_WATCH, period), len(space.tables))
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


def _recognise(generations: Sequence[Cells], space: Space, since: int) -> CensusObject | None:
    for period in range(len(space.tables), len(generations), len(space.tables)):
        if displacement := space.displacement(generations[0], generations[period]):
            return CensusObject(tuple(generations[:period]), displacement, since)
    return None


def _never_meet(objects: Census, universe: Universe, limit: int, progress: Progress) -> bool:
    """Objects of one velocity have been watched through all their phases. This is for the rest."""
    by_velocity: dict[tuple[Fraction, Fraction], list[Rect]] = {}
    for obj in objects:
        by_velocity.setdefault(obj.velocity, []).append(_swept_box(obj))
    if len(by_velocity) == 1:
        return True
    space = Space.of(universe)
    if torus := universe.topology.board:
        cycle = lcm(*(_period_on_torus(obj, torus) for obj in objects))
        states = islice(each_generation(universe, progress), cycle + 1)
        return cycle <= limit and all(account_for(objects, state, space) for state in states)
    return not any(
        _will_meet(a, b, v[0] - w[0], v[1] - w[1], space.circles)
        for v, w in combinations(by_velocity, 2)
        for a, b in product(by_velocity[v], by_velocity[w])
    )


def _period_on_torus(obj: CensusObject, torus: Rect) -> int:
    (width, height), (dx, dy) = torus.size, obj.displacement
    return obj.period * lcm(width // gcd(width, dx), height // gcd(height, dy))


def _swept_box(obj: CensusObject) -> Rect:
    """A box that, moving at the object's velocity, always holds it and half its reach."""
    xs, ys = zip(*(cell for phase in obj.phases for cell in phase), strict=True)
    box = Rect(min(xs), min(ys), max(xs) - min(xs) + 1, max(ys) - min(ys) + 1)
    return box.grown(*(abs(move) + _REACH // 2 for move in obj.displacement))


def _will_meet(a: Rect, b: Rect, vx: Fraction, vy: Fraction, circles: Size) -> bool:
    """Whether box `a`, moving at this velocity, may ever touch box `b`."""
    entries, exits = [Fraction(0)], []
    for speed, near, far, circle in (
        (vx, b.x - a.right, b.right - a.x, circles[0]),
        (vy, b.y - a.bottom, b.bottom - a.y, circles[1]),
    ):
        if circle:  # Round a tube, they may be level at any time.
            continue
        if speed:
            entry, leaving = sorted((near / speed, far / speed))
            entries.append(entry)
            exits.append(leaving)
        elif not near <= 0 <= far:
            return False
    return not exits or max(entries) <= min(exits)
