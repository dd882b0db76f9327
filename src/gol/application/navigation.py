"""Looking around: pan, zoom, fit and follow."""

from attrs import evolve

from gol.application.modes import Cursor
from gol.application.state import GameState
from gol.application.viewport import Place, Viewport
from gol.domain.geometry import NOWHERE, Cell, Rect, Size, cells_of, spans_of_rows
from gol.domain.universe import Universe

_PANS_PER_WINDOW = 10
_NEAR_SCALE = 3  # Up to here, all the cells of one glyph stay in sight on the way in.


def home(view: Viewport, universe: Universe) -> Viewport | None:
    """A whole bounded board at this zoom, if it fits: emoji at the top left, dots centred."""
    if (board := universe.extent) is None:
        return None
    view = view.centred_on(board) if view.zoom else evolve(view, x=board.x, y=board.y)
    return view if view.shows(board) else None


def fitted(view: Viewport, universe: Universe) -> Viewport:
    view = view.fitted(universe.bounds or universe.extent or NOWHERE)
    return home(view, universe) or view


def fit(state: GameState) -> GameState:
    return evolve(state, viewport=fitted(state.viewport, state.universe))


def toggle_following(state: GameState) -> GameState:
    return evolve(state, following=False) if state.following else evolve(fit(state), following=True)


def follow(state: GameState) -> GameState:
    """Fit again when the cells leave the view, or shrink well within it; not at every twitch."""
    if not state.following or not (bounds := state.universe.bounds):
        return state
    view, roomy = state.viewport, bounds.grown(bounds.width // 4, bounds.height // 4)
    return state if view.shows(bounds) and view.fitted(roomy).zoom >= view.zoom else fit(state)


def pan(state: GameState, dx: int, dy: int) -> GameState:
    view = state.viewport
    across = max(1, view.dots.width // view.style.across // _PANS_PER_WINDOW) * view.style.across
    down = max(1, view.dots.height // view.style.down // _PANS_PER_WINDOW) * view.style.down
    return _look(state, view.panned(dx * across, dy * down))


def zoom(state: GameState, outward: int, at: Place | None) -> GameState:
    view, universe = state.viewport, state.universe
    place = at or view.middle
    zoomed = view.zoomed(view.zoom + outward, place)
    if at is None and isinstance(state.mode, Cursor):
        zoomed = zoomed.holding(state.mode.cell, place)
    elif outward < 0 and view.scale > _NEAR_SCALE:
        # A glyph covers so many cells that its corner soon has none of the live ones near it.
        wanted, kept = (v.glyph_at(at) if at else _middle_half(v) for v in (view, zoomed))
        if not universe.window(kept, zoomed.scale).population:
            finer = Rect(2 * wanted.x, 2 * wanted.y, 2 * wanted.width, 2 * wanted.height)
            if cell := _live_dot_near_centre(universe, finer, zoomed.scale):
                zoomed = zoomed.holding(cell, place)
    return _look(state, zoomed if at else home(zoomed, universe) or zoomed)


def _middle_half(view: Viewport) -> Rect:
    return view.dots.resized(view.dots.width // 2, view.dots.height // 2)


def _live_dot_near_centre(universe: Universe, dots: Rect, scale: int) -> Cell | None:
    rows = universe.window(dots, scale).rows
    live, (cx, cy) = list(cells_of(spans_of_rows(rows, dots.x, dots.y))), dots.centre
    if not live:
        return None
    x, y = min(live, key=lambda dot: abs(dot[0] - cx) + abs(dot[1] - cy))
    return x << scale, y << scale


def grab(state: GameState, at: Place) -> GameState:
    return evolve(state, grabbed=state.viewport.cell_at(at))


def pull(state: GameState, at: Place) -> GameState:
    return _look(state, state.viewport.holding(state.grabbed, at)) if state.grabbed else state


def resize(state: GameState, window: Size) -> GameState:
    """A board keeps its top left corner, and the plane its middle."""
    old, view = state.viewport, evolve(state.viewport, window=window)
    if state.universe.extent is None:
        view = view.holding(old.cell_at(old.middle), view.middle)
    return evolve(state, viewport=view, stroke=None)


def _look(state: GameState, view: Viewport) -> GameState:
    if board := state.universe.extent:
        view = _keeping_in_sight(view, board)
    return evolve(state, viewport=view, following=False)


def _keeping_in_sight(view: Viewport, board: Rect) -> Viewport:
    return view.revealing(board.nearest(view.cell_at(view.middle)))
