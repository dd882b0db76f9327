"""This module takes a quick census on the plane, by remembering what each shape of cells is.

The ash of soups is made of the same few shapes, over and over. So `quick_census` splits the live
cells into clusters, and looks each cluster's shape up. Only a shape that it has not met before
is run alone and given a full census.

A cluster that is periodic alone may still be disturbed by another. So each has a zone, which is
every cell that it ever occupies or touches. Here are the zones of a block and of a blinker:

                 . - - - .
    - - - -      - - - - -
    - O O -      - O O O -       O  a live cell
    - O O -      - - - - -       -  the rest of the zone
    - - - -      . - - - .

Two clusters whose zones overlap are joined, and looked up again as one. When no zones overlap,
all that is left is to check that no ship will run into anything.

For speed, a cell is one number here, `y * _STRIDE + x`, so that moving it is one addition. A
cluster's place is its first cell in reading order, and its shape is its cells less that place.
"""

from collections.abc import Collection, Iterable, Iterator
from itertools import chain, pairwise, product

from attrs import evolve, frozen

from gol.domain.analysis.census import REACH, Census, CensusObject, census_within, take_census
from gol.domain.analysis.names import Label, label_of
from gol.domain.analysis.repetition import run_until_repeat
from gol.domain.analysis.shapes import Cells, Space, turned_cells
from gol.domain.analysis.tracks import Track, any_may_meet
from gol.domain.geometry import Cell, spans_of
from gol.domain.rules.rule import Rule
from gol.domain.rules.symmetry import inverse
from gol.domain.rules.tables import OFFSETS
from gol.domain.universe import Progress, Universe, no_progress

# The stride is wider than any soup gets. If it were a power of two, the cells of a column would
# share a bucket in a set.
_STRIDE = 2**22 + 7919
_LOOSE_REACH = 8  # Some objects, like the pentadecathlon, come apart in some of their phases.
_WATCH = 48  # This many generations are enough to see a period of 15.
_LONG_WATCH = 96  # This many are enough to see a period of 30.
_LARGEST_CLUSTER = 400
_MOST_SHAPES = 3_000  # When this many shapes are known, some are forgotten.
_SHAPES_KEPT = 2_500


@frozen
class Cluster:
    """A `Cluster` is what one shape turns out to be when it is left alone with its place at 0."""

    objects: Census
    labels: list[Label]
    tracks: list[Track]
    zone: tuple[int, ...]
    """The zone holds the cells that it can affect. For a ship, that covers only one period."""


KnownShapes = dict[frozenset[int], Cluster | None]
"""This holds the shapes met so far under one rule. A shape that has no census gives None."""


@frozen
class Ash:
    """Ash is what a soup has settled into: clusters that will never meet, keyed by their places."""

    clusters: dict[int, Cluster]
    generation: int

    def labels(self) -> Iterator[Label]:
        """Yield the label of every object."""
        return chain.from_iterable(cluster.labels for cluster in self.clusters.values())

    def lay_out(self) -> Census:
        """Return every object in its real place, which takes longer than listing the labels."""
        return [
            evolve(obj.moved(*_cell(place)), since=self.generation)
            for place, cluster in self.clusters.items()
            for obj in cluster.objects
        ]


def quick_census(universe: Universe, known: KnownShapes) -> Ash | None:
    """Return the ash of a plane at an even generation, or None if it is not shown to be settled.

    Unlike `take_census`, this fails on an object whose clusters are not periodic without each
    other. New shapes are added to `known`. It holds one answer for each shape, and under a B0 rule
    a shape has another future at an odd generation, which is why the generation must be even.
    """
    waiting = list(_groups(_numbers(universe)))
    placed: dict[int, Cluster] = {}
    groups_placed: dict[int, list[int]] = {}
    taken: set[int] = set()  # This is the union of the zones of the placed clusters.
    while waiting:
        group = waiting.pop()
        cluster = _look_up(group, universe, known)
        if not cluster:
            return None
        place = min(group)
        zone = {place + cell for cell in cluster.zone}
        if shared := taken & zone:
            # Take back the cluster that is in the way, and try the two again as one.
            other_place = _place_of_owner(shared.pop(), placed)
            other = placed.pop(other_place)
            taken -= {other_place + cell for cell in other.zone}
            waiting.append(group + groups_placed.pop(other_place))
        else:
            taken |= zone
            placed[place] = cluster
            groups_placed[place] = group
    if any_may_meet(_tracks(placed)):
        return None
    return Ash(placed, universe.generation)


def _place_of_owner(cell: int, placed: dict[int, Cluster]) -> int:
    """Return the place of the cluster whose zone holds this cell."""
    return next(place for place, cluster in placed.items() if cell - place in cluster.zone)


def _tracks(placed: dict[int, Cluster]) -> list[Track]:
    """Return the track of every object, moved to the place of its cluster."""
    tracks = []
    for place, cluster in placed.items():
        x, y = _cell(place)
        for left, top, right, bottom, dx, dy, period in cluster.tracks:
            tracks.append(Track(left + x, top + y, right + x, bottom + y, dx, dy, period))
    return tracks


def objects_among(
    cells: Cells, plane: Universe, progress: Progress
) -> Iterator[tuple[Label, Cell]]:
    """Yield the label and the top left corner of each object that stands clear of other cells.

    What is about to happen to it does not matter. The plane supplies the rule and the generation.
    """
    known: KnownShapes = {}
    space = Space.of(plane)

    def objects_in(group: list[Cell]) -> list[tuple[Label, Cell]]:
        progress(plane.generation)
        cluster = _look_up(list(map(_number, group)), plane, known)
        if not cluster:
            return []
        corners = (obj.place_at(obj.since, space) for obj in cluster.objects)
        return list(
            zip(cluster.labels, space.moved(corners, *min(group, key=_number)), strict=True)
        )

    for loose_group in clusters_of(cells, _LOOSE_REACH):
        if whole := objects_in(loose_group):
            yield from whole
            continue
        for group in clusters_of(loose_group):
            yield from objects_in(group)


def labels_alone(cells: Iterable[Cell], plane: Universe, known: KnownShapes) -> list[Label]:
    """Return the labels of the objects that some cells are, or none if they have no census.

    The plane is empty, and only supplies the rule.
    """
    cells = list(cells)
    if cluster := _look_up(list(map(_number, cells)), plane, known):
        return cluster.labels
    objects = census_within(plane.paste(spans_of(cells)), _LONG_WATCH, no_progress)
    return [label_of(obj, Space.of(plane)) for obj in objects or ()]


def clusters_of(cells: Collection[Cell], reach: int = REACH) -> Iterator[list[Cell]]:
    """Split cells into groups, each of which is farther than `reach` from all the others."""
    # Wide gaps between columns are closed up, so that a pattern of any width fits in the stride.
    columns = sorted({x for x, _ in cells})
    closed_up = dict.fromkeys(columns, 0)
    for left, right in pairwise(columns):
        closed_up[right] = closed_up[left] + min(right - left, reach + 1)
    by_number = {_number((closed_up[x], y)): (x, y) for x, y in cells}
    for group in _groups(set(by_number), reach):
        yield [by_number[number] for number in group]


def _groups(cells: set[int], reach: int = REACH) -> Iterator[list[int]]:
    """Split numbered cells into clusters by flood fill, which empties the set."""
    steps = [y * _STRIDE + x for x, y in product(range(-reach, reach + 1), repeat=2)]
    while cells:
        group = [cells.pop()]
        for cell in group:  # The loop also visits the cells that it appends.
            for step in steps:
                if cell + step in cells:
                    cells.remove(cell + step)
                    group.append(cell + step)
        yield group


def _look_up(group: list[int], plane: Universe, known: KnownShapes) -> Cluster | None:
    """Return what a group of cells is, working it out and remembering it if its shape is new."""
    if len(group) > _LARGEST_CLUSTER:
        return None
    shape = _shape(group)
    try:
        return known[shape]
    except KeyError:
        _make_room(known)
    empty = plane.cleared(plane.generation % 2)  # A B0 rule acts differently at odd generations.
    cluster = _turned_from_known(shape, Space.of(empty).rule, known) or _census_alone(shape, empty)
    known[shape] = cluster
    return cluster


def _make_room(known: KnownShapes) -> None:
    """Forget the latest shapes if there are too many. The common ones were met first, and stay."""
    if len(known) >= _MOST_SHAPES:
        while len(known) > _SHAPES_KEPT:
            known.popitem()


def _shape(group: list[int]) -> frozenset[int]:
    """Return the cells of a group as measured from its place, which is its first cell."""
    place = min(group)
    return frozenset([cell - place for cell in group])


def _turned_from_known(shape: frozenset[int], rule: Rule, known: KnownShapes) -> Cluster | None:
    """Return the cluster of a shape that is known in another orientation, or else None."""
    cells = list(map(_cell, shape))
    for symmetry in rule.symmetries:
        turned = list(map(_number, turned_cells(cells, symmetry)))
        if other := known.get(_shape(turned)):
            # Lay the known objects over the turned cells, and then turn them back.
            x, y = _cell(min(turned))
            objects = [obj.moved(x, y).turned(inverse(symmetry)) for obj in other.objects]
            return _cluster(objects, other.labels)
    return None


def _census_alone(shape: frozenset[int], empty: Universe) -> Cluster | None:
    """Put a shape into an empty universe and take a full census. Return None if there is none."""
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
    zone = {cell for obj in objects for cell in _zone(obj)}
    return Cluster(objects, labels, [obj.track() for obj in objects], tuple(zone))


def _zone(obj: CensusObject) -> Iterable[int]:
    """Return the box of a ship's track, or any other object's cells and all their neighbours."""
    if obj.moves:
        track = obj.track()
        return map(_number, product(range(track.left, track.right), range(track.top, track.bottom)))
    cells = set(map(_number, chain(*obj.phases)))
    return [cell + step for step in map(_number, OFFSETS) for cell in cells]


def _numbers(universe: Universe) -> set[int]:
    """Return the live cells as numbers. This runs for every soup, so it reads spans directly."""
    cells: set[int] = set()
    for x, y, bits in universe.spans():
        before_span = y * _STRIDE + x - 1
        while bits:
            lowest = bits & -bits
            cells.add(before_span + lowest.bit_length())
            bits ^= lowest
    return cells


def _number(cell: Cell) -> int:
    x, y = cell
    return y * _STRIDE + x


def _cell(number: int) -> Cell:
    """Undo `_number`. Half a stride is added and taken off again, because x may be negative."""
    y, x = divmod(number + _STRIDE // 2, _STRIDE)
    return x - _STRIDE // 2, y
