"""Framing a run, so that one fixed picture holds its action."""

from collections.abc import Iterator
from functools import reduce

from gol.application.viewport import FINEST, Viewport
from gol.domain.analysis.clusters import clusters_of
from gol.domain.analysis.shapes import Cells, live_cells, shape_of
from gol.domain.geometry import EMPTY_RECT, Cell, Rect, spans_of
from gol.domain.rules.rule import in_step
from gol.domain.universe import Progress, Universe

_MARGIN = 2
_MOST_SAMPLES = 128
_MOST_CELLS = 20_000  # In a larger pattern, ships are not looked for.
_LARGEST_SHIP, _LONGEST_SHIP_PERIOD = 400, 32


def view_of(area: Rect, most_dots: int) -> Viewport:
    """As close as can be, with about `most_dots` along the longer side at most."""
    scale = ((max(area.size) - 1) // most_dots).bit_length()
    return Viewport.framing(area, FINEST + scale if scale else 0)


def area_of_action(universe: Universe, generations: int, progress: Progress) -> Rect:
    """A whole board; or all that happens but the ships that leave, unless there are only ships."""
    if board := universe.topology.board:
        return board
    ships = _ShipFinder()
    action = whole = None
    for state in _samples(universe, generations, progress):
        if bounds := state.bounds:
            whole = _joined(whole, bounds)
            is_large = state.population > _MOST_CELLS
            action = _joined(action, bounds) if is_large else _with_action(action, state, ships)
    whole = whole or EMPTY_RECT
    area = whole.grown(_MARGIN, _MARGIN)
    if action:
        action = reduce(Rect.including, _arrivals(universe, action, ships), action)
        room = max(2 * _MARGIN, min(12, max(action.size) // 3))  # To see the ships set off.
        area = area.overlap(action.grown(room, room))
    return area.overlap(universe.topology.extent or area)


def _samples(universe: Universe, generations: int, progress: Progress) -> Iterator[Universe]:
    """Evenly spaced, from the first generation to the last."""
    last, gap = universe.generation + generations, -(-generations // _MOST_SAMPLES)
    yield universe
    while universe.generation < last:
        universe = universe.advance(min(gap, last - universe.generation), progress)
        yield universe


class _ShipFinder:
    """Runs a cluster alone to see whether it travels, once for each shape."""

    def __init__(self) -> None:
        self._known: dict[tuple[Cells, bool], Cell | None] = {}

    def heading(self, cluster: Cells, state: Universe) -> Cell | None:
        """How far it moves in a period; None if it is no ship."""
        if len(cluster) > _LARGEST_SHIP:
            return None
        key = shape_of(cluster), in_step(state.rule, state.generation)
        if key not in self._known:
            alone = state.cleared(state.generation).paste(spans_of(cluster))
            self._known[key] = _displacement(alone, cluster)
        return self._known[key]


def _displacement(alone: Universe, cluster: Cells) -> Cell | None:
    start, shape = _bounds(cluster), shape_of(cluster)
    for _ in range(_LONGEST_SHIP_PERIOD):
        alone = alone.advance(1)
        if not 0 < alone.population <= 2 * _LARGEST_SHIP:
            break
        if alone.population == len(cluster) and shape_of(cells := live_cells(alone)) == shape:
            end = _bounds(cells)
            return None if end == start else (end.x - start.x, end.y - start.y)
    return None


def _with_action(action: Rect | None, state: Universe, ships: _ShipFinder) -> Rect | None:
    for cluster in _clusters_outside(action or EMPTY_RECT, state):
        if not ships.heading(cluster, state):
            action = _joined(action, _bounds(cluster))
    return action


def _arrivals(state: Universe, action: Rect, ships: _ShipFinder) -> Iterator[Rect]:
    """Where the ships are that head toward the action."""
    for cluster in _clusters_outside(action, state) if state.population <= _MOST_CELLS else ():
        (dx, dy), bounds = ships.heading(cluster, state) or (0, 0), _bounds(cluster)
        x, y = action.nearest(bounds.centre)
        if dx * (x - bounds.centre[0]) + dy * (y - bounds.centre[1]) > 0:
            yield bounds


def _clusters_outside(area: Rect, state: Universe) -> Iterator[Cells]:
    """The groups of nearby cells that are not wholly in this area."""
    clusters = clusters_of(live_cells(state))
    return (frozenset(cluster) for cluster in clusters if not all(map(area.contains, cluster)))


def _bounds(cells: Cells) -> Rect:
    xs, ys = zip(*cells, strict=True)
    return Rect(min(xs), min(ys), max(xs) - min(xs) + 1, max(ys) - min(ys) + 1)


def _joined(area: Rect | None, other: Rect) -> Rect:
    return area.including(other) if area else other
