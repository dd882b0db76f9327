"""A quick census on the plane, which remembers what each shape of cells is.

The ash of soups is made of the same few shapes, over and over. So `quick_census` splits the live
cells into clusters, and looks each cluster's shape up in `known_shapes`.

A cluster that is periodic alone may still be disturbed by another. So each has a zone, which is
every cell that it ever occupies or touches. Here are the zones of a block and of a blinker:

                 . - - - .
    - - - -      - - - - -
    - O O -      - O O O -       O  a live cell
    - O O -      - - - - -       -  the rest of the zone
    - - - -      . - - - .

Two clusters whose zones overlap are joined, and looked up again as one. When no zones overlap,
all that is left is to check that no ship will run into anything.
"""

from attrs import evolve

from gol.domain.analysis.census import Census
from gol.domain.analysis.clusters import cell_of, numbered_clusters, numbered_states
from gol.domain.analysis.known_shapes import Cluster, KnownShapes, look_up
from gol.domain.analysis.object_names import Label
from gol.domain.analysis.tracks import Track, any_may_meet
from gol.domain.universes.universe import Universe

Ash = dict[int, Cluster]
"""What a soup has settled into: clusters that will never meet, by their places."""


def quick_census(universe: Universe, known: KnownShapes) -> Ash | None:
    """Return the ash of a plane at an even generation, or None if it is not shown to be settled.

    Unlike `take_census`, this fails on an object whose clusters are not periodic without each
    other. New shapes are added to `known`. It holds one answer for each shape, and under a B0 rule
    a shape has another future at an odd generation, which is why the generation must be even.
    """
    states = numbered_states(universe)
    waiting = list(numbered_clusters(set(states)))
    placed: Ash = {}
    groups_placed: dict[int, list[int]] = {}
    taken: set[int] = set()  # The union of the zones of the placed clusters.
    while waiting:
        group = waiting.pop()
        cluster = look_up(group, states, universe, known)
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
    return None if any_may_meet(_tracks(placed)) else placed


def labels_in(ash: Ash) -> list[Label]:
    return [label for cluster in ash.values() for label in cluster.labels]


def lay_out(ash: Ash, generation: int) -> Census:
    """Return every object in its real place, which takes longer than listing the labels."""
    return [
        evolve(obj.moved(*cell_of(place)), since=generation)
        for place, cluster in ash.items()
        for obj in cluster.objects
    ]


def _place_of_owner(cell: int, placed: Ash) -> int:
    return next(place for place, cluster in placed.items() if cell - place in cluster.zone)


def _tracks(placed: Ash) -> list[Track]:
    """Return the track of every object, moved to the place of its cluster."""
    tracks = []
    for place, cluster in placed.items():
        x, y = cell_of(place)
        for left, top, right, bottom, dx, dy, period in cluster.tracks:
            tracks.append(Track(left + x, top + y, right + x, bottom + y, dx, dy, period))
    return tracks
