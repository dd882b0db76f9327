"""A recording as one SVG picture, with its frames side by side."""

import re
from collections.abc import Callable
from functools import partial
from html import escape
from typing import BinaryIO

from gol.adapters.pictures.layout import Layout, caption_of
from gol.adapters.pictures.scene import PaintedDisplay, Scene
from gol.adapters.rendering.lattice import Lattice
from gol.adapters.rendering.painter import DARK, WHITE, css, line_colour_on
from gol.adapters.rendering.themes import Colour
from gol.application.viewing.fixed_view import ViewFrame
from gol.domain.state_grid import StateGrid
from gol.domain.text import shortened

_RUN = re.compile(rb"([^\0])\1{0,99}")  # A longer run is cut, to keep a path short.
# libxml2, with which many programs read SVG, refuses an attribute or a text of over 10 MB.
_MOST_RUNS_IN_PATH, _LONGEST_TEXT = 200, 1_000_000


class SvgDisplay(PaintedDisplay):
    """A display that writes each frame as it comes, on a white sheet."""

    def __init__(self, file: BinaryIO, scene: Scene) -> None:
        super().__init__(file, scene)
        width, height = scene.layout.size
        notes = shortened("\n".join(scene.notes), _LONGEST_TEXT)
        title = shortened(scene.title, _LONGEST_TEXT)
        self._write(
            '<svg xmlns="http://www.w3.org/2000/svg" role="img" '
            f'width="{width}" height="{height}" viewBox="0 0 {width} {height}" '
            f'font-family="sans-serif" font-size="{scene.layout.font_size}" text-anchor="middle">'
            f"<title>{escape(title)}</title><desc>{escape(notes)}</desc>"
            f'<rect width="{width}" height="{height}" fill="#{WHITE}"/>'
        )
        if scene.layout.lattice.has_hexagons:
            self._write(_outlines(scene.layout.lattice, self._painter.line_colour))

    def _draw(self, frame: ViewFrame, dots: StateGrid) -> None:
        layout = self._scene.layout
        left, top = layout.corner(self._drawn)
        draw = _hexagon_picture if layout.lattice.has_hexagons else svg_picture
        picture = draw(dots, self._painter.colours, layout)
        self._write(f'<g transform="translate({left} {top})">{picture}</g>')
        if layout.letters:
            x, y = layout.caption_place(self._drawn)
            self._write(
                f'<text x="{x}" y="{y}" fill="#{DARK}">{caption_of(frame.generation)}</text>'
            )

    def finish(self) -> None:
        self._write("</svg>")

    def _write(self, line: str) -> None:
        self._file.write(f"{line}\n".encode())


def svg_picture(dots: StateGrid, colours: list[Colour], layout: Layout) -> str:
    """Return the elements that draw these dots as squares. Each is an index into the colours."""
    width, height = layout.picture
    # A line is one pixel wide, and is drawn along the middle of that pixel.
    lines = [f"M{x + 0.5} 0V{height}" for x in layout.lines(width)]
    lines += [f"M0 {y + 0.5}H{width}" for y in layout.lines(height)]
    return (
        f'<g transform="scale({layout.cell})" shape-rendering="crispEdges">'
        f'<rect width="{dots.width}" height="{dots.height}" fill="{css(colours[0])}"/>'
        f"{_paths(dots, colours, _rectangle)}</g>"
        f'<path d="{"".join(lines)}" fill="none" stroke="{css(line_colour_on(colours[0]))}"/>'
    )


def _hexagon_picture(dots: StateGrid, colours: list[Colour], layout: Layout) -> str:
    width, height = layout.picture
    return (
        f'<rect width="{width}" height="{height}" fill="{css(colours[0])}"/>'
        f"{_paths(dots, colours, partial(_hexagons, layout.lattice))}"
        f'<use href="#{_outlines_id(layout.lattice)}"/>'
    )


def _outlines(lattice: Lattice, colour: Colour) -> str:
    """Define the lines round the hexagons, once for all the frames."""
    columns, rows = lattice.dots
    paths = "".join(f'<path d="{_hexagons(lattice, 0, y, columns)}"/>' for y in range(rows))
    name = _outlines_id(lattice)
    return f'<defs><g id="{name}" fill="none" stroke="{css(colour)}">{paths}</g></defs>'


def _outlines_id(lattice: Lattice) -> str:
    """Return a name that tells the shapes apart, since the pictures in a notebook share names."""
    return f"hexagons-{lattice.dots[0]}x{lattice.dots[1]}-{lattice.cell}"


def _paths(dots: StateGrid, colours: list[Colour], shape: Callable[[int, int, int], str]) -> str:
    """Return paths for each colour but the first, with a `shape(x, y, length)` for each run."""
    runs: list[list[str]] = [[] for _ in colours]
    for y, row in enumerate(dots.rows()):
        for run in _RUN.finditer(row):
            runs[run[0][0]].append(shape(run.start(), y, len(run[0])))
    return "".join(
        f'<path d="{"".join(shapes[start : start + _MOST_RUNS_IN_PATH])}" fill="{css(colour)}"/>'
        for shapes, colour in zip(runs, colours, strict=True)
        for start in range(0, len(shapes), _MOST_RUNS_IN_PATH)
    )


def _rectangle(x: int, y: int, length: int) -> str:
    return f"M{x} {y}h{length}v1H{x}z"


def _hexagons(lattice: Lattice, x: int, y: int, length: int) -> str:
    """Return a run of hexagons, with their outlines along the middles of pixels."""
    half, roof = lattice.cell / 2, lattice.tip - 0.5
    wall = lattice.row_height - roof
    left, top = lattice.corner((x, 0))[0] - y * half + 0.5, y * lattice.row_height + roof
    one = f"l{half:g}-{roof} {half:g} {roof}v{wall}l-{half:g} {roof}-{half:g}-{roof}z"
    return f"M{left:g} {top}" + f"m{lattice.cell} 0".join([one] * length)
