"""A quick census on the plane: split the cells into clusters, and remember what each shape is.

Here a cell is one number, `y * _STRIDE + x`, so that moving it is one addition.
"""

from collections import Counter
from collections.abc import Collection, Iterable, Iterator
from itertools import accumulate, chain, pairwise, product

from attrs import evolve, frozen

from gol.domain.analysis.census import (
    REACH,
    Census,
    CensusObject,
    Track,
    any_may_meet,
    census_within,
    take_census,
)
from gol.domain.analysis.names import Label, commonest_first, label_of
from gol.domain.analysis.repetition import run_until_repeat
from gol.domain.analysis.result import CensusEntry
from gol.domain.analysis.shapes import Cells, Space, turned_cells
from gol.domain.geometry import Cell, spans_of
from gol.domain.rules.rule import Rule
from gol.domain.rules.tables import OFFSETS, symmetries_of
from gol.domain.universe import Progress, Universe, no_progress

# Wider than any soup gets. It is no power of two, or a column's cells would share a hash bucket.
_STRIDE = 2**22 + 7919
_LOOSE_REACH = 8  # Some objects, like the pentadecathlon, come apart in some of their phases.
_WATCH = 48  # Enough to see a period of 15.
_LARGEST_CLUSTER, _MOST_SHAPES, _SHAPES_KEPT = 400, 3_000, 2_500


@frozen
class Cluster:
    """What some cells are when left alone, as from generation 0 and with their first at (0, 0)."""

    objects: Census
    labels: list[Label]
    tracks: list[Track]
    zone: tuple[int, ...]
    """The cells that it can affect. Clusters whose zones are apart are independent."""


KnownShapes = dict[frozenset[int], Cluster | None]
"""Those already met under one rule. None is for cells that are not periodic."""


@frozen
class Ash:
    """Clusters that will never meet, by their places."""

    clusters: dict[int, Cluster]
    generation: int

    def labels(self) -> Iterator[Label]:
        return chain.from_iterable(cluster.labels for cluster in self.clusters.values())

    def lay_out(self) -> Census:
        return [
            evolve(obj.moved(*_cell(place)), since=self.generation)
            for place, cluster in self.clusters.items()
            for obj in cluster.objects
        ]


def quick_census(universe: Universe, known: KnownShapes) -> Ash | None:
    """As `take_census`, at an even generation. It misses objects that need a distant part."""
    waiting = list(_clusters(_numbers(universe)))
    placed: dict[int, Cluster] = {}
    cells_at: dict[int, list[int]] = {}
    taken: set[int] = set()
    while waiting:
        group = waiting.pop()
        if not (cluster := _look_up(group, universe, known)):
            return None
        place = min(group)
        zone = {place + cell for cell in cluster.zone}
        if shared := taken & zone:
            clash = shared.pop()
            at = next(at for at, other in placed.items() if clash - at in other.zone)
            taken -= {at + cell for cell in placed.pop(at).zone}
            waiting.append(group + cells_at.pop(at))
        else:
            taken |= zone
            placed[place], cells_at[place] = cluster, group
    tracks = [
        Track(left + x, top + y, right + x, bottom + y, dx, dy, period)
        for place, cluster in placed.items()
        for x, y in [_cell(place)]
        for left, top, right, bottom, dx, dy, period in cluster.tracks
    ]
    return None if any_may_meet(tracks) else Ash(placed, universe.generation)


def objects_among(cells: Cells, plane: Universe, progress: Progress) -> tuple[CensusEntry, ...]:
    """The objects that stand clear of other cells, whatever is about to happen to them."""
    known: KnownShapes = {}
    counts: Counter[Label] = Counter()

    def look_up(group: list[Cell]) -> Cluster | None:
        progress(plane.generation)
        return _look_up(list(map(_number, group)), plane, known)

    for loose in clusters_of(cells, _LOOSE_REACH):
        whole = look_up(loose)
        for cluster in [whole] if whole else filter(None, map(look_up, clusters_of(loose))):
            counts.update(cluster.labels)
    return commonest_first(counts)


def clusters_of(cells: Collection[Cell], reach: int = REACH) -> Iterator[list[Cell]]:
    """Groups of cells, each farther than `reach` from all the others."""
    # With its wide gaps closed up, a pattern of any width fits.
    columns = sorted({x for x, _ in cells})
    gaps = (min(right - left, reach + 1) for left, right in pairwise(columns))
    closed_up = dict(zip(columns, accumulate(gaps, initial=0), strict=False))
    by_number = {_number((closed_up[x], y)): (x, y) for x, y in cells}
    return ([by_number[number] for number in group] for group in _clusters(set(by_number), reach))


def _clusters(cells: set[int], reach: int = REACH) -> Iterator[list[int]]:
    steps = [y * _STRIDE + x for x, y in product(range(-reach, reach + 1), repeat=2)]
    while cells:
        group = [cells.pop()]
        for cell in group:
            for step in steps:
                if cell + step in cells:
                    cells.remove(cell + step)
                    group.append(cell + step)
        yield group


def _look_up(group: list[int], plane: Universe, known: KnownShapes) -> Cluster | None:
    if len(group) > _LARGEST_CLUSTER:
        return None
    shape = _shape(group)
    try:
        return known[shape]
    except KeyError:
        if len(known) >= _MOST_SHAPES:
            while len(known) > _SHAPES_KEPT:
                known.popitem()  # The latest, since the common ones were met first.
    alone = plane.cleared(plane.generation % 2)
    cluster = _turned_from_known(shape, alone.rule, known) or _run_alone(shape, alone)
    known[shape] = cluster
    return cluster


def _shape(group: list[int]) -> frozenset[int]:
    first = min(group)
    return frozenset([cell - first for cell in group])


def _turned_from_known(shape: frozenset[int], rule: Rule, known: KnownShapes) -> Cluster | None:
    cells = list(map(_cell, shape))
    for a, b, c, d in symmetries_of(rule):
        turned = list(map(_number, turned_cells(cells, (a, b, c, d))))
        if other := known.get(_shape(turned)):
            sign = a * d - b * c
            back = sign * d, -sign * b, -sign * c, sign * a
            start = _cell(min(turned))
            return _cluster([obj.moved(*start).turned(back) for obj in other.objects], other.labels)
    return None


def _run_alone(shape: frozenset[int], empty: Universe) -> Cluster | None:
    alone = empty.paste(spans_of(map(_cell, shape)))
    repeat = run_until_repeat(alone, limit=2)  # Nearly all ash has a period of 1 or 2.
    if repeat and not repeat.moves:
        found = take_census(alone, repeat.period, _WATCH, no_progress, least_watch=repeat.period)
    else:
        found = census_within(alone, _WATCH, no_progress)
    if not found:
        return None
    space = Space.of(alone)
    objects = [obj.starting_at(alone.generation, space) for obj in found]
    return _cluster(objects, [label_of(obj, space) for obj in objects])


def _cluster(objects: Census, labels: list[Label]) -> Cluster:
    zone = tuple(set(chain.from_iterable(map(_zone, objects))))
    return Cluster(objects, labels, [obj.track() for obj in objects], zone)


def _zone(obj: CensusObject) -> Iterable[int]:
    if any(obj.displacement):
        track = obj.track()
        return map(_number, product(range(track.left, track.right), range(track.top, track.bottom)))
    cells = set(map(_number, chain(*obj.phases)))
    return [cell + step for step in map(_number, OFFSETS) for cell in cells]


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
