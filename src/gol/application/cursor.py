"""Drawing by keyboard, and placing a pattern: a cursor, which may carry a stamp."""

from collections.abc import Callable

from attrs import evolve

from gol.application import editing
from gol.application.modes import Cursor
from gol.application.navigation import home
from gol.application.state import GameState
from gol.domain.errors import GolError
from gol.domain.geometry import Cell
from gol.domain.pattern import Pattern

_LARGEST_STAMP = 100_000


def toggle_cursor(state: GameState) -> GameState:
    if isinstance(state.mode, Cursor):
        return evolve(state, mode=None)
    view = state.viewport.zoomed(0, state.viewport.middle)
    if state.viewport.zoom:
        view = home(view, state.universe) or view
    state = evolve(state.paused(), viewport=view, following=False)
    return put(state, Cursor(_middle(state)))


def carrying(state: GameState, pattern: Pattern) -> Cursor:
    """A cursor in the middle of the view, with the pattern centred on it."""
    if not (bounds := pattern.bounds):
        raise GolError("that pattern has no live cells")
    if pattern.population > _LARGEST_STAMP:
        raise GolError(f"a stamp holds up to {_LARGEST_STAMP:,} cells; open that one as a file")
    x, y = bounds.centre
    return Cursor(_middle(state), frozenset((cx - x, cy - y) for cx, cy in pattern.cells()))


def pick_up(state: GameState, pattern: Pattern) -> GameState:
    notice = None if pattern.universe.rule == state.universe.rule else f"made for {pattern.rule}"
    return evolve(put(state.paused(), carrying(state, pattern)), notice=notice)


def put(state: GameState, cursor: Cursor) -> GameState:
    """Take up this cursor, on the board and in view."""
    board = state.universe.extent
    cell = board.nearest(cursor.cell) if board else cursor.cell
    view = state.viewport.revealing(cell)
    return evolve(state, mode=evolve(cursor, cell=cell), viewport=view, following=False)


def keep_in_view(state: GameState) -> GameState:
    """A view that moves by itself takes the cursor along."""
    if not isinstance(cursor := state.mode, Cursor):
        return state
    cell, board = state.viewport.cells.nearest(cursor.cell), state.universe.extent
    return evolve(state, mode=evolve(cursor, cell=board.nearest(cell) if board else cell))


def move(state: GameState, cursor: Cursor, dx: int, dy: int) -> GameState:
    (x, y), scale = cursor.cell, state.viewport.scale
    return put(state, evolve(cursor, cell=(x + (dx << scale), y + (dy << scale))))


def mark(state: GameState) -> GameState:
    """Stamp, and let go; or without a stamp, toggle the cell."""
    if not isinstance(cursor := state.mode, Cursor):
        return state
    if cursor.stamp is None:
        return editing.toggle(state, cursor.cell)
    cells, board = cells_under(cursor), state.universe.extent
    lost = sum(not board.contains(cell) for cell in cells) if board else 0
    notice = f"{lost:,} of its cells fell off the board" if lost else None
    return evolve(editing.paint(state, cells, alive=True), mode=None, notice=notice)


def rotate(state: GameState) -> GameState:
    """Clockwise."""
    return _transform(state, lambda x, y: (-y, x))


def flip(state: GameState) -> GameState:
    return _transform(state, lambda x, y: (-x, y))


def cells_under(cursor: Cursor) -> list[Cell]:
    x, y = cursor.cell
    return [(x + dx, y + dy) for dx, dy in cursor.stamp or [(0, 0)]]


def _transform(state: GameState, where: Callable[[int, int], Cell]) -> GameState:
    if not isinstance(cursor := state.mode, Cursor) or not cursor.stamp:
        return state
    return evolve(state, mode=evolve(cursor, stamp=frozenset(where(*c) for c in cursor.stamp)))


def _middle(state: GameState) -> Cell:
    view, board = state.viewport, state.universe.extent
    return board.centre if board and view.shows(board) else view.cell_at(view.middle)
