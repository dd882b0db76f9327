"""Cells, spans and rectangles. x grows to the right, and y downward."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import reduce
from operator import or_

from attrs import frozen

from gol.domain.bits import ones, packed
from gol.domain.grid import Grid, columns_of

Cell = tuple[int, int]
Size = tuple[int, int]
Span = tuple[int, int, int]
"""`(x, y, bits)`: a piece of a row, in which bit `i` is the cell at (x + i, y).

Cells travel between files and universes as spans, so a gap costs nothing and a row little.
"""


@frozen
class Rect:
    """A rectangle of cells whose top left cell is (x, y)."""

    x: int
    y: int
    width: int
    height: int

    @classmethod
    def around_origin(cls, width: int, height: int) -> "Rect":
        """Return a rectangle of this size centred on (0, 0), as Golly places a bounded grid."""
        return cls(-(width // 2), -(height // 2), width, height)

    def __iter__(self) -> Iterator[int]:
        """Yield the four fields, so that a rectangle unpacks as in `crop(*bounds)`."""
        return iter((self.x, self.y, self.width, self.height))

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
        """The middle cell. On an even side, it is the later of the middle two."""
        return self.x + self.width // 2, self.y + self.height // 2

    def contains(self, cell: Cell) -> bool:
        return self.x <= cell[0] < self.right and self.y <= cell[1] < self.bottom

    def encloses(self, other: "Rect") -> bool:
        return other.overlap(self) == other

    def relative_to(self, other: "Rect") -> "Rect":
        """Return this rectangle as it is measured from the top left of the other."""
        return Rect(self.x - other.x, self.y - other.y, self.width, self.height)

    def nearest(self, cell: Cell) -> Cell:
        """Return the cell of the rectangle that is closest to the given one."""
        x = max(self.x, min(cell[0], self.right - 1))
        y = max(self.y, min(cell[1], self.bottom - 1))
        return x, y

    def overlap(self, other: "Rect") -> "Rect":
        """Return the part that lies in both rectangles, which may be empty."""
        x, y = max(self.x, other.x), max(self.y, other.y)
        right, bottom = min(self.right, other.right), min(self.bottom, other.bottom)
        return Rect(x, y, max(0, right - x), max(0, bottom - y))

    def including(self, other: "Rect") -> "Rect":
        """Return the smallest rectangle that holds both this one and the other."""
        x, y = min(self.x, other.x), min(self.y, other.y)
        return Rect(x, y, max(self.right, other.right) - x, max(self.bottom, other.bottom) - y)

    def grown(self, across: int, down: int) -> "Rect":
        """Return the rectangle with a margin on every side. A negative margin shrinks it."""
        return Rect(self.x - across, self.y - down, self.width + 2 * across, self.height + 2 * down)

    def resized(self, width: int, height: int) -> "Rect":
        """Return a rectangle of the given size with the same `centre`."""
        x, y = self.centre
        return Rect(x - width // 2, y - height // 2, width, height)

    def divided(self, across: int, down: int) -> "Rect":
        """Return the tiles that cover this rectangle, when a tile is `across` by `down` cells."""
        x, y = self.x // across, self.y // down
        right = _divide_rounding_up(self.right, across)
        bottom = _divide_rounding_up(self.bottom, down)
        return Rect(x, y, right - x, bottom - y)

    def shrunk(self, scale: int) -> "Rect":
        """Return the dots that cover this rectangle, when a dot is 2^scale cells a side."""
        return self.divided(1 << scale, 1 << scale)

    def scale_for(self, most_dots: int) -> int:
        """Return the least scale at which the longer side is at most this many dots long."""
        return ((max(self.size) - 1) // most_dots).bit_length()


EMPTY_RECT = Rect(0, 0, 0, 0)
_PIECE = 2**14  # A row wider than this is handled in pieces.


def cells_of(spans: Iterable[Span]) -> Iterator[Cell]:
    return ((x + offset, y) for x, y, bits in spans for offset in columns_of(bits))


def spans_of(cells: Iterable[Cell]) -> Iterator[Span]:
    return ((x, y, 1) for x, y in cells)


def spans_of_rows(rows: Iterable[int], left: int, top: int) -> Iterator[Span]:
    """Yield the live cells of some rows as spans, with the first row starting at (left, top)."""
    for y, row in enumerate(rows, top):
        for index, bits in enumerate(_pieces(row)):
            if bits:
                yield left + index * _PIECE, y, bits


def spans_within(spans: Iterable[Span], area: Rect) -> Iterator[Span]:
    for x, y, bits in spans:
        if area.y <= y < area.bottom:
            left = max(x, area.x)
            yield left, y, clipped(bits, x - left, area.right - left)


def clipped(bits: int, x: int, width: int) -> int:
    """Return the first `width` columns of a row in which `bits` start at column `x`."""
    if x >= width or width <= 0:
        return 0
    bits = bits << x if x >= 0 else bits >> -x
    return bits if bits.bit_length() <= width else bits & ones(width)


def box_around(cells: Iterable[Cell]) -> Rect:
    xs, ys = zip(*cells, strict=True)
    left, top = min(xs), min(ys)
    return Rect(left, top, max(xs) + 1 - left, max(ys) + 1 - top)


def bounds_in(grid: Grid, area: Rect) -> Rect | None:
    """Return the smallest rectangle around a grid's live cells, or None if there are none.

    The grid is taken to cover `area`, and the result is in the same coordinates.
    """
    used = [y for y, row in enumerate(grid.rows, area.y) if row]
    if not used:
        return None
    columns = reduce(or_, grid.rows)
    lowest_bit = columns & -columns
    left = lowest_bit.bit_length() - 1
    return Rect(area.x + left, used[0], columns.bit_length() - left, used[-1] + 1 - used[0])


def grid_of(spans: Iterable[Span], area: Rect) -> Grid:
    """Return a grid that covers the area, with those cells of the spans that lie in it."""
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
    columns = [pieces[index] for index in range(_divide_rounding_up(width, _PIECE))]
    rows = zip(*columns, strict=True)
    return Grid(width, tuple(int.from_bytes(packed(row, _PIECE // 8), "little") for row in rows))


def _pieces(bits: int) -> Iterable[int]:
    """Split a row into pieces of `_PIECE` cells, from left to right."""
    if bits.bit_length() <= _PIECE:
        return (bits,)
    size = _PIECE // 8
    data = bits.to_bytes(_divide_rounding_up(bits.bit_length(), 8), "little")
    return (int.from_bytes(data[at : at + size], "little") for at in range(0, len(data), size))


def _divide_rounding_up(number: int, divisor: int) -> int:
    return (number + divisor - 1) // divisor
