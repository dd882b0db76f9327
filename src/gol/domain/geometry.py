"""Where cells are. x grows to the right, and y downward."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import reduce
from operator import or_

from attrs import frozen

from gol.domain.bits import ones
from gol.domain.grid import Grid, columns_of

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
_PIECE = 2**14  # A row wider than this is handled in pieces.


def cells_of(spans: Iterable[Span]) -> Iterator[Cell]:
    return ((x + offset, y) for x, y, bits in spans for offset in columns_of(bits))


def spans_of(cells: Iterable[Cell]) -> Iterator[Span]:
    return ((x, y, 1) for x, y in cells)


def spans_of_rows(rows: Iterable[int], left: int, top: int) -> Iterator[Span]:
    for y, row in enumerate(rows, top):
        yield from ((left + n * _PIECE, y, bits) for n, bits in enumerate(_pieces(row)) if bits)


def spans_within(spans: Iterable[Span], area: Rect) -> Iterator[Span]:
    for x, y, bits in spans:
        if area.y <= y < area.bottom:
            left = max(x, area.x)
            yield left, y, clipped(bits, x - left, area.right - left)


def clipped(bits: int, x: int, width: int) -> int:
    """Of a span that starts at column `x`, the part in the columns from 0 to `width`."""
    if x >= width or width <= 0:
        return 0
    bits = bits << x if x >= 0 else bits >> -x
    return bits if bits.bit_length() <= width else bits & ones(width)


def bounds_in(grid: Grid, area: Rect) -> Rect | None:
    """Of the live cells of a grid that covers this area."""
    used = [y for y, row in enumerate(grid.rows, area.y) if row]
    if not used:
        return None
    columns = reduce(or_, grid.rows)
    left = (columns & -columns).bit_length() - 1
    return Rect(area.x + left, used[0], columns.bit_length() - left, used[-1] + 1 - used[0])


def grid_of(spans: Iterable[Span], area: Rect) -> Grid:
    """The cells that are in this area."""
    # Changing an integer copies it, so a wide row is put together from pieces.
    pieces: defaultdict[int, list[int]] = defaultdict(lambda: [0] * area.height)
    left, top, width, height = area.x, area.y, area.width, area.height
    for x, y, bits in spans:
        x, y = x - left, y - top
        if not (0 <= y < height and x < width):
            continue
        first, offset = divmod(max(0, x), _PIECE)
        bits = clipped(bits, offset if x >= 0 else x, width - first * _PIECE)
        for index, piece in enumerate(_pieces(bits), first):
            pieces[index][y] |= piece
    if width <= _PIECE:
        return Grid(width, tuple(pieces[0]))
    rows = zip(*(pieces[index] for index in range(-(-width // _PIECE))), strict=True)
    joined = (b"".join(piece.to_bytes(_PIECE // 8, "little") for piece in row) for row in rows)
    return Grid(width, tuple(int.from_bytes(row, "little") for row in joined))


def _pieces(bits: int) -> Iterable[int]:
    if bits.bit_length() <= _PIECE:
        return (bits,)
    data, size = bits.to_bytes(bits.bit_length() // 8 + 1, "little"), _PIECE // 8
    starts = range(0, (bits.bit_length() + 7) // 8, size)
    return (int.from_bytes(data[at : at + size], "little") for at in starts)
