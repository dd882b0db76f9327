"""The size of a new soup, and the first view of a soup or a pattern."""

from attrs import evolve

from gol.application.explorer.state import SoupOptions
from gol.application.run_game import DEFAULT_SIDE, MIN_SIDE
from gol.application.viewing.viewport import Style, Viewport, Window
from gol.domain.geometry import EMPTY_RECT, Size
from gol.domain.universes.universe import Universe

_SOUP_PIXELS = 4  # With fewer pixels a cell, a soup looks like noise.


def soup_layout(soups: SoupOptions, window: Window) -> tuple[Size, Style | None]:
    """Choose the size of a soup, and the style to show it in.

    A soup that was given no size is the default square at the closest zoom, and at any other
    fills the window.
    """
    if soups.size:
        return soups.size, soups.style
    style = soups.style or window.styles[0]
    view = Viewport.in_style(window, style)
    if view.style.pixels:
        view = evolve(view, zoom=view.zoom_with(_SOUP_PIXELS))
    width, height = view.dots.size
    if not view.zoom and not soups.filling:
        width = height = min(DEFAULT_SIDE, width, height)
    return (max(MIN_SIDE, width), max(MIN_SIDE, height)), style


def first_view(universe: Universe, window: Window, style: Style | None) -> Viewport:
    """Choose a view in the given style of text, or else the closest one that shows everything."""
    view = evolve(Viewport.in_style(window, style), rule=universe.rule)
    if style is None or style.pixels:
        return view.fitted_to(universe, view.zoom)
    return view.on_whole_board(universe) or view.centred_on(universe.bounds or EMPTY_RECT)
