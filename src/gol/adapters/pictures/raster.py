"""The two formats that Pillow draws: an animated GIF, and a PNG with frames side by side."""

from typing import BinaryIO

from PIL import GifImagePlugin, Image, ImageDraw, ImageFont, PngImagePlugin

from gol.adapters.pictures.layout import Layout, caption_of
from gol.adapters.pictures.scene import Scene
from gol.adapters.rendering.painter import DARK, WHITE, Painter
from gol.adapters.rendering.soup_note import soup_note
from gol.adapters.rendering.themes import CLASSIC, Colour, distance, rgb
from gol.application.viewing.fixed_view import ViewFrame
from gol.domain.state_grid import StateGrid
from gol.domain.text import shortened

_CLASSIC_BACKGROUND = "eeebf2"
_TOO_DARK = 3 * 64**2  # A colour that is nearer than this to the dark background is lost on it.
_BACKGROUND = 0  # An index into the palette.
_MOST_COLOURS = 256
_LONGEST_TEXT = 10_000  # Readers of PNG refuse a file with a great deal of text.
# In the GIF format, these bytes start a comment and end the file.
_TRAILER = b";"


class GifDisplay:
    """A display that encodes each frame as it comes, so that memory does not grow with the run."""

    def __init__(self, file: BinaryIO, scene: Scene) -> None:
        self._file, self._scene = file, scene
        theme = scene.options.theme
        is_dark = any(distance(rgb(live), rgb(DARK)) < _TOO_DARK for live in theme.live.values())
        paper = _CLASSIC_BACKGROUND if theme is CLASSIC or is_dark else DARK
        self._painter = Painter(scene.pattern.universe.rule, theme, paper)
        colours = self._painter.colours
        # The gaps between cells are white on the classic background, and otherwise match it.
        background = colours[_BACKGROUND]
        gap = rgb(WHITE) if background == rgb(_CLASSIC_BACKGROUND) else background
        self._colours = list(dict.fromkeys([*colours, gap]))[:_MOST_COLOURS]
        self._gap = self._colours.index(gap) if gap in self._colours else _BACKGROUND
        self._ink = colours.index(max(colours, key=lambda colour: distance(colour, background)))
        self._gaps = _gaps(scene.layout)

    def show(self, frame: ViewFrame) -> None:
        dots, scene = self._painter.paint(frame), self._scene
        if frame.generation < scene.first:
            return
        image = _image_of(dots, self._colours, scene.layout)
        image.paste(self._gap, mask=self._gaps)
        if scene.layout.letters:
            image = self._with_caption(image, frame.generation)
        if frame.generation == scene.first:
            self._write_header(frame, image)
        self._file.writelines(GifImagePlugin.getdata(image, duration=scene.options.milliseconds))

    def finish(self) -> None:
        self._file.write(_TRAILER)

    def _with_caption(self, image: Image.Image, generation: int) -> Image.Image:
        layout = self._scene.layout
        sheet = Image.new("P", layout.size, _BACKGROUND)
        sheet.putpalette(image.getpalette() or [])
        sheet.paste(image, layout.corner(0))
        _write_caption(sheet, layout, 0, generation, self._ink)
        return sheet

    def _write_header(self, frame: ViewFrame, image: Image.Image) -> None:
        """Start the file with its size and palette, and with a comment that names any soup."""
        comment = soup_note(frame.soup).encode(errors="replace") if frame.soup else b""
        info = {"loop": 0, "optimize": False, "comment": comment}
        header, _ = GifImagePlugin.getheader(image.copy(), info=info)
        self._file.writelines(header)


def _gaps(layout: Layout) -> Image.Image:
    """Return a mask of the lines between cells, which is empty if the cells are too small."""
    (width, height), cell = layout.picture, layout.cell
    mask = Image.new("1", layout.picture)
    if layout.has_lines:
        for x in range(cell - 1, width, cell):
            mask.paste(1, (x, 0, x + 1, height))
        for y in range(cell - 1, height, cell):
            mask.paste(1, (0, y, width, y + 1))
    return mask


class PngDisplay:
    """A display that draws each frame onto a white sheet, and saves that at the end."""

    def __init__(self, file: BinaryIO, scene: Scene) -> None:
        self._file, self._scene = file, scene
        self._painter = Painter(scene.pattern.universe.rule, scene.options.theme)
        self._sheet = Image.new("RGB", scene.layout.size, rgb(WHITE))
        self._drawn = 0

    def show(self, frame: ViewFrame) -> None:
        dots, layout = self._painter.paint(frame), self._scene.layout
        if frame.generation < self._scene.first:
            return
        left, top = layout.corner(self._drawn)
        self._sheet.paste(_image_of(dots, self._painter.colours, layout), (left, top))
        self._draw_lines(left, top)
        if layout.letters:
            _write_caption(self._sheet, layout, self._drawn, frame.generation, rgb(DARK))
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


def _image_of(dots: StateGrid, colours: list[Colour], layout: Layout) -> Image.Image:
    """Return the dots as an image of the layout's size. Each dot is an index into the colours."""
    image = Image.frombytes("P", (dots.width, dots.height), dots.data)
    image.putpalette(b"".join(map(bytes, colours)))
    return image.resize(layout.picture, Image.Resampling.NEAREST)


def _write_caption(
    sheet: Image.Image, layout: Layout, index: int, generation: int, ink: Colour | int
) -> None:
    font = ImageFont.load_default(layout.font_size)
    place = layout.caption_place(index)
    ImageDraw.Draw(sheet).text(place, caption_of(generation), fill=ink, font=font, anchor="ms")
