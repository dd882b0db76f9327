"""Looking around: pan, zoom, fit and follow."""

from attrs import evolve

from gol.application.explorer.commands import Action
from gol.application.explorer.state import GameState
from gol.application.viewport import Place, Viewport, Window
from gol.domain.geometry import Cell, Rect, cells_of, spans_of_rows
from gol.domain.universe import Universe

_PANS_PER_WINDOW = 10
_NEAR_SCALE = 3  # Up to here, all the cells of one glyph stay in sight on the way in.


def fit(state: GameState, closest: int = 0) -> GameState:
    return evolve(state, viewport=state.viewport.fitted_to(state.universe, closest))


def toggle_following(state: GameState) -> GameState:
    if state.following:
        return evolve(state, following=False)
    return evolve(fit(state), following=True, closest_zoom=0)


def follow(state: GameState) -> GameState:
    """Fit again when the cells leave the view, or shrink well within it, and only then."""
    if not (bounds := state.universe.bounds):
        return state
    view, padded = state.viewport, bounds.grown(bounds.width // 4, bounds.height // 4)
    is_fitted = view.shows(bounds) and view.fitted(padded, state.closest_zoom).zoom >= view.zoom
    return state if is_fitted else fit(state, state.closest_zoom)


def pan(state: GameState, dx: int, dy: int) -> GameState:
    view = state.viewport
    across = max(1, view.dots.width // view.style.across // _PANS_PER_WINDOW) * view.style.across
    down = max(1, view.dots.height // view.style.down // _PANS_PER_WINDOW) * view.style.down
    return _move_view(state, view.panned(dx * across, dy * down))


def zoom(state: GameState, outward: int, at: Place | None, keep: Cell | None = None) -> GameState:
    """About a place, or else the middle of the window, where the cell to `keep` then goes."""
    view, universe = state.viewport, state.universe
    place = at or view.window.middle
    zoomed = view.zoomed(view.zoom + outward, place)
    if keep:
        zoomed = zoomed.holding(keep, place)
    elif outward < 0 and view.scale > _NEAR_SCALE:
        # A glyph covers so many cells that its corner soon has none of the live ones near it.
        wanted, kept = (v.glyph_at(at) if at else _middle_half(v) for v in (view, zoomed))
        if not universe.window(kept, zoomed.scale).population:
            finer = Rect(2 * wanted.x, 2 * wanted.y, 2 * wanted.width, 2 * wanted.height)
            if cell := _live_dot_near_centre(universe, finer, zoomed.scale):
                zoomed = zoomed.holding(cell, place)
    return _move_view(state, zoomed if at else zoomed.on_whole_board(universe) or zoomed)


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
    return _move_view(state, state.viewport.holding(state.grabbed, at)) if state.grabbed else state


def resize(state: GameState, window: Window) -> GameState:
    """A board keeps its top left corner, and the plane its middle. A filling soup restarts."""
    old, view = state.viewport, evolve(state.viewport, window=window)
    if state.soups.filling and state.revision.source.soup and window != old.window:
        return evolve(state, viewport=view, effect=Action.RESTART)
    if state.universe.topology.board is None or state.keeps_centred:
        view = view.holding(old.cell_at(old.window.middle), view.window.middle)
    return evolve(state, viewport=view, stroke=None)


def _move_view(state: GameState, view: Viewport) -> GameState:
    if board := state.universe.topology.extent:
        view = view.revealing(board.nearest(view.cell_at(view.window.middle)))  # Never lose it.
    return evolve(state, viewport=view, following=False)


def _middle_half(view: Viewport) -> Rect:
    return view.dots.resized(view.dots.width // 2, view.dots.height // 2)
