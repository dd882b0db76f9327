"""A finite rectangle of cells."""

from collections.abc import Iterable, Iterator

from attrs import frozen


@frozen
class Grid:
    """Each row is one integer: bit `x` of `rows[y]` is set when the cell at (x, y) is alive."""

    width: int
    rows: tuple[int, ...]

    @classmethod
    def empty(cls, width: int, height: int) -> "Grid":
        return cls(width, (0,) * height)

    @classmethod
    def from_cells(cls, cells: Iterable[Iterable[bool]]) -> "Grid":
        """Build a grid from equally long rows of cells; true is alive."""
        digits = ["".join("1" if alive else "0" for alive in row) for row in cells]
        return cls(len(digits[0]), tuple(int(row[::-1], 2) for row in digits))

    @property
    def height(self) -> int:
        return len(self.rows)

    @property
    def population(self) -> int:
        return sum(map(int.bit_count, self.rows))

    def is_alive(self, x: int, y: int) -> bool:
        """Beyond the edge is dead."""
        return x >= 0 and 0 <= y < len(self.rows) and bool(self.rows[y] >> x & 1)

    def with_cells(self, cells: Iterable[tuple[int, int]]) -> "Grid":
        """With these cells, which must be on the grid, alive too."""
        rows = list(self.rows)
        for x, y in cells:
            rows[y] |= 1 << x
        return Grid(self.width, tuple(rows))

    def row(self, y: int) -> list[bool]:
        return [digit == "1" for digit in digits_of(self.rows[y], self.width)]


def digits_of(bits: int, width: int = 0) -> str:
    """A row as "0" and "1", leftmost cell first."""
    return format(bits, f"0{width}b")[::-1]


def ones(count: int) -> int:
    """A row of `count` live cells."""
    return (1 << count) - 1


def columns_of(bits: int) -> Iterator[int]:
    """Where a row's live cells are, from left to right."""
    digits = digits_of(bits)
    x = digits.find("1")
    while x >= 0:
        yield x
        x = digits.find("1", x + 1)


def downsample_row(bits: int, x: int, scale: int) -> tuple[int, int]:
    """A row that starts at column `x`, in dots of 2^scale cells: where they start, and the dots."""
    if not scale:
        return x, bits
    side = 1 << scale
    room = min(side - x % side, bits.bit_length())  # How many of the cells share the first dot.
    first, rest = bits & ones(room), bits >> room
    for shift in range(min(scale, rest.bit_length().bit_length())):
        rest |= rest >> (1 << shift)
    if side % 8:
        dots = digits_of(rest)[::side][::-1]
    else:  # A byte at a time, for a row of digits can be too large to hold.
        firsts = rest.to_bytes(rest.bit_length() // 8 + 1, "little")[:: side // 8]
        dots = firsts.translate(b"01" * 128)[::-1].decode()
    return x >> scale, int(dots, 2) << 1 | bool(first)


def packed(rows: Iterable[int], row_bytes: int) -> bytes:
    return b"".join([row.to_bytes(row_bytes, "little") for row in rows])


def unpacked(data: bytes, row_bytes: int) -> list[int]:
    starts = range(0, len(data), row_bytes)
    return [int.from_bytes(data[at : at + row_bytes], "little") for at in starts]
