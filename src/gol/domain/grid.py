"""A finite rectangle of cells, each alive or dead."""

from collections.abc import Iterable, Iterator

from attrs import frozen


@frozen
class Grid:
    """Immutable cells. x counts from the left edge, and y from the top.

    Each row is stored as one integer, in which bit `x` is set when the cell at `x` is alive.
    The row "alive, alive, dead" is therefore 0b011.
    """

    width: int
    rows: tuple[int, ...]

    @classmethod
    def empty(cls, width: int, height: int) -> "Grid":
        return cls(width, (0,) * height)

    @classmethod
    def from_cells(cls, cells: Iterable[Iterable[bool]]) -> "Grid":
        """Make a grid from equally long rows of cells, in which true is alive."""
        digits = ["".join("1" if alive else "0" for alive in row) for row in cells]
        return cls(len(digits[0]), tuple(int(row[::-1], 2) for row in digits))

    @property
    def height(self) -> int:
        return len(self.rows)

    @property
    def population(self) -> int:
        return sum(map(int.bit_count, self.rows))

    def is_alive(self, x: int, y: int) -> bool:
        """Return whether a cell is alive. Everything beyond the edge is dead."""
        return x >= 0 and 0 <= y < len(self.rows) and bool(self.rows[y] >> x & 1)

    def row(self, y: int) -> list[bool]:
        return [digit == "1" for digit in digits_of(self.rows[y], self.width)]

    def with_cells(self, cells: Iterable[tuple[int, int]]) -> "Grid":
        """Return a copy in which these cells are alive too. They must be on the grid."""
        rows = list(self.rows)
        for x, y in cells:
            rows[y] |= 1 << x
        return Grid(self.width, tuple(rows))


def digits_of(row: int, width: int = 0) -> str:
    """Spell a row in "0" and "1", with its leftmost cell first."""
    return format(row, f"0{width}b")[::-1]


def columns_of(row: int) -> Iterator[int]:
    """Yield the x of each live cell of a row, from left to right."""
    digits = digits_of(row)
    x = digits.find("1")
    while x >= 0:
        yield x
        x = digits.find("1", x + 1)
