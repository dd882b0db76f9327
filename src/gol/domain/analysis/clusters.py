"""A quick census on the plane: split the cells into clusters, and remember what each shape is.

Here a cell is one number, `y * _STRIDE + x`, so that moving it is one addition.
"""

from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import chain, combinations, product

from attrs import frozen

from gol.domain.analysis.census import (
    REACH,
    Census,
    CensusObject,
    Track,
    any_may_meet,
    census_within,
)
from gol.domain.analysis.names import code_and_name, commonest_first
from gol.domain.analysis.result import CensusEntry
from gol.domain.analysis.shapes import Space
from gol.domain.geometry import Cell, spans_of
from gol.domain.rule_tables import OFFSETS
from gol.domain.universe import Progress, Universe, no_progress

WIDEST = 2**18
"""Cells must be nearer than this to x = 0."""
_STRIDE = 4 * WIDEST + 7919  # No power of two, or a column's cells would share a hash bucket.
_NEAR = [y * _STRIDE + x for x, y in product(range(-REACH, REACH + 1), repeat=2) if x or y]
_WATCH = 48  # Enough to see a period of 15.
_MOST_CELLS, _MOST_SHAPES = 400, 5_000


@frozen
class Cluster:
    """What some cells are when left alone, as from generation 0 and with their first at (0, 0)."""

    objects: Census
    labels: list[tuple[str, str | None]]
    """Each object's apgcode and name."""
    tracks: list[Track]
    zone: frozenset[int]
    """The cells that it can affect. Clusters whose zones are apart are independent."""


KnownShapes = dict[frozenset[int], Cluster | None]
"""Those already met under one rule. None is for cells that are not periodic."""


@frozen
class Ash:
    """Clusters that will never meet, each with its place."""

    clusters: list[tuple[int, Cluster]]
    generation: int

    def labels(self) -> Iterator[tuple[str, str | None]]:
        return chain.from_iterable(cluster.labels for _, cluster in self.clusters)

    def objects(self) -> Census:
        return [
            CensusObject(
                tuple(frozenset((x + dx, y + dy) for x, y in phase) for phase in obj.phases),
                obj.displacement,
                self.generation,
            )
            for place, cluster in self.clusters
            for dx, dy in [_cell(place)]
            for obj in cluster.objects
        ]


def quick_census(universe: Universe, known: KnownShapes) -> Ash | None:
    """As `take_census`, at an even generation. It misses objects that need a distant part."""
    groups = list(_clusters(_numbers(universe)))
    while True:
        placed: list[tuple[int, Cluster]] = []
        for group in groups:
            if not (cluster := _look_up(group, universe, known)):
                return None
            placed.append((min(group), cluster))
        zones = [{place + cell for cell in cluster.zone} for place, cluster in placed]
        if len(set().union(*zones)) == sum(map(len, zones)):
            break
        pairs = combinations(range(len(zones)), 2)
        first, second = next((a, b) for a, b in pairs if not zones[a].isdisjoint(zones[b]))
        groups[first] += groups.pop(second)
    tracks = [
        Track(left + x, top + y, right + x, bottom + y, dx, dy, period)
        for place, cluster in placed
        for x, y in [_cell(place)]
        for left, top, right, bottom, dx, dy, period in cluster.tracks
    ]
    return None if any_may_meet(tracks) else Ash(placed, universe.generation)


def objects_among(
    cells: Iterable[Cell], plane: Universe, progress: Progress
) -> tuple[CensusEntry, ...]:
    """The objects that stand clear of other cells, whatever is about to happen to them."""
    known: KnownShapes = {}
    counts: Counter[tuple[str, str | None]] = Counter()
    for group in _clusters(set(map(_number, cells))):
        if cluster := _look_up(group, plane, known):
            counts.update(cluster.labels)
        progress(plane.generation)
    return commonest_first(counts)


def clusters_of(cells: Iterable[Cell]) -> list[list[Cell]]:
    """Groups of cells that share no neighbour with any other group."""
    return [list(map(_cell, group)) for group in _clusters(set(map(_number, cells)))]


def _clusters(cells: set[int]) -> Iterator[list[int]]:
    while cells:
        group = [cells.pop()]
        for cell in group:
            for step in _NEAR:
                if cell + step in cells:
                    cells.remove(cell + step)
                    group.append(cell + step)
        yield group


def _look_up(group: list[int], plane: Universe, known: KnownShapes) -> Cluster | None:
    if len(group) > _MOST_CELLS:
        return None
    first = min(group)
    shape = frozenset([cell - first for cell in group])
    try:
        return known[shape]
    except KeyError:
        if len(known) >= _MOST_SHAPES:
            known.clear()
    alone = plane.cleared(plane.generation % 2).paste(spans_of(map(_cell, shape)))
    cluster = known[shape] = _recognise(alone)
    return cluster


def _recognise(alone: Universe) -> Cluster | None:
    if not (found := census_within(alone, _WATCH, no_progress)):
        return None
    space, now = Space.of(alone), alone.generation
    objects = [
        CensusObject(
            tuple(frozenset(obj.cells_at(now + age, space)) for age in range(obj.period)),
            obj.displacement,
            now,
        )
        for obj in found
    ]
    labels = [code_and_name(obj.phases, now, any(obj.displacement), space) for obj in objects]
    zone = frozenset(_number(cell) for obj in objects for cell in _zone(obj))
    return Cluster(objects, labels, [obj.track() for obj in objects], zone)


def _zone(obj: CensusObject) -> Iterable[Cell]:
    if any(obj.displacement):
        track = obj.track()
        return product(range(track.left, track.right), range(track.top, track.bottom))
    return ((x + dx, y + dy) for x, y in set(chain(*obj.phases)) for dx, dy in OFFSETS)


def _numbers(universe: Universe) -> set[int]:
    cells: set[int] = set()
    for x, y, bits in universe.spans():
        before = y * _STRIDE + x - 1
        while bits:
            cells.add(before + (bits & -bits).bit_length())
            bits &= bits - 1
    return cells


def _number(cell: Cell) -> int:
    return cell[1] * _STRIDE + cell[0]


def _cell(number: int) -> Cell:
    y, x = divmod(number + _STRIDE // 2, _STRIDE)
    return x - _STRIDE // 2, y
