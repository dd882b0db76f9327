"""The mode for moving a cursor, to draw by keyboard or to place a pattern."""

from collections.abc import Callable
from typing import ClassVar

from attrs import evolve, frozen

from gol.application.explorer import editing, navigation
from gol.application.explorer.commands import Action, Command, Gesture, Identify, Move, Point, Zoom
from gol.application.explorer.notices import Hint, Notice, RefusedError, followed_by
from gol.application.explorer.state import GameState, Handler, Highlight, Mode
from gol.application.universes.marks import has_marks, unmarked
from gol.application.viewing.timeline import Timeline
from gol.domain.errors import GolError
from gol.domain.geometry import Cell
from gol.domain.rules.history import without_marks
from gol.domain.state_grid import StateCell, state_cells_of
from gol.domain.universes.pattern import Pattern
from gol.domain.universes.universe import Universe

Stamp = frozenset[StateCell]

LARGEST_STAMP = 100_000
_CURSOR_PIXELS = 24  # A pointer moves by whole characters, so it can miss smaller cells.
_TURNS: dict[Action, Callable[[int, int], Cell]] = {
    Action.ROTATE: lambda dx, dy: (-dy, dx),  # Clockwise.
    Action.FLIP: lambda dx, dy: (-dx, dy),
}
_NOT_DURING_A_MOVE = (
    Action.PAUSE,
    Action.GO_TO,
    Action.ZERO,
    Action.REDO,
    Action.CLEAR,
    Action.RULE,
    Action.STAMP_AGAIN,
)


@frozen
class Cursor(Mode):
    """A pointer at one cell, which may carry a stamp: a pattern to be put down."""

    stops_time: ClassVar[bool] = False

    cell: Cell
    stamp: Stamp = frozenset()
    """The carried cells, counted from the cursor's own, with their states."""
    rest: Universe | None = None
    """The board without the selected cells, while those are being moved.

    The game's own board does not change until they are put down.
    """
    phase: int = 0
    """Generations by which the stamp has been stepped since it was picked up."""
    past: tuple[Stamp, ...] = ()
    """The stamp before each of the steps that can be taken back."""

    def shown(self, state: GameState) -> GameState:
        return state.with_timeline(Timeline.starting(self.rest)) if self.rest else state

    @property
    def highlight(self) -> Highlight:
        x, y = self.cell
        if not self.stamp:
            return Highlight([self.cell])
        cells = [(x + dx, y + dy) for dx, dy, _ in self.stamp]
        return Highlight(cells, states=[cell_state for _, _, cell_state in self.stamp])

    def handle(self, state: GameState, command: Command, default: Handler) -> GameState:
        x, y = self.cell
        view = state.viewport
        match command:
            case Move(dx, dy):
                return self.put(state, (x + (dx << view.scale), y + (dy << view.scale)))
            case Point(Gesture.PRESS | Gesture.DRAG, at) if self.stamp:
                return self.put(state, view.cell_at(at))
            case Point(Gesture.RELEASE, at) if self.stamp:
                cell = view.cell_at(at)
                return self._moved(state, cell).mark(self.put(state, cell))
            case Action.MARK:
                return self.mark(state)
            case Action() if command in _TURNS:
                return self._turned(state, _TURNS[command])
            case Action.IDENTIFY if self.stamp:
                return evolve(state, effect=Identify(self._stamped(state)))
            case Action.UNDO if self.rest:
                return evolve(state, mode=None)
            case Action.CURSOR | Action.CANCEL:
                return evolve(state, mode=None)
            case Action() if self.rest and command in _NOT_DURING_A_MOVE:
                return evolve(state, notice="finish the move first")
            case Action.RESEED:  # The player may well have meant to rotate the stamp.
                return evolve(state, notice="for a new soup, leave the cursor first")
            case Zoom(outward, None):
                return navigation.zoom(state, outward, None, keep=self.cell)
        return default(state, command)

    @property
    def place(self) -> Cell:
        return self.cell

    def kept_in_view(self, state: GameState) -> "Cursor":
        """Return the cursor at the nearest cell in view, so that a moving view takes it along."""
        return self._moved(state, state.viewport.nearest(self.cell))

    def put(self, state: GameState, cell: Cell) -> GameState:
        """Enter this mode with the cursor at a cell, and bring that cell into view."""
        cursor = self._moved(state, cell)
        view = state.viewport.revealing(cursor.cell)
        return evolve(state, mode=cursor, viewport=view, following=False)

    def mark(self, state: GameState) -> GameState:
        """Put the stamp down and leave this mode. Without a stamp, toggle the cursor's cell."""
        if not self.stamp:
            return editing.toggle(state, self.cell)
        cells = state.universe.topology.wrapped(self.highlight.cells)
        board = state.universe.topology.extent
        lost = sum(not board.contains(cell) for cell in cells) if board else 0
        notice = f"{lost:,} of its cells fell off the board" if lost else None
        state = editing.edit(state, self._stamped(state), drops_cells=bool(lost and self.rest))
        return evolve(state, mode=None, notice=notice, last_stamp=self.stamp)

    def _stamped(self, state: GameState) -> Universe:
        """Return the board as it would be with the stamp put down."""
        _check_states(state, self.stamp)  # The rule may have changed since it was picked up.
        return self.highlight.stamped_on(self.rest or state.universe)

    def _moved(self, state: GameState, cell: Cell) -> "Cursor":
        board = state.universe.topology.extent
        return evolve(self, cell=board.nearest(cell) if board else cell)

    def _turned(self, state: GameState, turn: Callable[[int, int], Cell]) -> GameState:
        """Rotate or flip the stamp, and its earlier phases with it."""

        def turned(stamp: Stamp) -> Stamp:
            return frozenset((*turn(dx, dy), cell_state) for dx, dy, cell_state in stamp)

        past = tuple(map(turned, self.past))
        return evolve(state, mode=evolve(self, stamp=turned(self.stamp), past=past))


def open_cursor(state: GameState) -> GameState:
    """Pause, zoom in to large cells, and put a cursor where the player is working."""
    old = state.viewport
    view = old.zoomed(min(old.zoom, old.zoom_with(_CURSOR_PIXELS)))
    if view.zoom != old.zoom:
        view = view.on_whole_board(state.universe) or view
    state = evolve(state.paused(), viewport=view)
    cell = focus(state)
    return Cursor(cell).put(state, cell)


def carrying(state: GameState, pattern: Pattern) -> Cursor:
    """Return a cursor in the middle of the view, which carries the pattern centred on it."""
    if not has_marks(state.universe.rule):
        pattern = evolve(pattern, universe=unmarked(pattern.universe))
    if not (bounds := pattern.bounds):
        raise GolError("that pattern has no live cells")
    check_stamp_size(pattern.population)
    x, y = bounds.centre
    cells = state_cells_of(pattern.universe.state_spans())
    stamp = frozenset((cx - x, cy - y, cell_state) for cx, cy, cell_state in cells)
    _check_states(state, stamp)
    return Cursor(_middle(state), stamp)


def pick_up(state: GameState, pattern: Pattern) -> GameState:
    """Take up a pattern as a stamp, and tell the player if it was made for another rule."""
    is_same_rule = without_marks(pattern.universe.rule) == without_marks(state.universe.rule)
    notice: Notice | None = None if is_same_rule else f"made for {pattern.rule}"
    cells = pattern.universe
    has_marked_cells = has_marks(cells.rule) and any(cells.by_state()[1:])
    if has_marked_cells and not has_marks(state.universe.rule):
        notice = followed_by(notice, ["took its live cells, without its marks"])
    return evolve(hold(state, carrying(state, pattern)), notice=notice)


def hold(state: GameState, cursor: Cursor) -> GameState:
    """Pause with this cursor, and remember its stamp so that it can be used again."""
    return evolve(cursor.put(state.paused(), cursor.cell), last_stamp=cursor.stamp)


def stamp_again(state: GameState) -> GameState:
    if not state.last_stamp:
        return evolve(state, notice="nothing has been stamped or copied yet")
    _check_states(state, state.last_stamp)
    return hold(state, Cursor(focus(state), state.last_stamp))


def focus(state: GameState) -> Cell:
    """Return the cell where the player is working: the mode's, or else the one in the middle."""
    return state.place or _middle(state)


def check_stamp_size(population: int) -> None:
    if population > LARGEST_STAMP:
        raise GolError(f"a stamp holds up to {LARGEST_STAMP:,} cells, and that is {population:,}")


def _check_states(state: GameState, stamp: Stamp) -> None:
    """Refuse a stamp that has a state which the board's rule lacks."""
    highest = max(cell_state for _, _, cell_state in stamp)
    if highest >= state.universe.rule.states:
        lack = f"that stamp has cells in state {highest}, which {state.universe.rule} lacks"
        raise RefusedError(lack, Hint.CHANGE_RULE)


def _middle(state: GameState) -> Cell:
    view, board = state.viewport, state.universe.topology.extent
    return board.centre if board and view.shows(board) else view.cell_at(view.middle)
