"""Where the pictures of a recording go on their sheet, in pixels.

+---------------------------+     Each picture is in a slot, which is as wide as the picture
|  #####    #####    #####  |     or its caption, whichever is wider. An animation is a sheet
|  #####    #####    #####  |     with one slot.
|  gen 0    gen 1    gen 2  |
|  #####    #####           |
|  #####    #####           |
|  gen 3    gen 4           |
+---------------------------+
"""

from math import ceil, isqrt

from attrs import frozen

from gol.adapters.rendering.lattice import SMALLEST_CELL_WITH_LINES, Lattice
from gol.domain.geometry import Cell, Size

_LARGEST_CELL = 24
_PIXELS_ALONE, _PIXELS_AMONG_OTHERS = 640, 320
_SHEET_WIDTH, _MARGIN = 1400, 16
_SMALLEST_FONT = 14
_LETTER_WIDTH = 0.6  # No letter of a caption is wider than this share of the font's size.


@frozen
class Layout:
    """Pictures of one size, in rows."""

    dots: Size
    cell: int
    """The width of a dot."""
    count: int = 1
    """The number of pictures."""
    letters: int = 0
    """The length of the longest caption, or 0 for no captions."""
    is_hexagonal: bool = False
    spare: Size = (0, 0)
    """The dots that a frame has beyond each side of its picture."""

    @property
    def picture(self) -> Size:
        return Lattice(self.dots, self.cell, self.is_hexagonal).size

    @property
    def lattice(self) -> Lattice:
        """The lattice of a whole frame, with its spare dots."""
        (width, height), (across, down) = self.dots, self.spare
        return Lattice((width + 2 * across, height + 2 * down), self.cell, self.is_hexagonal)

    @property
    def font_size(self) -> int:
        """A size that grows with the picture, so that a caption can be read when it is shrunk."""
        return max(_SMALLEST_FONT, self.picture[0] // 32)

    @property
    def size(self) -> Size:
        """The size of the whole sheet."""
        width, height = self._slot
        rows = ceil(self.count / self._across)
        return self._across * width + self._margin, rows * height + self._margin

    def corner(self, index: int) -> Cell:
        """Return where the top left of a picture goes."""
        row, column = divmod(index, self._across)
        width, height = self._slot
        indent = (width - self._margin - self.picture[0]) // 2
        return self._margin + column * width + indent, self._margin + row * height

    def caption_place(self, index: int) -> Cell:
        """Return where the middle of a caption's baseline goes."""
        (x, y), (width, height) = self.corner(index), self.picture
        return x + width // 2, y + height + self.font_size * 4 // 3

    def lines(self, pixels: int) -> list[int]:
        """Return which pixels along one side of a picture are lines. Small cells get a border."""
        if self.lattice.has_lines:
            return [0, *range(self.cell - 1, pixels, self.cell)]
        return [-1, pixels]

    @property
    def _margin(self) -> int:
        return _MARGIN if self.count > 1 else 0

    @property
    def _slot(self) -> Size:
        width, height = self.picture
        if self.letters:
            width = max(width, ceil(self.letters * self.font_size * _LETTER_WIDTH))
            height += 2 * self.font_size
        return width + self._margin, height + self._margin

    @property
    def _across(self) -> int:
        """Enough slots to fill the usual width, or more if the sheet would be very tall."""
        width, height = self._slot
        square = isqrt(self.count * height // width)
        return min(self.count, max(2, _SHEET_WIDTH // width, square))


def fitting_cell(dots: Size, count: int, is_hexagonal: bool) -> int:
    """Return the width of a cell that gives this many pictures a handy size."""
    pixels = _PIXELS_ALONE if count == 1 else _PIXELS_AMONG_OTHERS
    slanted = max(dots[0] + dots[1] // 2, dots[1])
    # Hexagons are worth a picture of twice the size. An even width puts rows exactly half apart.
    if is_hexagonal and slanted * SMALLEST_CELL_WITH_LINES <= 2 * pixels:
        return max(SMALLEST_CELL_WITH_LINES, min(_LARGEST_CELL, pixels // slanted // 2 * 2))
    return max(1, min(_LARGEST_CELL, pixels // max(dots)))


def caption_of(generation: int) -> str:
    return f"generation {generation:,}"
