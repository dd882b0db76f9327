"""This module draws a pattern as an SVG picture, which stays small however large the pattern is."""

import re
from html import escape

from gol.adapters.rendering.state_colours import state_colours
from gol.adapters.rendering.text import printable
from gol.application.fixed_view import shows_states
from gol.domain.geometry import Rect
from gol.domain.pattern import Pattern
from gol.domain.rules.rule import AnyRule
from gol.domain.states.grid import StateGrid
from gol.domain.states.universe import state_window
from gol.domain.text import shortened

_DEAD, _LIVE = "#f2f0f5", "#7b3fbf"
_RUN = re.compile(rb"([^\0])\1*")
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
    dots = state_window(pattern.universe, area.shrunk(scale), scale)
    background, *fills = _fills(pattern.universe.rule)
    dot_pixels = min(_LARGEST_DOT, _PIXELS // max(dots.width, dots.height))
    caption = _caption(pattern, scale)
    bottom = dots.height * dot_pixels
    width = max(dots.width * dot_pixels, len(caption) * _LETTER_WIDTH)
    return (
        '<svg xmlns="http://www.w3.org/2000/svg" role="img" '
        f'width="{width}" height="{bottom + _CAPTION_HEIGHT}"><title>{escape(caption)}</title>'
        f'<g transform="scale({dot_pixels})" shape-rendering="crispEdges">'
        f'<rect width="{dots.width}" height="{dots.height}" fill="{background}"/>'
        f"{_paths(dots, fills)}</g>"
        f'<text y="{bottom + 15}" font-family="monospace" font-size="12" fill="currentColor">'
        f"{escape(caption)}</text></svg>"
    )


def _scale_for(area: Rect) -> int:
    """Return the smallest scale at which the area fits. A dot is 2^scale cells a side."""
    scale = 0
    while max(area.shrunk(scale).size) > _MOST_DOTS:
        scale += 1
    return scale


def _fills(rule: AnyRule) -> list[str]:
    """Return the colour of each state, as SVG spells it."""
    if not shows_states(rule):
        return [_DEAD, _LIVE]
    return [f"#{bytes(colour).hex()}" if colour else _DEAD for colour in state_colours(rule)]


def _paths(dots: StateGrid, fills: list[str]) -> str:
    """Return a path for each state from 1 up, which has a rectangle for each run of its dots."""
    paths = [""] * len(fills)
    for y, row in enumerate(dots.rows()):
        for run in _RUN.finditer(row):
            paths[run[0][0] - 1] += f"M{run.start()} {y}h{len(run[0])}v1H{run.start()}z"
    pairs = zip(paths, fills, strict=True)
    return "".join(f'<path d="{path}" fill="{fill}"/>' for path, fill in pairs if path)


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
