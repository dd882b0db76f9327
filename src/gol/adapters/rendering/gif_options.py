"""What the command line tells the GIF display. It is apart from that, as it needs no Pillow."""

from typing import NamedTuple


class GifOptions(NamedTuple):
    milliseconds: int
    """For each frame."""
    theme: str
    cell_pixels: int | None = None
    """None suits the size of the view."""
    first_generation: int = 0
    """Earlier frames are not written. They only give the cells their ages and trails."""
