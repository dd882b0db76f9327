"""This module draws a pattern as an SVG picture, which stays small however large the pattern is."""

import re
from html import escape

from gol.adapters.rendering.text import printable
from gol.domain.geometry import Rect
from gol.domain.grid import Grid, digits_of
from gol.domain.pattern import Pattern
from gol.domain.text import shortened

_MOST_DOTS = 160
_PIXELS, _LARGEST_DOT = 480, 16
_CAPTION_HEIGHT, _LETTER_WIDTH = 20, 8
# XML forbids these two code points, which `printable` lets through.
_NOT_XML = dict.fromkeys([0xFFFE, 0xFFFF], "?")


def svg_of(pattern: Pattern) -> str:
    """Draw the whole of a bounded board, or else the live cells with a margin, above a caption."""
    area = pattern.universe.topology.board
    if not area:
        bounds = pattern.bounds or Rect(0, 0, 1, 1)
        area = bounds.grown(1, 1)
    scale = _scale_for(area)
    dots = pattern.universe.window(area.shrunk(scale), scale)
    dot_pixels = min(_LARGEST_DOT, _PIXELS // max(dots.width, dots.height))
    caption = _caption(pattern, scale)
    bottom = dots.height * dot_pixels
    width = max(dots.width * dot_pixels, len(caption) * _LETTER_WIDTH)
    return (
        '<svg xmlns="http://www.w3.org/2000/svg" role="img" '
        f'width="{width}" height="{bottom + _CAPTION_HEIGHT}"><title>{escape(caption)}</title>'
        f'<g transform="scale({dot_pixels})" shape-rendering="crispEdges">'
        f'<rect width="{dots.width}" height="{dots.height}" fill="#f2f0f5"/>'
        f'<path d="{_path(dots)}" fill="#7b3fbf"/></g>'
        f'<text y="{bottom + 15}" font-family="monospace" font-size="12" fill="currentColor">'
        f"{escape(caption)}</text></svg>"
    )


def _scale_for(area: Rect) -> int:
    """Return the smallest scale at which the area fits. A dot is 2^scale cells a side."""
    scale = 0
    while max(area.shrunk(scale).size) > _MOST_DOTS:
        scale += 1
    return scale


def _path(dots: Grid) -> str:
    """Return the data of an SVG path that has a rectangle for each run of live dots."""
    return "".join(
        f"M{run.start()} {y}h{len(run[0])}v1H{run.start()}z"
        for y, row in enumerate(dots.rows)
        for run in re.finditer("1+", digits_of(row))
    )


def _caption(pattern: Pattern, scale: int) -> str:
    parts = [
        printable(shortened(pattern.name or "", 40)).translate(_NOT_XML),
        f"generation {_number(pattern.generation)}",
        f"population {_number(pattern.population)}",
        f"scale 1:{_number(1 << scale)}" if scale else "",
    ]
    return ", ".join(filter(None, parts))


def _number(count: int) -> str:
    return f"{count:,}" if count < 10**9 else f"{count:.3g}"
