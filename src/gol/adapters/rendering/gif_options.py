"""The options of a GIF stand apart from its display, so that they can be made without Pillow."""

from typing import NamedTuple


class GifOptions(NamedTuple):
    milliseconds: int
    """Each frame is shown for this long."""
    theme: str
    cell_pixels: int | None = None
    """A cell is this many pixels wide. With None, the width depends on the size of the view."""
    first_generation: int = 0
    """Earlier frames are not written. They only give the cells their ages and trails."""
