"""Moving the view: panning, zooming, fitting the action in, and following it."""

from attrs import evolve

from gol.application.explorer.commands import Action, FindAction
from gol.application.explorer.layout import first_view, soup_layout
from gol.application.explorer.state import GameState
from gol.application.viewing.viewport import Place, Viewport, Window
from gol.domain.geometry import Cell, Rect, cells_of, spans_of_rows
from gol.domain.universes.universe import Universe

_PANS_PER_WINDOW = 10
_GENERATIONS_PER_LOOK = 4
# Up to this scale, all the cells of one glyph stay in sight while the player zooms in.
_NEAR_SCALE = 3


def fit(state: GameState) -> GameState:
    """Ask for the action to be fitted into the view, or fit everything if it just has been."""
    if state.just_fitted:
        view = state.viewport.fitted_to(state.universe)
        return evolve(state, viewport=view, following=False, just_fitted=False)
    return _look_for_action(evolve(state, just_fitted=True), FindAction(refit=True))


def toggle_following(state: GameState) -> GameState:
    if state.following:
        return evolve(state, following=False)
    return _look_for_action(evolve(state, following=True, closest_zoom=0), FindAction(refit=True))


def follow(state: GameState, has_ticked: bool) -> GameState:
    """Keep the action in view. As the game runs, it is looked for only every few generations."""
    universe, view = state.universe, state.viewport
    if not has_ticked or universe.topology.board:
        return _look_for_action(state, FindAction())
    is_due = universe.generation % _GENERATIONS_PER_LOOK < state.pace.stride
    if state.ships_left_out:
        return _look_for_action(state, FindAction(near=view.cells)) if is_due else state
    if is_due or (universe.bounds and not view.shows(universe.bounds)):
        return _look_for_action(state, FindAction())
    return state


def _look_for_action(state: GameState, search: FindAction) -> GameState:
    """Ask for the action to be found. A bounded board needs no search, as no ship leaves it."""
    if state.universe.topology.board:
        return show_action(state, state.universe.bounds, search.refit)
    return evolve(state, effect=search)


def show_action(state: GameState, action: Rect | None, refit: bool) -> GameState:
    """Fit the view to the action.

    Without `refit`, the view moves only if the action has left it or has shrunk well within it.
    """
    universe, view = state.universe, state.viewport
    if not action:
        view = view.fitted_to(universe) if refit else view
    elif state.following and view.style.digits:  # Zooming out would hide the counts.
        view = view.centred_on(action) if refit or _has_strayed(action, view) else view
    elif refit:
        view = view.fitted(action)
    elif not view.shows(action) or _with_room(state, action, 4).zoom < view.zoom:
        view = _with_room(state, action, 16)
    if refit or view != state.viewport:
        view = view.on_whole_board(universe) or view
    state = evolve(state, viewport=view, ships_left_out=action != universe.bounds)
    return evolve(state, mode=state.mode.kept_in_view(state)) if state.mode else state


def _has_strayed(action: Rect, view: Viewport) -> bool:
    """Return whether the action has left the view or, where it is too large, its middle has."""
    sides = zip(action.size, view.cells.size, strict=True)
    return not view.shows(
        action.resized(*(side if side <= room else room // 2 for side, room in sides))
    )


def _with_room(state: GameState, action: Rect, parts: int) -> Viewport:
    """Return a view of the action with a margin, on each side, of one in `parts` of its size."""
    area = action.grown(action.width // parts, action.height // parts)
    board = state.universe.topology.extent
    return state.viewport.fitted(area.overlap(board or area), state.closest_zoom)


def show_above_panel(state: GameState, area: Rect) -> GameState:
    """Show these cells closely, in the upper half of the window, which a panel leaves clear."""
    room = Rect(area.x, area.y, area.width, 2 * area.height + 2)
    view = state.viewport.fitted(room, closest=min(state.viewport.zoom, 1)).centred_on(area)
    return evolve(state, viewport=view.panned(0, view.dots.height // 4), following=False)


def pan(state: GameState, dx: int, dy: int) -> GameState:
    """Move the view by `dx` and `dy` steps, each of which is about a tenth of the window."""
    view = state.viewport
    across = max(1, view.dots.width // view.style.across // _PANS_PER_WINDOW) * view.style.across
    down = max(1, view.dots.height // view.style.down // _PANS_PER_WINDOW) * view.style.down
    if view.style.slanted:  # Two rows down and one dot across is straight down.
        down += down % 2
        return _move_view(state, view.panned(dx * across + dy * down // 2, dy * down))
    return _move_view(state, view.panned(dx * across, dy * down))


def zoom(state: GameState, outward: int, at: Place | None, keep: Cell | None = None) -> GameState:
    """Zoom about the place `at`, or else about the middle of the window.

    If there is a cell to `keep`, it is brought to that place.
    """
    view, universe = state.viewport, state.universe
    zoomed = view.zoomed(view.zoom_after(outward), at)
    place = at or zoomed.middle
    if keep:
        zoomed = zoomed.holding(keep, place)
    elif outward < 0 and view.scale > _NEAR_SCALE:
        # From far out, a glyph covers so many cells that zooming in can miss all the live ones.
        # If it does, aim at a live cell among those that the player was pointing at.
        wanted = _aimed_at(view, at)
        kept = _aimed_at(zoomed, at)
        if not universe.window(kept, zoomed.scale).population:
            finer = Rect(2 * wanted.x, 2 * wanted.y, 2 * wanted.width, 2 * wanted.height)
            if cell := _live_dot_near_centre(universe, finer, zoomed.scale):
                zoomed = zoomed.holding(cell, place)
    if not at:
        zoomed = zoomed.on_whole_board(universe) or zoomed
    return _move_view(state, zoomed)


def _live_dot_near_centre(universe: Universe, dots: Rect, scale: int) -> Cell | None:
    """Return a cell of the live dot that is nearest to the centre of `dots`, if there is one."""
    rows = universe.window(dots, scale).rows
    live = list(cells_of(spans_of_rows(rows, dots.x, dots.y)))
    cx, cy = dots.centre
    if not live:
        return None
    x, y = min(live, key=lambda dot: abs(dot[0] - cx) + abs(dot[1] - cy))
    return x << scale, y << scale


def grab(state: GameState, at: Place) -> GameState:
    """Take hold of the cell under the pointer, so that `pull` can drag the view by it."""
    return evolve(state, grabbed=state.viewport.cell_at(at))


def pull(state: GameState, at: Place) -> GameState:
    return _move_view(state, state.viewport.holding(state.grabbed, at)) if state.grabbed else state


def resize(state: GameState, window: Window) -> GameState:
    """Adapt the view to a new window.

    A board keeps its top left corner in place, unless moving it brings all of it in. The plane
    keeps its middle. A soup that is meant to fill the window starts again. If the window has
    gained pixels, a view that is still as it began is chosen afresh.
    """
    old, view, soups = state.viewport, state.viewport.in_window(window), state.soups
    is_filling = soups.filling and state.revision.source.soup
    if is_filling and soup_layout(soups, window) != soup_layout(soups, old.window):
        return evolve(state, viewport=view, effect=Action.RESTART)
    first, board = state.revision.timeline.kept[0], state.universe.topology.board
    has_other_zooms = len(view.styles) != len(old.styles)
    if has_other_zooms and old == first_view(first, old.window, old.asked):
        view = first_view(first, window, old.asked)
    elif board is None or state.keeps_centred:
        view = view.holding(old.cell_at(old.middle), view.middle)
    elif not view.shows(board):
        view = view.on_whole_board(state.universe) or view
    return evolve(state, viewport=view, stroke=None)


def suit_view_to_rule(state: GameState) -> GameState:
    """Keep the middle of the view in place under a new rule, whose cells may have another shape."""
    old = state.viewport
    if old.rule is state.universe.rule:
        return state
    view = evolve(old, rule=state.universe.rule)
    return evolve(state, viewport=view.holding(old.cell_at(old.middle), view.middle))


def _move_view(state: GameState, view: Viewport) -> GameState:
    """Move the view, but no further than keeps a bounded grid in the window."""
    if extent := state.universe.topology.extent:
        dots, board = view.dots, extent.shrunk(view.scale)
        x = _kept_on_board(dots.x, dots.width, board.x, board.right)
        y = _kept_on_board(dots.y, dots.height, board.y, board.bottom)
        view = view.panned(x - dots.x, y - dots.y)
    return evolve(state, viewport=view, following=False)


def _kept_on_board(start: int, length: int, board_start: int, board_end: int) -> int:
    """Clamp a view's start on one axis, to show all of the board if it fits, or else some of it."""
    board_length = board_end - board_start
    shown = board_length if board_length <= length else 1
    return max(board_start + shown - length, min(start, board_end - shown))


def _aimed_at(view: Viewport, at: Place | None) -> Rect:
    """Return the dots of the glyph at a place, or with no place the middle half of the view."""
    if at:
        return view.glyph_at(at)
    return view.dots.resized(view.dots.width // 2, view.dots.height // 2)
