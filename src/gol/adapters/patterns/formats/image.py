"""An image is a picture with a pixel for each cell. This module knows one by its first bytes.

The pixels are read by the `ImageReader` that the root supplies, so that a text never loads Pillow.
"""

import re

from gol.adapters.patterns.formats.document import Document, FileCells
from gol.application.universes.spec import ImageReader
from gol.domain.errors import GolError
from gol.domain.geometry import spans_of_rows

_SIGNATURE = re.compile(
    rb"""
    \x89PNG
    | GIF8[79]a
    | BM .{13} \0\0\0                               # BMP, with the zeros that no text has there
    | P[1-6] (?: (?:\s|\#[^\r\n]*+)++ [0-9]++ ){2}  # PBM, PGM or PPM, with its width and height
    """,
    re.VERBOSE | re.DOTALL,
)
_ASCII_IMAGE_START = re.compile(r"\s*+P[1-3]\s")


def is_image(data: bytes) -> bool:
    """Return whether these bytes start as an image does, in one of the formats that gol reads."""
    return bool(_SIGNATURE.match(data))


def image_in(text: str) -> bytes | None:
    """Return the bytes of an ASCII PBM, PGM or PPM, if that is what a text holds.

    Such an image arrives as text if it was pasted, or saved with a byte order mark.
    """
    if not _ASCII_IMAGE_START.match(text):
        return None
    data = text.lstrip().encode(errors="replace")
    return data if is_image(data) else None


def read(data: bytes, document: Document, read_image: ImageReader | None) -> FileCells:
    """Return the cells of an image, with its top left at (0, 0)."""
    if read_image is None:
        raise GolError("an image cannot be opened here")
    grid = read_image(data, document.warn)
    area = document.place_picture((grid.width, grid.height))
    return spans_of_rows(grid.rows, area.x, area.y)
