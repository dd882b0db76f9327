"""Where cells are. x grows to the right, and y downward."""

from collections.abc import Iterable, Iterator

from attrs import frozen

from gol.domain.grid import columns_of, ones

Cell = tuple[int, int]
Size = tuple[int, int]
Span = tuple[int, int, int]
"""A piece of a row, `(x, y, bits)`: bit `i` is the cell at (x + i, y).

Cells travel between files and universes as spans, so a gap costs nothing and a row little.
"""


@frozen
class Rect:
    x: int
    y: int
    width: int
    height: int

    @classmethod
    def around_origin(cls, width: int, height: int) -> "Rect":
        """Where Golly puts a bounded grid."""
        return cls(-(width // 2), -(height // 2), width, height)

    @property
    def right(self) -> int:
        """The first column past the rectangle."""
        return self.x + self.width

    @property
    def bottom(self) -> int:
        """The first row past the rectangle."""
        return self.y + self.height

    @property
    def size(self) -> Size:
        return self.width, self.height

    @property
    def centre(self) -> Cell:
        return self.x + self.width // 2, self.y + self.height // 2

    def contains(self, cell: Cell) -> bool:
        return self.x <= cell[0] < self.right and self.y <= cell[1] < self.bottom

    def nearest(self, cell: Cell) -> Cell:
        """The cell of the rectangle that is closest to this one."""
        return max(self.x, min(cell[0], self.right - 1)), max(self.y, min(cell[1], self.bottom - 1))

    def overlap(self, other: "Rect") -> "Rect":
        """The part that is in both. It may be empty."""
        x, y = max(self.x, other.x), max(self.y, other.y)
        right, bottom = min(self.right, other.right), min(self.bottom, other.bottom)
        return Rect(x, y, max(0, right - x), max(0, bottom - y))

    def including(self, other: "Rect") -> "Rect":
        """The smallest rectangle around both."""
        x, y = min(self.x, other.x), min(self.y, other.y)
        return Rect(x, y, max(self.right, other.right) - x, max(self.bottom, other.bottom) - y)

    def grown(self, across: int, down: int) -> "Rect":
        """With a margin on every side."""
        return Rect(self.x - across, self.y - down, self.width + 2 * across, self.height + 2 * down)

    def resized(self, width: int, height: int) -> "Rect":
        """With the same centre, by Golly's rounding."""
        x, y = self.centre
        return Rect(x - width // 2, y - height // 2, width, height)

    def divided(self, across: int, down: int) -> "Rect":
        """The tiles that cover this rectangle, when a tile is `across` by `down`."""
        x, y = self.x // across, self.y // down
        return Rect(x, y, -(-self.right // across) - x, -(-self.bottom // down) - y)

    def shrunk(self, scale: int) -> "Rect":
        """The dots that cover these cells, when a dot is 2^scale cells a side."""
        return self.divided(1 << scale, 1 << scale)


EMPTY_RECT = Rect(0, 0, 0, 0)


def cells_of(spans: Iterable[Span]) -> Iterator[Cell]:
    return ((x + offset, y) for x, y, bits in spans for offset in columns_of(bits))


def spans_of(cells: Iterable[Cell]) -> Iterator[Span]:
    return ((x, y, 1) for x, y in cells)


def spans_of_rows(rows: Iterable[int], left: int, top: int) -> Iterator[Span]:
    return ((left, y, row) for y, row in enumerate(rows, top) if row)


def clipped(bits: int, x: int, width: int) -> int:
    """Of a span that starts at column `x`, the part in the columns from 0 to `width`."""
    if x >= width:
        return 0
    bits = bits << x if x >= 0 else bits >> -x
    return bits if bits.bit_length() <= width else bits & ones(width)
