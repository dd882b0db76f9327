"""This module finds where the action of a run is, so that one fixed picture can show it.

A frame around every live cell would be mostly empty, because gliders fly off for ever. So the
run is sampled, each sample is split into clusters, and the clusters that are ships are left out.
"""

from collections.abc import Iterator

from gol.domain.analysis.clusters import clusters_of
from gol.domain.analysis.repetition import run_until_repeat
from gol.domain.analysis.shapes import Cells, live_cells
from gol.domain.geometry import EMPTY_RECT, Cell, Rect
from gol.domain.rules.rule import in_step
from gol.domain.states.grid import StateCell, state_spans_of
from gol.domain.states.universe import paste_states, state_window
from gol.domain.universe import Progress, Universe

_MARGIN = 2  # This many dead cells are shown around the live ones.
_LEAST_ROOM, _MOST_ROOM = 4, 12  # The room around the action lets the ships be seen setting off.
_MOST_SAMPLES = 128
_MOST_CELLS = 20_000  # In a larger pattern, ships are not looked for.
_LARGEST_SHIP = 400
_LONGEST_SHIP_PERIOD = 32


def area_of_action(universe: Universe, generations: int, progress: Progress) -> Rect:
    """Return the area that is worth showing during the next `generations` generations.

    A bounded board is shown whole. Elsewhere the area holds all that happens, except for the
    ships that leave. If there is nothing but ships, it holds their whole flight.
    """
    if board := universe.topology.board:
        return board
    ships = _ShipFinder()
    everything: Rect | None = None
    action: Rect | None = None
    for state in _samples(universe, generations, progress):
        if bounds := state.bounds:
            everything = _joined(everything, bounds)
            if state.population > _MOST_CELLS:
                action = _joined(action, bounds)
            else:
                action = _with_all_but_ships(action, state, ships)
    area = (everything or EMPTY_RECT).grown(_MARGIN, _MARGIN)
    if action:
        action = _with_arriving_ships(action, universe, ships)
        room = max(_LEAST_ROOM, min(_MOST_ROOM, max(action.size) // 3))
        area = area.overlap(action.grown(room, room))
    return area.overlap(universe.topology.extent or area)


def _samples(universe: Universe, generations: int, progress: Progress) -> Iterator[Universe]:
    """Yield evenly spaced states of the run, including its first and its last."""
    last = universe.generation + generations
    gap = (generations + _MOST_SAMPLES - 1) // _MOST_SAMPLES
    yield universe
    while universe.generation < last:
        universe = universe.advance(min(gap, last - universe.generation), progress)
        yield universe


class _ShipFinder:
    """A `_ShipFinder` runs a cluster alone to see whether it travels, once for each shape."""

    def __init__(self) -> None:
        self._headings: dict[tuple[frozenset[StateCell], bool], Cell | None] = {}

    def heading(self, cluster: Cells, state: Universe) -> Cell | None:
        """Return how far a cluster of this state moves in a period, or None if it is no ship."""
        if len(cluster) > _LARGEST_SHIP:
            return None
        # The states are part of the shape, because they may be all that tells which way it goes.
        box = _bounds(cluster)
        window = state_window(state, box)
        cells = [(x - box.x, y - box.y, window.state(x - box.x, y - box.y)) for x, y in cluster]
        key = frozenset(cells), in_step(state.rule, state.generation)
        if key not in self._headings:
            placed = ((x + box.x, y + box.y, number) for x, y, number in cells)
            alone = paste_states(state.cleared(state.generation), state_spans_of(placed))
            repeat = run_until_repeat(alone, _LONGEST_SHIP_PERIOD, most_cells=2 * _LARGEST_SHIP)
            self._headings[key] = repeat.displacement if repeat and repeat.moves else None
        return self._headings[key]


def _with_all_but_ships(action: Rect | None, state: Universe, ships: _ShipFinder) -> Rect | None:
    """Return the action, enlarged to hold each cluster of this state that is no ship."""
    for cluster in _clusters_outside(action or EMPTY_RECT, state):
        if not ships.heading(cluster, state):
            action = _joined(action, _bounds(cluster))
    return action


def _with_arriving_ships(action: Rect, state: Universe, ships: _ShipFinder) -> Rect:
    """Return the action, enlarged to hold each ship of this state that is heading toward it."""
    if state.population > _MOST_CELLS:
        return action
    enlarged = action
    for cluster in _clusters_outside(action, state):
        heading, bounds = ships.heading(cluster, state), _bounds(cluster)
        if heading and _heads_toward(action, bounds.centre, heading):
            enlarged = enlarged.including(bounds)
    return enlarged


def _heads_toward(area: Rect, place: Cell, heading: Cell) -> bool:
    """Return whether a ship at this place and with this heading is getting nearer to the area."""
    (x, y), (dx, dy) = place, heading
    target_x, target_y = area.nearest(place)
    return dx * (target_x - x) + dy * (target_y - y) > 0


def _clusters_outside(area: Rect, state: Universe) -> Iterator[Cells]:
    """Yield the clusters of live cells that do not lie wholly in this area."""
    for cluster in clusters_of(live_cells(state)):
        if not all(map(area.contains, cluster)):
            yield frozenset(cluster)


def _bounds(cells: Cells) -> Rect:
    xs, ys = zip(*cells, strict=True)
    return Rect(min(xs), min(ys), max(xs) - min(xs) + 1, max(ys) - min(ys) + 1)


def _joined(area: Rect | None, other: Rect) -> Rect:
    return area.including(other) if area else other
