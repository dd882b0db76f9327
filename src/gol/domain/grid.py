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


def columns_of(bits: int) -> Iterator[int]:
    """Where a row's live cells are, from left to right."""
    digits = digits_of(bits)
    x = digits.find("1")
    while x >= 0:
        yield x
        x = digits.find("1", x + 1)
