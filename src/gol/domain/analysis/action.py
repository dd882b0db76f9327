"""The area where the action of a run is, for a picture or a view to show.

The action is the rectangle around the live cells, without the spaceships that are leaving. A
rectangle around every cell would be mostly empty, because gliders fly off for ever. So the cells
are split into clusters, and the clusters that are ships are left out. `area_of_action` does that
for samples of a whole run, and `action_now` for one generation, quickly enough to follow it.
"""

from collections.abc import Iterator
from functools import reduce
from itertools import product
from operator import itemgetter

from gol.domain.analysis.clusters import REACH, clusters_of
from gol.domain.analysis.flight import Flight
from gol.domain.analysis.repetition import run_until_repeat
from gol.domain.analysis.shapes import Cells, live_cells
from gol.domain.geometry import EMPTY_RECT, Cell, Rect, box_around, cells_of, spans_of_rows
from gol.domain.rules.rule import Rule
from gol.domain.state_grid import StateCell, state_spans_of
from gol.domain.universes.universe import Progress, Universe

_MARGIN = 2  # Dead cells shown around the live ones.
_LEAST_ROOM, _MOST_ROOM = 4, 12  # The room around the action lets the ships be seen setting off.
_MOST_SAMPLES = 128
_MOST_CELLS = 20_000  # In a larger pattern, ships are not looked for.
_LARGEST_SHIP = 400
_LONGEST_SHIP_PERIOD = 32
_MOST_CELLS_NOW = 5_000  # `action_now` lists no more cells, which would hold up a frame.
_LARGEST_AREA_NOW = 2**24
_MOST_KNOWN_SHAPES = 1_000
_WITHIN_REACH = tuple(product(range(-REACH, REACH + 1), repeat=2))


def area_of_action(universe: Universe, generations: int, progress: Progress) -> Rect:
    """Return the area that is worth showing during the next `generations` generations.

    A bounded board is shown whole. Elsewhere the area holds all that happens, except for the
    ships that leave. If there is nothing but ships, it holds their whole flight.
    """
    if board := universe.topology.board:
        return board
    ships = ShipFinder()
    everything: Rect | None = None
    action: Rect | None = None
    for sample in _samples(universe, generations, progress):
        if bounds := sample.bounds:
            everything = _joined(everything, bounds)
            if sample.population > _MOST_CELLS:
                action = _joined(action, bounds)
            else:
                action = _with_all_but_ships(action, sample, ships)
    area = (everything or EMPTY_RECT).grown(_MARGIN, _MARGIN)
    if action:
        action = _with_arriving_ships(action, universe, ships)
        room = max(_LEAST_ROOM, min(_MOST_ROOM, max(action.size) // 3))
        area = area.overlap(action.grown(room, room))
    return area.overlap(universe.topology.extent or area)


def area_of_ship(ship: Universe, flight: Flight, progress: Progress) -> Rect:
    """Return an area that holds every phase of a spaceship, if it is carried along with it."""
    phases = (
        flight.back().carried(phase.bounds or EMPTY_RECT, phase.generation - ship.generation)
        for phase in _samples(ship, flight.period, progress)
    )
    bounds = reduce(Rect.including, phases)
    room = max(_LEAST_ROOM, max(bounds.size) // 16)
    return bounds.grown(room, room)


def _samples(universe: Universe, generations: int, progress: Progress) -> Iterator[Universe]:
    """Yield evenly spaced generations of the run, including its first and its last."""
    last = universe.generation + generations
    gap = (generations + _MOST_SAMPLES - 1) // _MOST_SAMPLES
    yield universe
    while universe.generation < last:
        universe = universe.advance(min(gap, last - universe.generation), progress)
        yield universe


class ShipFinder:
    """A test of whether a cluster travels, which runs it alone once for each shape."""

    def __init__(self) -> None:
        self._headings: dict[tuple[frozenset[StateCell], bool], Cell | None] = {}
        self._rule: Rule | None = None

    def heading(self, cluster: Cells, universe: Universe) -> Cell | None:
        """Return how far a cluster moves in a period, or None if it is no ship."""
        if len(cluster) > _LARGEST_SHIP:
            return None
        if universe.rule is not self._rule or len(self._headings) > _MOST_KNOWN_SHAPES:
            self._rule, self._headings = universe.rule, {}
        # The states are part of the shape, because they may be all that tells which way it goes.
        box = box_around(cluster)
        window = universe.state_window(box)
        cells = [(x - box.x, y - box.y, window.state(x - box.x, y - box.y)) for x, y in cluster]
        key = frozenset(cells), universe.rule.in_step(universe.generation)
        if key not in self._headings:
            placed = ((x + box.x, y + box.y, number) for x, y, number in cells)
            alone = universe.cleared(universe.generation).paste_states(state_spans_of(placed))
            repeat = run_until_repeat(alone, _LONGEST_SHIP_PERIOD, most_cells=2 * _LARGEST_SHIP)
            self._headings[key] = repeat.displacement if repeat and repeat.moves else None
        return self._headings[key]


def action_now(universe: Universe, ships: ShipFinder, near: Rect | None = None) -> Rect | None:
    """Return the bounds of the live cells, without the ships that have left the others behind.

    The bounds hold everything if there are only ships, or too many cells to look through. `near` is
    where the action last was. Cells far from there are taken to have left, so a gun costs no more
    to follow as its stream grows.
    """
    if near and (action := _without_leaving_ships(_cells_around(near, universe), universe, ships)):
        return action
    if universe.population > _MOST_CELLS_NOW:
        return universe.bounds
    return _without_leaving_ships(set(live_cells(universe)), universe, ships) or universe.bounds


def _cells_around(area: Rect, universe: Universe) -> set[Cell]:
    """Return the live cells in and around an area, or none if there are too many."""
    around = area.grown(area.width // 2 + _MOST_ROOM, area.height // 2 + _MOST_ROOM)
    if around.width * around.height > _LARGEST_AREA_NOW:
        return set()
    grid = universe.window(around)
    if grid.population > _MOST_CELLS_NOW:
        return set()
    cells = set(cells_of(spans_of_rows(grid.rows, around.x, around.y)))
    # A ship that the edge of `around` cuts through would not be recognised, so it is dropped.
    inner = around.grown(-REACH, -REACH)
    for cell in [cell for cell in cells if not inner.contains(cell)]:
        if cell in cells:
            cluster = _cluster_at(cell, cells)
            if not any(map(area.contains, cluster)):
                cells -= cluster
    return cells


def _without_leaving_ships(cells: set[Cell], universe: Universe, ships: ShipFinder) -> Rect | None:
    """Return the bounds of these cells without the ships that leave, or None if all are ships.

    Only the outermost clusters can change the bounds. So ships are taken off each of the four
    sides in turn, until the outermost cluster on that side is no ship.
    """
    taken: list[tuple[Rect, Cell]] = []
    for axis, from_far_side in product((0, 1), (False, True)):
        for cell in sorted(cells, key=itemgetter(axis), reverse=from_far_side):
            if cell in cells:
                cluster = _cluster_at(cell, cells)
                if not (heading := ships.heading(cluster, universe)):
                    break
                taken.append((box_around(cluster), heading))
                cells -= cluster
    if not cells:
        return None
    action = enlarged = box_around(cells)
    for bounds, heading in taken:
        if _heads_toward(action, bounds.centre, heading):
            enlarged = enlarged.including(bounds)
    return enlarged


def _cluster_at(cell: Cell, cells: set[Cell]) -> Cells:
    """Return the cluster of one cell, or as much of it as shows it to be too large for a ship."""
    cluster, unvisited = {cell}, [cell]
    while unvisited and len(cluster) <= _LARGEST_SHIP:
        x, y = unvisited.pop()
        found = cells.intersection([(x + dx, y + dy) for dx, dy in _WITHIN_REACH]) - cluster
        cluster |= found
        unvisited += found
    return frozenset(cluster)


def _with_all_but_ships(action: Rect | None, universe: Universe, ships: ShipFinder) -> Rect | None:
    """Return the action, enlarged to hold each cluster that is no ship."""
    for cluster in _clusters_outside(action or EMPTY_RECT, universe):
        if not ships.heading(cluster, universe):
            action = _joined(action, box_around(cluster))
    return action


def _with_arriving_ships(action: Rect, universe: Universe, ships: ShipFinder) -> Rect:
    """Return the action, enlarged to hold each ship that is heading toward it."""
    if universe.population > _MOST_CELLS:
        return action
    enlarged = action
    for cluster in _clusters_outside(action, universe):
        heading, bounds = ships.heading(cluster, universe), box_around(cluster)
        if heading and _heads_toward(action, bounds.centre, heading):
            enlarged = enlarged.including(bounds)
    return enlarged


def _heads_toward(area: Rect, place: Cell, heading: Cell) -> bool:
    """Return whether a ship at this place and with this heading is getting nearer to the area."""
    (x, y), (dx, dy) = place, heading
    target_x, target_y = area.nearest(place)
    return dx * (target_x - x) + dy * (target_y - y) > 0


def _clusters_outside(area: Rect, universe: Universe) -> Iterator[Cells]:
    """Yield the clusters of live cells that do not lie wholly in this area."""
    for cluster in clusters_of(live_cells(universe)):
        if not all(map(area.contains, cluster)):
            yield frozenset(cluster)


def _joined(area: Rect | None, other: Rect) -> Rect:
    return area.including(other) if area else other
