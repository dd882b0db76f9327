"""The objects that a cluster of cells consists of, remembered by the cluster's shape.

Only a shape that has not been met before is run alone and given a full census. Each cell is one
number, as in `clusters`. A cluster's place is its first cell in reading order. Its shape is its
cells measured from that place, so two blocks have the same shape wherever they lie.
"""

from collections.abc import Collection, Iterable, Iterator, Mapping
from itertools import chain, product

from attrs import frozen

from gol.domain.analysis.census import Census, CensusObject, census_within, take_census
from gol.domain.analysis.clusters import cell_of, clusters_of, number_of, numbered
from gol.domain.analysis.object_names import Label, label_of
from gol.domain.analysis.repetition import run_until_repeat
from gol.domain.analysis.shapes import Space, States, isolated, turned_states
from gol.domain.analysis.tracks import Track
from gol.domain.geometry import Cell
from gol.domain.rules.rule import MOST_STATES, Rule
from gol.domain.rules.symmetry import inverse
from gol.domain.rules.tables import OFFSETS
from gol.domain.universes.universe import Progress, Universe, no_progress

_LOOSE_REACH = 8  # Some objects, like the pentadecathlon, come apart in some of their phases.
_WATCH = 48  # Generations enough to see a period of 15.
_LONG_WATCH = 96  # Enough to see a period of 30.
_LONGEST_PERIOD = 1024
_MOST_GROWTH = 100
_LARGEST_CLUSTER = 400
_MOST_SHAPES = 3_000  # When this many shapes are known, some are forgotten.
_SHAPES_KEPT = 2_500


@frozen
class Cluster:
    """The objects that one shape consists of, with its first cell at (0, 0)."""

    objects: Census
    labels: list[Label]
    tracks: list[Track]
    zone: tuple[int, ...]
    """Every cell that the objects can affect. A ship's covers only one period."""


_Shape = frozenset[int]
"""Each cell as measured from the first, times `MOST_STATES`, plus its state."""
KnownShapes = dict[_Shape, Cluster | None]
"""The cluster of each shape met under one rule, or None if it has no census."""


def objects_among(
    cells: States, plane: Universe, progress: Progress
) -> Iterator[tuple[Label, Cell]]:
    """Yield the label and the top left corner of each object that stands clear of other cells.

    An object is listed even if something is about to hit it. `plane` is used only for its rule and
    its generation.
    """
    known: KnownShapes = {}
    space, states = Space.of(plane), numbered(cells)

    def objects_in(group: list[Cell]) -> list[tuple[Label, Cell]]:
        progress(plane.generation)
        cluster = look_up(list(map(number_of, group)), states, plane, known)
        if not cluster:
            return []
        corners = (obj.place_at(obj.since, space) for obj in cluster.objects)
        places = space.moved(corners, *min(group, key=number_of))
        return list(zip(cluster.labels, places, strict=True))

    for loose_group in clusters_of(cells, _LOOSE_REACH):
        if whole := objects_in(loose_group):
            yield from whole
            continue
        for group in clusters_of(loose_group):
            yield from objects_in(group)


def labels_alone(cells: States, plane: Universe, known: KnownShapes) -> list[Label]:
    """Return the labels of the objects that some cells are, or none if they have no census.

    The plane is empty, and only supplies the rule.
    """
    states = numbered(cells)
    if cluster := look_up(states, states, plane, known):
        return cluster.labels
    alone = isolated(cells, plane)
    if repeat := run_until_repeat(alone, _LONGEST_PERIOD, most_cells=_MOST_GROWTH * len(cells)):
        objects = take_census(alone, repeat.period, repeat.period, no_progress)
    else:
        objects = census_within(alone, _LONG_WATCH, no_progress)
    return [label_of(obj, Space.of(plane)) for obj in objects or ()]


def look_up(
    group: Collection[int], states: Mapping[int, int], plane: Universe, known: KnownShapes
) -> Cluster | None:
    """Return what a group of cells is, working it out and remembering it if its shape is new."""
    if len(group) > _LARGEST_CLUSTER:
        return None
    shape = _shape(group, states)
    try:
        return known[shape]
    except KeyError:
        _make_room(known)
    empty = plane.cleared(plane.generation % 2)  # A B0 rule acts differently at odd generations.
    cluster = _turned_from_known(shape, empty.rule, known) or _census_alone(shape, empty)
    known[shape] = cluster
    return cluster


def _make_room(known: KnownShapes) -> None:
    """Forget the latest shapes if there are too many. The common ones were met first, and stay."""
    if len(known) >= _MOST_SHAPES:
        while len(known) > _SHAPES_KEPT:
            known.popitem()


def _shape(group: Collection[int], states: Mapping[int, int]) -> _Shape:
    place = min(group)
    return frozenset([(cell - place) * MOST_STATES + states[cell] for cell in group])


def _cells_of(shape: _Shape) -> States:
    return {cell_of(number // MOST_STATES): number % MOST_STATES for number in shape}


def _turned_from_known(shape: _Shape, rule: Rule, known: KnownShapes) -> Cluster | None:
    """Return the cluster of a shape that is known in another orientation, or else None."""
    cells = _cells_of(shape)
    for symmetry in rule.symmetries:
        turned = numbered(turned_states(cells, symmetry))
        if other := known.get(_shape(turned, turned)):
            # Lay the known objects over the turned cells, and then turn them back.
            x, y = cell_of(min(turned))
            objects = [obj.moved(x, y).turned(inverse(symmetry)) for obj in other.objects]
            return _cluster(objects, other.labels)
    return None


def _census_alone(shape: _Shape, empty: Universe) -> Cluster | None:
    """Put a shape into an empty universe and take a full census. Return None if there is none."""
    alone = isolated(_cells_of(shape), empty)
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
        box = product(range(track.left, track.right), range(track.top, track.bottom))
        return map(number_of, box)
    cells = set(map(number_of, chain(*obj.phases)))
    return [cell + step for step in map(number_of, OFFSETS) for cell in cells]
