"""A display that is an animated GIF. The only module that needs Pillow."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import BinaryIO

from PIL import GifImagePlugin, Image

from gol.adapters.support.descriptions import soup_options
from gol.adapters.support.files import replacing
from gol.application.frame import Frame
from gol.domain.grid import Grid, digits_of
from gol.domain.universe import Progress

_DEAD, _LIVE, _GAP = range(3)
_COLOURS = bytes.fromhex("eeebf2 8e44c9 ffffff 000000")
_TO_INDEX = bytes.maketrans(b"01", bytes([_DEAD, _LIVE]))
_PREFERRED_PIXELS, _LARGEST_CELL, _SMALLEST_CELL_WITH_GAP = 640, 24, 6
_COMMENT, _TRAILER = b"!\xfe", b";"


class GifDisplay:
    """Encodes each frame as it comes, so memory does not grow with the run."""

    def __init__(self, file: BinaryIO, milliseconds: int, progress: Progress) -> None:
        self._file, self._milliseconds, self._progress = file, milliseconds, progress
        self._gaps: Image.Image | None = None

    def show(self, frame: Frame) -> None:
        grid = frame.grid
        cell = max(1, min(_LARGEST_CELL, _PREFERRED_PIXELS // max(grid.width, grid.height)))
        size = grid.width * cell, grid.height * cell
        image = _image(grid).resize(size, Image.Resampling.NEAREST)
        if self._gaps is None:
            self._gaps = _gaps(image.size, cell)
            header, _ = GifImagePlugin.getheader(image.copy(), info={"loop": 0, "optimize": False})
            self._file.writelines(header)
            if frame.soup:
                comment = f"A soup: {soup_options(frame.soup)}".encode()
                self._file.write(b"%s%c%s\0" % (_COMMENT, len(comment), comment))
        image.paste(_GAP, mask=self._gaps)
        self._file.writelines(GifImagePlugin.getdata(image, duration=self._milliseconds))
        self._progress(frame.generation)


@contextmanager
def open_gif(path: str, milliseconds: int, progress: Progress) -> Iterator[GifDisplay]:
    """A looping GIF, which is written whole or not at all."""
    with replacing(Path(path)) as file:
        yield GifDisplay(file, milliseconds, progress)
        file.write(_TRAILER)


def _image(grid: Grid) -> Image.Image:
    pixels = "".join(digits_of(row, grid.width) for row in grid.rows).encode().translate(_TO_INDEX)
    image = Image.frombytes("P", (grid.width, grid.height), pixels)
    image.putpalette(_COLOURS)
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
