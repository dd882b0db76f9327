"""This display draws the frames side by side on one PNG, with the help of Pillow."""

from typing import BinaryIO

from PIL import Image, PngImagePlugin

from gol.adapters.pictures.painter import DARK, WHITE, Painter
from gol.adapters.pictures.raster import image_of, write_caption
from gol.adapters.pictures.scene import Scene
from gol.adapters.rendering.themes import rgb
from gol.application.ports import Frame
from gol.domain.text import shortened

_LONGEST_TEXT = 10_000  # Readers of PNG refuse a file with a great deal of text.


class PngDisplay:
    """This display draws each frame onto a white sheet, and saves that when it is full."""

    def __init__(self, file: BinaryIO, scene: Scene) -> None:
        self._file, self._scene = file, scene
        self._painter = Painter(scene.pattern.universe.rule, scene.options.theme)
        self._sheet = Image.new("RGB", scene.layout.size, rgb(WHITE))
        self._drawn = 0

    def show(self, frame: Frame) -> None:
        dots, layout = self._painter.paint(frame), self._scene.layout
        if frame.generation < self._scene.first:
            return
        left, top = layout.corner(self._drawn)
        self._sheet.paste(image_of(dots, self._painter.colours, layout), (left, top))
        self._draw_lines(left, top)
        if layout.letters:
            write_caption(self._sheet, layout, self._drawn, frame.generation, rgb(DARK))
        self._drawn += 1

    def finish(self) -> None:
        texts = PngImagePlugin.PngInfo()
        texts.add_text("Title", shortened(self._scene.title, _LONGEST_TEXT))
        texts.add_text("Comment", shortened("\n".join(self._scene.notes), _LONGEST_TEXT))
        self._sheet.save(self._file, "PNG", pnginfo=texts)

    def _draw_lines(self, left: int, top: int) -> None:
        layout, colour = self._scene.layout, self._painter.line_colour
        width, height = layout.picture
        for x in layout.lines(width):
            self._sheet.paste(colour, (left + x, top, left + x + 1, top + height))
        for y in layout.lines(height):
            self._sheet.paste(colour, (left, top + y, left + width, top + y + 1))
