"""Guns and puffers: their `yl` codes, their speeds, and which cells of a pattern are theirs.

A puffer never repeats as a whole. But a period later all of it is there again, a step further on:
its engine, each thing that it has laid, and each ship that it has fired. A gun is the same with a
step of nothing. So the engines are found first, as the cells that are no object on their own. Each
is run alone for its code and its step, and whatever keeps that step belongs to it.
"""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cache
from hashlib import md5
from itertools import islice, product
from math import gcd, hypot, lcm

from attrs import frozen

from gol.domain.analysis.clusters import clusters_of
from gol.domain.analysis.flight import Flight
from gol.domain.analysis.growth import keeps_growing
from gol.domain.analysis.identification import Growth
from gol.domain.analysis.known_shapes import KnownShapes, active_among
from gol.domain.analysis.periods import divisors, next_look, population_periods
from gol.domain.analysis.shapes import (
    Cells,
    States,
    first_generations,
    has_census,
    isolated,
    live_cells,
    states_by_cell,
)
from gol.domain.geometry import Cell, spans_of
from gol.domain.rules.life_like import CONWAY
from gol.domain.universes.universe import Progress, Universe

_NAMES_IN_LIFE = {
    "yl144_1_16_afb5f3db909e60548f086e22ee3353ac": "block-laying switch engine",
    "yl384_1_59_7aeb1999980c43b4945fb7fcdb023326": "glider-producing switch engine",
}
_TILES = (16, 64)  # Active cells in nearby tiles are one engine. Each size is tried in turn.
_MOST_ACTIVE_CELLS = 2_000
_MOST_CELLS_WATCHED = 5_000_000  # Summed over the generations of one engine.
_MOST_POPULATION_PERIODS = 8  # The population may repeat sooner than the cells do.
_REPEATS = 3  # Cells must come back this many times, or chance might explain it.
_CLUSTERS_FOLLOWED = 8
_SHARE_OF_TRAIL = 0.9  # The rest may be ash that lies in line with it by chance.
_DOUBLINGS = 8
_SHORTEST_WATCH = 256  # An engine that is cut from its trail may look level for a while.


@frozen
class Growing:
    """A pattern, split into its guns and puffers and all else."""

    growths: list[Growth]
    rest: Universe
    """The cells that are no part of them, nor laid or fired by them."""


def growth_of(now: Universe, populations: Sequence[int], period: int, progress: Progress) -> Growth:
    """Describe growth, given its populations for at least the last two periods."""
    code = growth_code(populations, period)
    name = _NAMES_IN_LIFE.get(code) if now.rule.bit_rule == CONWAY else None
    return Growth(code, name, period, _flight(now, period, progress))


def growth_code(populations: Sequence[int], period: int) -> str:
    """Return Catagolue's code for populations whose gain in a period repeats with that period."""
    latest = populations[-2 * period :]
    gains = [latest[age + period] - latest[age] for age in range(period)]
    lag = next(lag for lag in divisors(period) if gains[lag:] == gains[:-lag])
    steps = [latest[age + lag] - latest[age] for age in range(period)]
    moments = f"{sum(step**2 for step in steps)}#{sum(step**3 for step in steps)}"
    digest = md5(moments.encode(), usedforsecurity=False).hexdigest()
    return f"yl{period}_{lag}_{sum(steps)}_{digest}"


def split_growth(
    now: Universe, watch: int, known: KnownShapes, progress: Progress
) -> Growing | None:
    """Find the guns and puffers on a plane, or return None if they do not explain its growth.

    Each has `watch` generations to show its period.
    """
    states = states_by_cell(now)
    clusters = list(clusters_of(states))
    active = [cell for cluster in active_among(clusters, now, known) for cell in cluster]
    if len(active) > _MOST_ACTIVE_CELLS:
        return None
    for tile in _TILES:
        engines = (_only(cells, states, now) for cells in _surroundings(active, clusters, tile))
        growths = _growths(engines, watch, progress)
        if growths is None:
            return None
        flights = {growth.flight for growth in growths if growth.flight}
        if not growths or not all(growth.flight for growth in growths):
            continue
        own = {cell for flight in flights for cell in _in_step(clusters, now, flight, progress)}
        rest = now.paste(spans_of(own), alive=False)
        period = lcm(*(flight.period for flight in flights), *(each.period for each in growths))
        if _grow_apart(_only(own, states, now), rest, now, period, progress):
            return Growing(growths, rest)
    return None


def _only(cells: Iterable[Cell], states: States, now: Universe) -> Universe:
    return isolated({cell: states[cell] for cell in cells}, now)


def _surroundings(
    active: list[Cell], clusters: list[list[Cell]], tile: int
) -> Iterator[list[Cell]]:
    """Yield each group of active cells, with the clusters near it, which it may depend on."""
    for tiles in clusters_of({(x // tile, y // tile) for x, y in active}):
        near = {(x + dx, y + dy) for x, y in tiles for dx, dy in product((-1, 0, 1), repeat=2)}
        close = (
            cells for cells in clusters if any((x // tile, y // tile) in near for x, y in cells)
        )
        yield [cell for cells in close for cell in cells]


def _growths(engines: Iterator[Universe], watch: int, progress: Progress) -> list[Growth] | None:
    """Describe those of these patterns that grow, or return None if one shows no period."""
    growths = []
    for engine in engines:
        if not (found := _watch(engine, watch, progress)):
            return None
        now, populations, period = found
        if populations[-1] > populations[-1 - period]:
            growths.append(growth_of(now, populations, period, progress))
    return growths


def _watch(
    start: Universe, watch: int, progress: Progress
) -> tuple[Universe, list[int], int] | None:
    """Run a pattern until its population is level or grows steadily, and give the period too."""
    populations: list[int] = []
    look_at, cells_left = _SHORTEST_WATCH, _MOST_CELLS_WATCHED
    for age, now in enumerate(first_generations(start, watch, progress)):
        populations.append(now.population)
        cells_left -= now.population
        if cells_left < 0:
            break
        if age >= look_at:
            look_at = next_look(age)
            for period, gain in population_periods(populations, _SHORTEST_WATCH // 2):
                if not gain or keeps_growing(now, period, gain, progress):
                    return now, populations, period
    return None


def _flight(now: Universe, period: int, progress: Progress) -> Flight | None:
    """Return the least period and the step of the active cells, if they all have the same."""
    if now.topology.extent or not has_census(now.rule):
        return None
    cells = live_cells(now)
    largest_first = sorted(clusters_of(cells), key=lambda cluster: (-len(cluster), min(cluster)))
    followed = islice(active_among(largest_first, now, KnownShapes()), _CLUSTERS_FOLLOWED)
    if not (engine := [cell for cluster in followed for cell in cluster]):
        return None

    @cache
    def after(generations: int) -> Cells:
        return live_cells(now.advance(generations, progress))

    left, top = engine[0]
    for time in range(period, _MOST_POPULATION_PERIODS * period + 1, period):
        steps = ((x - left, y - top) for x, y in after(time))
        flights = [
            flight
            for flight in (Flight(time, step) for step in steps if max(map(abs, step)) <= time)
            if all(_holds(after(n * time), engine, flight, n) for n in range(1, _REPEATS + 1))
        ]
        if flights:
            slowest = min(flights, key=lambda each: (hypot(*each.displacement), each.displacement))
            return _shortest(slowest, engine, now, after)
    return None


def _shortest(
    flight: Flight, engine: list[Cell], now: Universe, after: Callable[[int], Cells]
) -> Flight:
    """Return the same flight with the least period that the engine and its trail both keep."""
    time, (dx, dy) = flight.period, flight.displacement
    trail = [(x, y) for x, y in after(0) if (x + dx, y + dy) in after(time)]
    for parts in divisors(gcd(time, dx, dy))[:0:-1]:
        across, down = dx // parts, dy // parts
        shorter = Flight(time // parts, (across, down))
        # Pasting the engine's few cells is quicker than listing all the others.
        then = now.advance(shorter.period)
        moved = spans_of((x + across, y + down) for x, y in engine)
        if then.paste(moved).population == then.population:
            later = after(shorter.period)
            kept = sum((x + across, y + down) in later for x, y in trail)
            if kept >= _SHARE_OF_TRAIL * len(trail):
                return shorter
    return flight


def _holds(later: Cells, cells: Iterable[Cell], flight: Flight, periods: int) -> bool:
    """Return whether these cells are among the later ones, once they have flown so many periods."""
    dx, dy = (periods * step for step in flight.displacement)
    return all((x + dx, y + dy) in later for x, y in cells)


def _in_step(
    clusters: list[list[Cell]], now: Universe, flight: Flight, progress: Progress
) -> Iterator[Cell]:
    """Yield the cells of the gun or puffer that has this flight, with all that it has put out."""
    states, far = states_by_cell(now), now.generation // flight.period + _REPEATS
    later = {n: live_cells(now.advance(n * flight.period, progress)) for n in (1, 2, far)}

    @cache  # A trail is made of the same few shapes.
    def flies_alone(shape: frozenset[tuple[Cell, int]]) -> bool:
        cells = dict(shape)
        alone = isolated(cells, now).advance(flight.period, progress)
        return alone.population == len(cells) and _holds(live_cells(alone), cells, flight, 1)

    for cells in clusters:
        # A glider may have knocked a hole in the trail, so either of the next two places will do.
        next_, second, last = (_holds(then, cells, flight, n) for n, then in later.items())
        if not (last and (next_ or second)):
            continue
        # A cluster may just have the same velocity, as ash has beside a gun.
        left, top = min(cells)
        shape = frozenset(((x - left, y - top), states[x, y]) for x, y in cells)
        if not (flies_alone(shape) and _is_bystander(cells, now, flight, progress)):
            yield from cells


def _is_bystander(cells: list[Cell], now: Universe, flight: Flight, progress: Progress) -> bool:
    """Return whether the other cells go on just the same without these."""
    time = _REPEATS * flight.period
    without = now.paste(spans_of(cells), alive=False).advance(time, progress)
    return without.population + len(cells) == now.advance(time, progress).population


def _grow_apart(
    own: Universe, rest: Universe, whole: Universe, period: int, progress: Progress
) -> bool:
    """Return whether `own` grows steadily with this period, and never meets the rest."""
    gain = own.advance(period, progress).population - own.population
    if not (gain > 0 and keeps_growing(own, period, gain, progress)):
        return False
    most = 2 * rest.population + _MOST_ACTIVE_CELLS
    # The jumps double, so that a collision is seen before its debris has had long to spread.
    for jump in (_SHORTEST_WATCH << doubling for doubling in range(_DOUBLINGS)):
        own, rest, whole = (part.advance(jump, progress) for part in (own, rest, whole))
        if own.population + rest.population != whole.population or rest.population > most:
            return False
    return True
