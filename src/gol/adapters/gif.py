"""This display writes the frames into an animated GIF, with the help of Pillow."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import BinaryIO, NamedTuple

from PIL import GifImagePlugin, Image

from gol.adapters.files import replacing
from gol.adapters.rendering.gif_options import GifOptions
from gol.adapters.rendering.shades import EMPTY, Shades, shades_of
from gol.adapters.rendering.soup_note import soup_note
from gol.adapters.rendering.state_shades import StateShading
from gol.adapters.rendering.themes import CLASSIC, THEMES, Colour, Theme, rgb
from gol.application.fixed_view import StateFrame
from gol.application.ports import Frame
from gol.domain.geometry import Rect
from gol.domain.grid import Grid, digits_of
from gol.domain.universe import Progress

# A pixel of the classic theme is one of these indices into `_CLASSIC_COLOURS`.
_DEAD, _LIVE, _GAP = range(3)
_CLASSIC_BACKGROUND, _CLASSIC_GAP = "eeebf2", "ffffff"
_CLASSIC_COLOURS = bytes.fromhex(f"{_CLASSIC_BACKGROUND} 8e44c9 {_CLASSIC_GAP} 000000")
_TO_INDEX = bytes.maketrans(b"01", bytes([_DEAD, _LIVE]))
_DEFAULT_BACKGROUND = "15131c"  # This is used if a theme has no background of its own.
_MOST_COLOURS = 256
_PREFERRED_PIXELS = 640
_LARGEST_CELL = 24
_SMALLEST_CELL_WITH_GAP = 6
# In the GIF format, these bytes start a comment and end the file.
_COMMENT, _TRAILER = b"!\xfe", b";"


class _Palette(NamedTuple):
    colours: bytes
    indices: bytes
    """This table maps each shade to the index of its colour. The background has index 0."""
    gap: int
    """The lines between cells have this index."""


class GifDisplay:
    """This display encodes each frame as it comes, so that memory does not grow with the run."""

    def __init__(self, file: BinaryIO, options: GifOptions, progress: Progress) -> None:
        self._file = file
        self._options = options
        self._progress = progress
        self._gaps: Image.Image | None = None
        self._shades: Shades | None = None
        self._palette: _Palette | None = None

    def show(self, frame: Frame) -> None:
        theme = THEMES[self._options.theme]
        area = Rect(0, 0, frame.grid.width, frame.grid.height)
        if isinstance(frame, StateFrame):
            shading = StateShading(frame.rule, theme)
            self._shades = shading.shades(frame.states, area, self._shades, has_stepped=True)
            self._palette = self._palette or _palette(theme, shading.colours())
            image = _themed_image(self._shades, self._palette)
            gap = self._palette.gap
        elif theme is CLASSIC:
            image = _classic_image(frame.grid)
            gap = _GAP
        else:
            self._shades = shades_of(frame.grid, area, self._shades, has_stepped=True)
            self._palette = self._palette or _palette(theme, theme.colours())
            image = _themed_image(self._shades, self._palette)
            gap = self._palette.gap
        if frame.generation >= self._options.first_generation:
            self._write(frame, image, gap)
        self._progress(frame.generation)

    def _write(self, frame: Frame, image: Image.Image, gap: int) -> None:
        """Enlarge an image, rule it with lines of the colour `gap`, and add it to the file."""
        fitting = max(1, min(_LARGEST_CELL, _PREFERRED_PIXELS // max(image.size)))
        cell = self._options.cell_pixels or fitting
        image = image.resize((image.width * cell, image.height * cell), Image.Resampling.NEAREST)
        if self._gaps is None:  # This is the first frame to be written.
            self._gaps = _gaps(image.size, cell)
            self._write_header(frame, image)
        image.paste(gap, mask=self._gaps)
        self._file.writelines(GifImagePlugin.getdata(image, duration=self._options.milliseconds))

    def _write_header(self, frame: Frame, image: Image.Image) -> None:
        """Start the file with its size and palette, and with a comment that names any soup."""
        header, _ = GifImagePlugin.getheader(image.copy(), info={"loop": 0, "optimize": False})
        self._file.writelines(header)
        if frame.soup:
            comment = soup_note(frame.soup).encode()
            self._file.write(_COMMENT + bytes([len(comment)]) + comment + b"\0")


@contextmanager
def open_gif(path: str, options: GifOptions, progress: Progress) -> Iterator[GifDisplay]:
    """Yield a display that records a looping GIF, which is written whole or not at all."""
    with replacing(Path(path)) as file:
        yield GifDisplay(file, options, progress)
        file.write(_TRAILER)


def _classic_image(grid: Grid) -> Image.Image:
    """Return an image in the classic theme, with one pixel for each cell."""
    pixels = "".join(digits_of(row, grid.width) for row in grid.rows).encode().translate(_TO_INDEX)
    image = Image.frombytes("P", (grid.width, grid.height), pixels)
    image.putpalette(_CLASSIC_COLOURS)
    return image


def _palette(theme: Theme, shade_colours: list[Colour | None]) -> _Palette:
    """Return a palette that holds the colour of each shade once. None stands for the background."""
    is_on_paper = theme is CLASSIC and shade_colours[EMPTY] is None
    background = _CLASSIC_BACKGROUND if is_on_paper else theme.background or _DEFAULT_BACKGROUND
    by_shade = [colour or rgb(background) for colour in shade_colours]
    gap = rgb(_CLASSIC_GAP) if is_on_paper else by_shade[EMPTY]
    colours = list(dict.fromkeys([*by_shade, gap]))[:_MOST_COLOURS]
    indices = bytes(map(colours.index, by_shade)).ljust(256, b"\0")
    gap_index = colours.index(gap) if gap in colours else 0
    return _Palette(b"".join(map(bytes, colours)), indices, gap_index)


def _themed_image(shades: Shades, palette: _Palette) -> Image.Image:
    """Return an image in a theme's palette, with one pixel for each cell."""
    image = Image.frombytes("P", shades.area.size, shades.data.translate(palette.indices))
    image.putpalette(palette.colours)
    return image


def _gaps(size: tuple[int, int], cell: int) -> Image.Image:
    """Return a mask of the lines between cells, which is empty if the cells are too small."""
    width, height = size
    mask = Image.new("1", size)
    if cell >= _SMALLEST_CELL_WITH_GAP:
        for x in range(cell - 1, width, cell):
            mask.paste(1, (x, 0, x + 1, height))
        for y in range(cell - 1, height, cell):
            mask.paste(1, (0, y, width, y + 1))
    return mask
