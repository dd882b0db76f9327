"""The objects that settled cells are made of, with proof that they will never meet."""

from collections.abc import Iterable, Sequence
from fractions import Fraction
from functools import partial
from itertools import combinations, islice, product
from math import gcd, lcm

from attrs import frozen

from gol.domain.geometry import Cell, Rect
from gol.domain.separation import separate
from gol.domain.space import Cells, Space, live_cells
from gol.domain.universe import Progress, Universe, each_generation

_SHORTEST_WATCH = 4
_MOST_CELLS_WATCHED = 4_000_000
_REACH = 2  # Cells farther apart than this share no neighbour.


@frozen
class Thing:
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
        return Fraction(self.displacement[0], self.period), Fraction(
            self.displacement[1], self.period
        )

    def phase_at(self, generation: int) -> Cells:
        return self.phases[(generation - self.since) % self.period]

    def cells_at(self, generation: int, space: Space) -> list[Cell]:
        laps, (dx, dy) = (generation - self.since) // self.period, self.displacement
        return space.moved(self.phase_at(generation), laps * dx, laps * dy)


def add_up_to(things: Iterable[Thing], universe: Universe) -> bool:
    """Whether the things have every live cell between them, each once, and no other."""
    space = Space.of(universe)
    cells = [cell for thing in things for cell in thing.cells_at(universe.generation, space)]
    return len(cells) == universe.population and live_cells(universe) == set(cells)


def take_census(
    universe: Universe, period: int, patience: int, progress: Progress
) -> list[Thing] | None:
    """The things that a universe consists of from now on, for ever; None if that is not shown.

    `period` is that of the population. `patience` is how many generations a proof may take.
    """
    space, shortest = Space.of(universe), max(_SHORTEST_WATCH, period)
    for watch in (shortest, 4 * shortest, 16 * shortest):
        if 2 * watch * universe.population > _MOST_CELLS_WATCHED:
            return None
        # Twice as long as it takes to see a period, so that every spark shows whose it is.
        states = list(islice(each_generation(universe, progress), 2 * watch + 1))
        if any(a.population != b.population for a, b in zip(states, states[period:], strict=False)):
            return None
        parts = separate(
            [live_cells(state) for state in states], space, partial(progress, universe.generation)
        )
        found = [
            _recognise(part[watch:], space, universe.generation + watch)
            for part in parts
            if part[watch]
        ]
        things = [thing for thing in found if thing]
        if len(things) == len(found) and lcm(*(thing.period for thing in things)) <= 2 * watch:
            settled = all(add_up_to(things, state) for state in states[:watch])
            return things if settled and _never_meet(things, universe, patience, progress) else None
    return None


def _recognise(film: Sequence[Cells], space: Space, since: int) -> Thing | None:
    for period in range(1, len(film)):
        if displacement := space.displacement(film[0], film[period]):
            return Thing(tuple(film[:period]), displacement, since)
    return None


def _never_meet(things: list[Thing], universe: Universe, patience: int, progress: Progress) -> bool:
    """Things of one velocity have been watched through all their phases. This is for the rest."""
    fleets: dict[tuple[Fraction, Fraction], list[Rect]] = {}
    for thing in things:
        fleets.setdefault(thing.velocity, []).append(_envelope(thing))
    if len(fleets) == 1:
        return True
    if torus := universe.extent:
        cycle = lcm(*(_round_trip(thing, torus) for thing in things))
        states = islice(each_generation(universe, progress), cycle + 1)
        return cycle <= patience and all(add_up_to(things, state) for state in states)
    return not any(
        _will_meet(a, b, v[0] - w[0], v[1] - w[1])
        for v, w in combinations(fleets, 2)
        for a, b in product(fleets[v], fleets[w])
    )


def _round_trip(thing: Thing, torus: Rect) -> int:
    laps = (
        side // gcd(side, move) for side, move in zip(torus.size, thing.displacement, strict=True)
    )
    return thing.period * lcm(*laps)


def _envelope(thing: Thing) -> Rect:
    """A box that, moving at the thing's velocity, always holds it and half its reach."""
    xs, ys = zip(*(cell for phase in thing.phases for cell in phase), strict=True)
    box = Rect(min(xs), min(ys), max(xs) - min(xs) + 1, max(ys) - min(ys) + 1)
    return box.grown(*(abs(move) + _REACH // 2 for move in thing.displacement))


def _will_meet(a: Rect, b: Rect, vx: Fraction, vy: Fraction) -> bool:
    """Whether box `a`, moving at this velocity, ever touches box `b`."""
    entries, exits = [Fraction(0)], []
    for speed, near, far in (
        (vx, b.x - a.right, b.right - a.x),
        (vy, b.y - a.bottom, b.bottom - a.y),
    ):
        if speed:
            entry, leaving = sorted((near / speed, far / speed))
            entries.append(entry)
            exits.append(leaving)
        elif not near <= 0 <= far:
            return False
    return max(entries) <= min(exits)
