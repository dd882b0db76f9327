"""A recording as one SVG picture, with its frames side by side."""

import re
from html import escape
from typing import BinaryIO

from gol.adapters.pictures.layout import Layout, caption_of
from gol.adapters.pictures.scene import Scene
from gol.adapters.rendering.painter import DARK, WHITE, Painter, css, line_colour_on
from gol.adapters.rendering.themes import Colour
from gol.application.viewing.fixed_view import ViewFrame
from gol.domain.state_grid import StateGrid

_RUN = re.compile(rb"([^\0])\1*")


class SvgDisplay:
    """A display that writes each frame as it comes, on a white sheet."""

    def __init__(self, file: BinaryIO, scene: Scene) -> None:
        self._file, self._scene = file, scene
        self._painter = Painter(scene.pattern.universe.rule, scene.options.theme)
        self._drawn = 0
        width, height = scene.layout.size
        notes = "\n".join(scene.notes)
        self._write(
            '<svg xmlns="http://www.w3.org/2000/svg" role="img" '
            f'width="{width}" height="{height}" viewBox="0 0 {width} {height}" '
            f'font-family="sans-serif" font-size="{scene.layout.font_size}" text-anchor="middle">'
            f"<title>{escape(scene.title)}</title><desc>{escape(notes)}</desc>"
            f'<rect width="{width}" height="{height}" fill="#{WHITE}"/>'
        )

    def show(self, frame: ViewFrame) -> None:
        dots, layout = self._painter.paint(frame), self._scene.layout
        if frame.generation < self._scene.first:
            return
        left, top = layout.corner(self._drawn)
        picture = svg_picture(dots, self._painter.colours, layout)
        self._write(f'<g transform="translate({left} {top})">{picture}</g>')
        if layout.letters:
            x, y = layout.caption_place(self._drawn)
            self._write(
                f'<text x="{x}" y="{y}" fill="#{DARK}">{caption_of(frame.generation)}</text>'
            )
        self._drawn += 1

    def finish(self) -> None:
        self._write("</svg>")

    def _write(self, line: str) -> None:
        self._file.write(f"{line}\n".encode())


def svg_picture(dots: StateGrid, colours: list[Colour], layout: Layout) -> str:
    """Return the elements that draw these dots. Each dot is an index into the colours."""
    width, height = layout.picture
    # A line is one pixel wide, and is drawn along the middle of that pixel.
    lines = [f"M{x + 0.5} 0V{height}" for x in layout.lines(width)]
    lines += [f"M0 {y + 0.5}H{width}" for y in layout.lines(height)]
    return (
        f'<g transform="scale({layout.cell})" shape-rendering="crispEdges">'
        f'<rect width="{dots.width}" height="{dots.height}" fill="{css(colours[0])}"/>'
        f"{_paths(dots, colours)}</g>"
        f'<path d="{"".join(lines)}" fill="none" stroke="{css(line_colour_on(colours[0]))}"/>'
    )


def _paths(dots: StateGrid, colours: list[Colour]) -> str:
    """Return a path for each colour but the first, with a rectangle for each run of its dots."""
    runs: list[list[str]] = [[] for _ in colours]
    for y, row in enumerate(dots.rows()):
        for run in _RUN.finditer(row):
            runs[run[0][0]].append(f"M{run.start()} {y}h{len(run[0])}v1H{run.start()}z")
    pairs = zip(map("".join, runs), colours, strict=True)
    return "".join(f'<path d="{path}" fill="{css(colour)}"/>' for path, colour in pairs if path)
