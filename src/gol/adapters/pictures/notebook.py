"""A pattern as an SVG picture, which stays small however large the pattern is."""

from html import escape

from gol.adapters.pictures.layout import Layout
from gol.adapters.pictures.scene import plain_text
from gol.adapters.pictures.svg import svg_picture
from gol.adapters.rendering.blend_colours import blend_colours
from gol.adapters.rendering.state_colours import state_colours
from gol.adapters.rendering.themes import CLASSIC, rgb
from gol.domain.geometry import Rect
from gol.domain.text import shortened
from gol.domain.universes.pattern import Pattern

_DEAD, _THEME = rgb("f2f0f5"), CLASSIC._replace(live={0: "7b3fbf"})
_MOST_DOTS = 160
_PIXELS, _LARGEST_DOT = 480, 16
_CAPTION_HEIGHT, _LETTER_WIDTH = 20, 8


def svg_of(pattern: Pattern) -> str:
    """Draw the whole of a bounded board, or else the live cells with a margin, above a caption."""
    area = pattern.universe.topology.board
    if not area:
        bounds = pattern.bounds or Rect(0, 0, 1, 1)
        area = bounds.grown(1, 1)
    scale = _scale_for(area)
    universe = pattern.universe
    if scale:
        dots = universe.blend_window(area.shrunk(scale), scale)
        colours = blend_colours(universe.rule, _THEME, _DEAD)
    else:
        dots, colours = universe.state_window(area), state_colours(universe.rule, _THEME)
    size = dots.width, dots.height
    layout = Layout(size, min(_LARGEST_DOT, _PIXELS // max(size)))
    caption = _caption(pattern, scale)
    right, bottom = layout.picture
    width = max(right, len(caption) * _LETTER_WIDTH)
    return (
        '<svg xmlns="http://www.w3.org/2000/svg" role="img" '
        f'width="{width}" height="{bottom + _CAPTION_HEIGHT}"><title>{escape(caption)}</title>'
        f"{svg_picture(dots, [colour or _DEAD for colour in colours], layout)}"
        f'<text y="{bottom + 15}" font-family="monospace" font-size="12" fill="currentColor">'
        f"{escape(caption)}</text></svg>"
    )


def _scale_for(area: Rect) -> int:
    """Return the smallest scale at which the area fits. A dot is 2^scale cells a side."""
    scale = 0
    while max(area.shrunk(scale).size) > _MOST_DOTS:
        scale += 1
    return scale


def _caption(pattern: Pattern, scale: int) -> str:
    parts = [
        plain_text(shortened(pattern.name or "", 40)),
        f"generation {_number(pattern.generation)}",
        f"population {_number(pattern.population)}",
        f"scale 1:{_number(1 << scale)}" if scale else "",
    ]
    return ", ".join(filter(None, parts))


def _number(count: int) -> str:
    return f"{count:,}" if count < 10**9 else f"{count:.3g}"
