"""The two formats that Pillow draws: an animated GIF, and a PNG with frames side by side."""

from typing import BinaryIO

from PIL import GifImagePlugin, Image, ImageChops, ImageDraw, ImageFont, PngImagePlugin

from gol.adapters.pictures.layout import Layout, caption_of
from gol.adapters.pictures.scene import PaintedDisplay, Scene
from gol.adapters.rendering.notes import soup_note
from gol.adapters.rendering.painter import DARK, WHITE
from gol.adapters.rendering.themes import Colour, distance, rgb
from gol.application.viewing.fixed_view import ViewFrame
from gol.domain.geometry import Cell
from gol.domain.state_grid import StateGrid
from gol.domain.text import shortened

_CLASSIC_BACKGROUND = "eeebf2"
_TOO_DARK = 3 * 64**2  # A colour that is nearer than this to the dark background is lost on it.
_BACKGROUND = 0  # An index into the palette.
_MOST_COLOURS = 256
_LONGEST_TEXT = 10_000  # Readers of PNG refuse a file with a great deal of text.
_TRAILER = b";"  # The last byte of a GIF.
_KEEP = 1  # The disposal method that leaves a frame under the next.
_FRAMES_PER_TRIAL = 7
_IS_ZERO = [255] + [0] * 255


class GifDisplay(PaintedDisplay):
    """A display that encodes each frame as it comes, so that memory does not grow with the run."""

    def __init__(self, file: BinaryIO, scene: Scene) -> None:
        theme = scene.options.theme
        is_dark = any(distance(rgb(live), rgb(DARK)) < _TOO_DARK for live in theme.live.values())
        super().__init__(file, scene, _CLASSIC_BACKGROUND if theme.is_classic or is_dark else DARK)
        colours = self._painter.colours
        # The gaps between cells are white on the classic background, and otherwise match it.
        background = colours[_BACKGROUND]
        gap = rgb(WHITE) if background == rgb(_CLASSIC_BACKGROUND) else background
        self._colours = list(dict.fromkeys([*colours, gap]))[:_MOST_COLOURS]
        self._gap = self._colours.index(gap) if gap in self._colours else _BACKGROUND
        self._ink = colours.index(max(colours, key=lambda colour: distance(colour, background)))
        self._shown: Image.Image | None = None
        self._is_transparent = False

    def _draw(self, frame: ViewFrame, dots: StateGrid) -> None:
        scene = self._scene
        image = _image_of(
            scene.layout.lattice.pixels(dots, self._gap, scene.window(frame.generation))
        )
        if scene.layout.letters:
            image = self._with_caption(image, frame.generation)
        if self._shown:
            self._file.write(self._changes(self._shown, image))
        else:
            self._write_header(frame, image)
            self._file.write(self._encoded(image, (0, 0)))
        self._shown = image

    def finish(self) -> None:
        self._file.write(_TRAILER)

    def _changes(self, before: Image.Image, image: Image.Image) -> bytes:
        """Encode the box around the changes, with the rest transparent if that is shorter.

        Both ways are tried only now and then, and the shorter serves until the next trial.
        """
        difference = ImageChops.difference(before, image)
        box = difference.getbbox() or (0, 0, 1, 1)
        unused = len(self._colours)

        def encoded(is_transparent: bool) -> bytes:
            part = image.crop(box)
            if not is_transparent:
                return self._encoded(part, box[:2])
            part.paste(unused, mask=difference.crop(box).point(_IS_ZERO, "1"))
            return self._encoded(part, box[:2], transparency=unused)

        if unused == _MOST_COLOURS or (self._drawn - 1) % _FRAMES_PER_TRIAL:
            return encoded(self._is_transparent)
        opaque, transparent = encoded(False), encoded(True)
        self._is_transparent = len(transparent) < len(opaque)
        return min(opaque, transparent, key=len)

    def _encoded(self, image: Image.Image, corner: Cell, **more: int) -> bytes:
        duration = self._scene.options.milliseconds
        return b"".join(
            GifImagePlugin.getdata(image, corner, duration=duration, disposal=_KEEP, **more)
        )

    def _with_caption(self, image: Image.Image, generation: int) -> Image.Image:
        layout = self._scene.layout
        sheet = Image.new("L", layout.size, _BACKGROUND)
        sheet.paste(image, layout.corner(0))
        _write_caption(sheet, layout, 0, generation, self._ink)
        return sheet

    def _write_header(self, frame: ViewFrame, image: Image.Image) -> None:
        """Start the file with its size and palette, and with a comment that names any soup."""
        comment = soup_note(frame.soup).encode(errors="replace") if frame.soup else b""
        info = {"loop": 0, "optimize": False, "comment": comment}
        with_transparent = [*self._colours, self._colours[_BACKGROUND]][:_MOST_COLOURS]
        header, _ = GifImagePlugin.getheader(_coloured(image, with_transparent), info=info)
        self._file.writelines(header)


class PngDisplay(PaintedDisplay):
    """A display that draws each frame onto a white sheet, and saves that at the end."""

    def __init__(self, file: BinaryIO, scene: Scene) -> None:
        super().__init__(file, scene)
        self._sheet = Image.new("RGB", scene.layout.size, rgb(WHITE))

    def _draw(self, frame: ViewFrame, dots: StateGrid) -> None:
        layout = self._scene.layout
        left, top = layout.corner(self._drawn)
        image = _image_of(layout.lattice.pixels(dots, _BACKGROUND))
        self._sheet.paste(_coloured(image, self._painter.colours), (left, top))
        self._draw_lines(left, top)
        if layout.letters:
            _write_caption(self._sheet, layout, self._drawn, frame.generation, rgb(DARK))

    def finish(self) -> None:
        texts = PngImagePlugin.PngInfo()
        texts.add_text("Title", shortened(self._scene.title, _LONGEST_TEXT))
        texts.add_text("Comment", shortened("\n".join(self._scene.notes), _LONGEST_TEXT))
        self._sheet.save(self._file, "PNG", pnginfo=texts)

    def _draw_lines(self, left: int, top: int) -> None:
        layout, colour = self._scene.layout, self._painter.line_colour
        lattice, (width, height) = layout.lattice, layout.picture
        # A mask, because the dots may have taken all 256 colours.
        mask = _image_of(lattice.pixels(StateGrid.empty(*layout.dots), 255))
        self._sheet.paste(colour, (left, top), mask)
        if not lattice.has_hexagons:
            out = 0 if lattice.has_lines else 1  # Small cells cannot spare their own pixels.
            border = left - out, top - out, left + width - 1 + out, top + height - 1 + out
            ImageDraw.Draw(self._sheet).rectangle(border, outline=colour)


def _image_of(pixels: StateGrid) -> Image.Image:
    """Return an image whose greys are the indices of colours."""
    return Image.frombytes("L", (pixels.width, pixels.height), pixels.data)


def _coloured(indices: Image.Image, colours: list[Colour]) -> Image.Image:
    image = indices.copy()
    image.putpalette(b"".join(map(bytes, colours)))
    return image


def _write_caption(
    sheet: Image.Image, layout: Layout, index: int, generation: int, ink: Colour | int
) -> None:
    font = ImageFont.load_default(layout.font_size)
    place = layout.caption_place(index)
    draw = ImageDraw.Draw(sheet)
    draw.fontmode = "1" if isinstance(ink, int) else "L"  # Indices of colours cannot be blended.
    draw.text(place, caption_of(generation), fill=ink, font=font, anchor="ms")
