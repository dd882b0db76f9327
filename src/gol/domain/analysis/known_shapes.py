"""The objects that a cluster of cells consists of, remembered by the cluster's shape.

Only a shape that has not been met before is run alone and given a full census. Each cell is one
number, as in `clusters`. A cluster's place is its first cell in reading order. Its shape is its
cells measured from that place, so two blocks have the same shape wherever they lie.
"""

from collections.abc import Collection, Iterable, Iterator, Mapping
from itertools import chain, product
from typing import TypeVar

from attrs import field, frozen

from gol.domain.analysis.census import Census, CensusObject, census_within, take_census
from gol.domain.analysis.clusters import (
    LOOSE_REACH,
    cell_of,
    clusters_of,
    number_of,
    numbered,
    numbered_states,
)
from gol.domain.analysis.object_names import Label, label_of
from gol.domain.analysis.repetition import run_until_repeat
from gol.domain.analysis.shapes import Space, States, isolated, turned_states
from gol.domain.analysis.tracks import Track
from gol.domain.geometry import Cell
from gol.domain.rules.rule import MOST_STATES, Rule
from gol.domain.rules.symmetry import inverse
from gol.domain.rules.tables import OFFSETS
from gol.domain.universes.universe import Progress, Universe, no_progress

_WATCH = 48  # Generations enough to see a period of 15.
_LONG_WATCH = 96  # Enough to see a period of 30.
_LONGEST_PERIOD = 1024
_MOST_GROWTH = 100
_LARGEST_CLUSTER = 400
_MOST_SHAPES = 3_000  # When this many shapes are known, some are forgotten.
_SHAPES_KEPT = 2_500
_OSCILLATORS_KEPT = 64

_Key = TypeVar("_Key")
_Value = TypeVar("_Value")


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


@frozen
class KnownShapes:
    """The shapes met under one rule. They change how soon an answer comes, and never the answer."""

    clusters: dict[_Shape, Cluster | None] = field(factory=dict)
    """None for a shape that has no quick census."""
    oscillators: dict[_Shape, Cluster] = field(factory=dict)
    """Those whose periods are too long for a quick census, each in one phase."""
    labels: dict[bytes, list[Label]] = field(factory=dict)
    """For the shapes that the compiled engine gives, by their packed rows."""


def objects_among(
    cells: States, plane: Universe, progress: Progress
) -> Iterator[tuple[Label, Cell]]:
    """Yield the label and the top left corner of each object that stands clear of other cells.

    An object is listed even if something is about to hit it. `plane` is used only for its rule and
    its generation.
    """
    known = KnownShapes()
    space, states = Space.of(plane), numbered(cells)

    def objects_in(group: list[Cell]) -> list[tuple[Label, Cell]]:
        progress(plane.generation)
        cluster = look_up(list(map(number_of, group)), states, plane, known)
        if not cluster:
            return []
        corners = (obj.place_at(obj.since, space) for obj in cluster.objects)
        places = space.moved(corners, *min(group, key=number_of))
        return list(zip(cluster.labels, places, strict=True))

    for loose_group in clusters_of(cells, LOOSE_REACH):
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


def active_among(
    clusters: Iterable[list[Cell]], now: Universe, known: KnownShapes
) -> Iterator[list[Cell]]:
    """Yield the clusters that are not still lifes, oscillators or spaceships on their own."""
    states = numbered_states(now)
    for cells in clusters:
        if not look_up(list(map(number_of, cells)), states, now, known):
            yield cells


def look_up(
    group: Collection[int], states: Mapping[int, int], plane: Universe, known: KnownShapes
) -> Cluster | None:
    """Return what a group of cells is, working it out and remembering it if its shape is new."""
    if len(group) > _LARGEST_CLUSTER:
        return None
    shape, clusters = _shape(group, states), known.clusters
    try:
        return clusters[shape]
    except KeyError:
        if len(clusters) >= _MOST_SHAPES:
            forget_latest(clusters, _SHAPES_KEPT)
    cluster = _turned_from_known(shape, plane.rule, clusters) or _census_alone(_alone(shape, plane))
    clusters[shape] = cluster
    return cluster


def look_up_oscillator(
    states: Mapping[int, int], period: int, plane: Universe, known: KnownShapes
) -> Cluster | None:
    """Return what some cells are, given that they are back after a period, however long."""
    shape = _shape(states, states)
    if cluster := _turned_from_known(shape, plane.rule, known.oscillators):
        return cluster
    alone = _alone(shape, plane)
    if not (found := take_census(alone, period, period, no_progress)):
        return None
    forget_latest(known.oscillators, _OSCILLATORS_KEPT)
    cluster = known.oscillators[shape] = _labelled(found, alone)
    return cluster


def forget_latest(shapes: dict[_Key, _Value], kept: int) -> None:
    """Keep only the shapes that were met first, which are the common ones."""
    while len(shapes) > kept:
        shapes.popitem()


def _shape(group: Collection[int], states: Mapping[int, int]) -> _Shape:
    place = min(group)
    return frozenset([(cell - place) * MOST_STATES + states[cell] for cell in group])


def _cells_of(shape: _Shape) -> States:
    return {cell_of(number // MOST_STATES): number % MOST_STATES for number in shape}


def _alone(shape: _Shape, plane: Universe) -> Universe:
    # A B0 rule acts differently at odd generations.
    return isolated(_cells_of(shape), plane.cleared(plane.generation % 2))


def _turned_from_known(
    shape: _Shape, rule: Rule, known: Mapping[_Shape, Cluster | None]
) -> Cluster | None:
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


def _census_alone(alone: Universe) -> Cluster | None:
    repeat = run_until_repeat(alone, limit=2)  # Nearly all ash has a period of 1 or 2.
    if repeat and not repeat.moves:
        found = take_census(alone, repeat.period, _WATCH, no_progress, least_watch=repeat.period)
    else:
        found = census_within(alone, _WATCH, no_progress)
    return _labelled(found, alone) if found else None


def _labelled(found: Census, alone: Universe) -> Cluster:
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
