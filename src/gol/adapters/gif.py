"""A display that is an animated GIF. The only module that needs Pillow."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import BinaryIO, NamedTuple

from PIL import GifImagePlugin, Image

from gol.adapters.files import replacing
from gol.adapters.rendering.gif_options import GifOptions
from gol.adapters.rendering.shades import SHADES, Shades, shades_of
from gol.adapters.rendering.soup_note import soup_note
from gol.adapters.rendering.themes import CLASSIC, THEMES, Theme, rgb
from gol.application.ports import Frame
from gol.domain.geometry import Rect
from gol.domain.grid import Grid, digits_of
from gol.domain.universe import Progress

_DEAD, _LIVE, _GAP = range(3)
_COLOURS = bytes.fromhex("eeebf2 8e44c9 ffffff 000000")
_TO_INDEX = bytes.maketrans(b"01", bytes([_DEAD, _LIVE]))
_DEFAULT_BACKGROUND = "15131c"  # For a theme that would use the terminal's.
_PREFERRED_PIXELS, _LARGEST_CELL, _SMALLEST_CELL_WITH_GAP = 640, 24, 6
_COMMENT, _TRAILER = b"!\xfe", b";"


class _Palette(NamedTuple):
    colours: bytes
    indices: bytes
    """A table from each shade to its colour. The background is first."""


class GifDisplay:
    """Encodes each frame as it comes, so memory does not grow with the run."""

    def __init__(self, file: BinaryIO, options: GifOptions, progress: Progress) -> None:
        self._file, self._options, self._progress = file, options, progress
        self._gaps: Image.Image | None = None
        self._shades: Shades | None = None
        self._palette: _Palette | None = None

    def show(self, frame: Frame) -> None:
        if (theme := THEMES[self._options.theme]) is CLASSIC:
            image, gap = _image(frame.grid), _GAP
        else:
            area = Rect(0, 0, frame.grid.width, frame.grid.height)
            self._shades = shades_of(frame.grid, area, self._shades, has_stepped=True)
            self._palette = self._palette or _palette(theme)
            image, gap = _themed_image(self._shades, self._palette), _DEAD
        if frame.generation >= self._options.first_generation:
            self._write(frame, image, gap)
        self._progress(frame.generation)

    def _write(self, frame: Frame, image: Image.Image, gap: int) -> None:
        fitting = max(1, min(_LARGEST_CELL, _PREFERRED_PIXELS // max(image.size)))
        cell = self._options.cell_pixels or fitting
        image = image.resize((image.width * cell, image.height * cell), Image.Resampling.NEAREST)
        if self._gaps is None:
            self._gaps = _gaps(image.size, cell)
            header, _ = GifImagePlugin.getheader(image.copy(), info={"loop": 0, "optimize": False})
            self._file.writelines(header)
            if frame.soup:
                comment = soup_note(frame.soup).encode()
                self._file.write(b"%s%c%s\0" % (_COMMENT, len(comment), comment))
        image.paste(gap, mask=self._gaps)
        self._file.writelines(GifImagePlugin.getdata(image, duration=self._options.milliseconds))


@contextmanager
def open_gif(path: str, options: GifOptions, progress: Progress) -> Iterator[GifDisplay]:
    """A looping GIF, which is written whole or not at all."""
    with replacing(Path(path)) as file:
        yield GifDisplay(file, options, progress)
        file.write(_TRAILER)


def _image(grid: Grid) -> Image.Image:
    pixels = "".join(digits_of(row, grid.width) for row in grid.rows).encode().translate(_TO_INDEX)
    image = Image.frombytes("P", (grid.width, grid.height), pixels)
    image.putpalette(_COLOURS)
    return image


def _palette(theme: Theme) -> _Palette:
    background = rgb(theme.background or _DEFAULT_BACKGROUND)
    by_shade = [colour or background for colour in theme.colours()]
    colours = list(dict.fromkeys(by_shade))
    indices = bytes.maketrans(bytes(SHADES), bytes(map(colours.index, by_shade)))
    return _Palette(b"".join(map(bytes, colours)), indices)


def _themed_image(shades: Shades, palette: _Palette) -> Image.Image:
    image = Image.frombytes("P", shades.area.size, shades.data.translate(palette.indices))
    image.putpalette(palette.colours)
    return image


def _gaps(size: tuple[int, int], cell: int) -> Image.Image:
    """A mask of the lines between cells, if they are large enough to have any."""
    (width, height), mask = size, Image.new("1", size)
    if cell >= _SMALLEST_CELL_WITH_GAP:
        for x in range(cell - 1, width, cell):
            mask.paste(1, (x, 0, x + 1, height))
        for y in range(cell - 1, height, cell):
            mask.paste(1, (0, y, width, y + 1))
    return mask
