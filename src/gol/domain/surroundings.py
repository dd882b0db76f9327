"""This module finds the cells around an area, as its own cells see them across joined edges."""

from collections.abc import Iterator

from attrs import evolve

from gol.domain.borders import beyond_the_edges
from gol.domain.geometry import Rect
from gol.domain.states.grid import StateGrid, StateSpan
from gol.domain.states.universe import state_window
from gol.domain.universe import Universe


def window_across_edges(universe: Universe, area: Rect) -> StateGrid:
    """Return the states of an area. Beyond a joined edge, they are copies from across the join.

    A twisted grid has such copies only in the one ring of cells around it.
    """
    topology = universe.topology
    if topology.shape == "P" or not topology.extent:
        return state_window(universe, area)
    spans_in = _twisted_spans if topology.is_twisted else _tiled_spans
    return StateGrid.from_spans(spans_in(universe, topology.extent, area), area)


def _tiled_spans(universe: Universe, board: Rect, area: Rect) -> Iterator[StateSpan]:
    """Yield the cells that an area has if copies of a torus are laid side by side."""
    tiles = evolve(area, x=area.x - board.x, y=area.y - board.y).divided(*board.size)
    for row in range(tiles.y, tiles.bottom):
        for column in range(tiles.x, tiles.right):
            dx, dy = column * board.width, row * board.height
            part = evolve(area, x=area.x - dx, y=area.y - dy).overlap(board)
            yield from state_window(universe, part).spans(part.x + dx, part.y + dy)


def _twisted_spans(universe: Universe, board: Rect, area: Rect) -> Iterator[StateSpan]:
    """Yield the board's cells in an area, and then the whole of the board's border."""
    yield from state_window(universe, area).spans(area.x, area.y)
    edges = (
        evolve(board, height=1),
        evolve(board, y=board.bottom - 1, height=1),
        evolve(board, width=1),
        evolve(board, x=board.right - 1, width=1),
    )
    top, bottom, left, right = (state_window(universe, edge).data for edge in edges)
    above, below, west, east = beyond_the_edges(universe.topology, top, bottom, left, right)
    yield board.x - 1, board.y - 1, above
    yield board.x - 1, board.bottom, below
    yield from StateGrid(1, board.height, west).spans(board.x - 1, board.y)
    yield from StateGrid(1, board.height, east).spans(board.right, board.y)
