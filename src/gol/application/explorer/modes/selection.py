"""The mode for selecting a rectangle, to copy, move, erase, save or identify its cells."""

from typing import ClassVar

from attrs import evolve, frozen

from gol.application.explorer import editing, navigation
from gol.application.explorer.commands import (
    Action,
    Command,
    Copy,
    Gesture,
    Identify,
    Move,
    Point,
    Zoom,
)
from gol.application.explorer.modes import cursor, prompts
from gol.application.explorer.notices import Hint
from gol.application.explorer.state import GameState, Handler, Highlight, Mode
from gol.application.viewing.viewport import Place
from gol.domain.errors import GolError
from gol.domain.geometry import EMPTY_RECT, Cell, Rect
from gol.domain.limits import MIN_ROW_COST
from gol.domain.state_grid import state_spans_within
from gol.domain.universes.universe import Universe

# A part is cut out by reading its area, or else by going through every live cell.
_LARGEST_AREA, _MOST_CELLS = 2**24, 500_000


@frozen
class Selection(Mode):
    """The rectangle from an `anchor` to the `corner` that the player moves."""

    stops_time: ClassVar[bool] = False

    anchor: Rect
    """Where the selection began: one cell, or all the cells of a dot or a glyph."""
    corner: Cell

    @property
    def area(self) -> Rect:
        return self.anchor.including(Rect(*self.corner, 1, 1))

    @property
    def place(self) -> Cell:
        return self.corner

    @property
    def highlight(self) -> Highlight:
        return Highlight(outline=self.area)

    def handle(self, state: GameState, command: Command, default: Handler) -> GameState:
        x, y = self.corner
        scale = state.viewport.scale
        match command:
            case Move(dx, dy):
                dot = _dot_at(state, (x + (dx << scale), y + (dy << scale)))
                state = _select(state, self.anchor, dot)
                return evolve(state, viewport=state.viewport.revealing((dot.x, dot.y)))
            case Action.MARK:
                return open_selection(state)
            case Point(Gesture.PRESS, at):
                return _select(state, _glyph_at(state, at), _glyph_at(state, at))
            case Point(Gesture.DRAG, at):
                return _select(state, self.anchor, _glyph_at(state, at))
            case Action.SELECT_ALL:
                if not (bounds := state.universe.bounds):
                    raise GolError("there are no live cells to select")
                return _select(state, Rect(bounds.x, bounds.y, 1, 1), bounds)
            case Zoom(outward, None):
                return navigation.zoom(state, outward, None, keep=self.corner)
            case Action.SELECT | Action.CANCEL:
                return evolve(state, mode=None)
            case Action.RESEED:  # Its key also rotates a stamp, which is probably what was meant.
                return evolve(state, notice="to rotate it, pick it up first")
            case Action.COPY | Action.LIFT | Action.ERASE | Action.SAVE:
                return _use(state, command, part_of(state.universe, self.area))
            case Action.IDENTIFY:
                return evolve(state, effect=Identify(part_of(state.universe, self.area)))
        return default(state, command)


def open_selection(state: GameState) -> GameState:
    dot = _dot_at(state, cursor.focus(state))
    return _select(state.paused(), dot, dot)


def part_of(universe: Universe, area: Rect) -> Universe:
    """Return a universe with only the live cells of this area, or refuse if there are none."""
    bounds = universe.bounds or EMPTY_RECT
    used = area.overlap(bounds)
    if used == bounds:
        part = universe
    elif not (used.width and used.height):
        part = universe.cleared()
    elif max(used.width, MIN_ROW_COST) * used.height <= _LARGEST_AREA:
        part = universe.cleared(universe.generation).paste_area(universe, used, used.x, used.y)
    elif universe.population <= _MOST_CELLS:
        spans = state_spans_within(universe.state_spans(), used)
        part = universe.cleared(universe.generation).paste_states(spans)
    else:
        raise GolError("too large a part of so large a pattern; select less of it, or all")
    if not part.population:
        raise GolError("no live cells are selected")
    return part


def _use(state: GameState, action: Action, part: Universe) -> GameState:
    """Save, erase, lift or copy the selected part."""
    whole = state.universe
    is_whole = part.population == whole.population
    pattern = state.pattern if is_whole else editing.credited(state, part)
    if action is Action.SAVE:
        return prompts.ask_file_name(state, None if is_whole else pattern)
    if action is Action.ERASE:
        erased = editing.edit(state, _without(whole, part))
        return evolve(erased, mode=None, notice=("erased", Hint.UNDO))
    held = evolve(cursor.carrying(state, pattern), cell=(part.bounds or EMPTY_RECT).centre)
    if action is Action.LIFT:
        return cursor.hold(state, evolve(held, rest=_without(whole, part)))
    return evolve(cursor.hold(state, held), effect=Copy(pattern))


def _without(whole: Universe, part: Universe) -> Universe:
    """Return the whole universe with the cells of the part erased."""
    if part.population == whole.population:  # There may be too many cells to list.
        return whole.cleared(whole.generation)
    return whole.paste(part.spans(), alive=False)


def _select(state: GameState, anchor: Rect, end: Rect) -> GameState:
    """Select the rectangle that reaches from the anchor to the far side of `end`."""
    x = end.x if end.x < anchor.x else end.right - 1
    y = end.y if end.y < anchor.y else end.bottom - 1
    return evolve(state, mode=Selection(anchor, (x, y)), following=False)


def _dot_at(state: GameState, cell: Cell) -> Rect:
    return _cells_of(state, Rect(*cell, 1, 1).shrunk(state.viewport.scale))


def _glyph_at(state: GameState, at: Place) -> Rect:
    return _cells_of(state, state.viewport.glyph_at(at))


def _cells_of(state: GameState, dots: Rect) -> Rect:
    """Return the cells of these dots that are on the board, or else the nearest ones that are."""
    scale, board = state.viewport.scale, state.universe.topology.extent
    first = dots.x << scale, dots.y << scale
    last = (dots.right << scale) - 1, (dots.bottom << scale) - 1
    if board:
        first, last = board.nearest(first), board.nearest(last)
    return Rect(*first, 1, 1).including(Rect(*last, 1, 1))
