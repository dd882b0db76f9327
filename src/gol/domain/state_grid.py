"""Rectangles and pieces of rows in which each cell has a state from 0 to 255."""

import re
from collections.abc import Iterable, Iterator

from attrs import frozen

from gol.domain.bits import DIGIT_TO_BIT
from gol.domain.geometry import Rect, Span
from gol.domain.grid import Grid, digits_of

StateCell = tuple[int, int, int]
"""`(x, y, state)`."""
StateSpan = tuple[int, int, bytes]
"""`(x, y, states)`: a piece of a row, whose byte `i` is the cell at (x + i, y).

A 0 in a span stands for no cell at all, so pasting it changes nothing.
"""

# Tables for `bytes.translate`.
_OCCUPIED_DIGIT = b"0" + b"1" * 255
_EMPTY_MASK = b"\xff" + bytes(255)
_OCCUPIED_RUN = re.compile(b"[^\0]+")


@frozen
class StateSpans:
    """The cells that a reader of rows returns, which can be iterated once."""

    spans: Iterable[StateSpan]


@frozen
class StateGrid:
    """An immutable rectangle of states. x counts cells from its left edge, and y from its top."""

    width: int
    height: int
    data: bytes
    """A byte for each cell, row by row."""

    @classmethod
    def empty(cls, width: int, height: int) -> "StateGrid":
        return cls(width, height, bytes(width * height))

    @classmethod
    def from_rows(cls, rows: Iterable[Iterable[int]]) -> "StateGrid":
        """Make a grid from equally long rows of states."""
        lines = list(map(bytes, rows))
        return cls(len(lines[0]) if lines else 0, len(lines), b"".join(lines))

    @classmethod
    def from_grid(cls, grid: Grid) -> "StateGrid":
        """Make a grid in which the live cells of a two-state one are in state 1."""
        digits = "".join([digits_of(row, grid.width) for row in grid.rows]) if grid.width else ""
        return cls(grid.width, grid.height, digits.encode().translate(DIGIT_TO_BIT[0]))

    @classmethod
    def from_spans(cls, spans: Iterable[StateSpan], area: Rect) -> "StateGrid":
        """Make a grid that covers the area, with those cells of the spans that lie in it."""
        data = bytearray(area.width * area.height)
        for x, y, states in state_spans_within(spans, area):
            start = (y - area.y) * area.width + x - area.x
            end = start + len(states)
            is_blank = data.count(0, start, end) == len(states)
            data[start:end] = states if is_blank else overlaid(bytes(data[start:end]), states)
        return cls(area.width, area.height, bytes(data))

    @property
    def population(self) -> int:
        """The number of cells that are not in state 0."""
        return len(self.data) - self.data.count(0)

    def state(self, x: int, y: int) -> int:
        """Return the state of a cell. Everything beyond the edge is in state 0."""
        is_inside = 0 <= x < self.width and 0 <= y < self.height
        return self.data[y * self.width + x] if is_inside else 0

    def row(self, y: int) -> bytes:
        return self.data[y * self.width : (y + 1) * self.width]

    def rows(self) -> list[bytes]:
        return [self.row(y) for y in range(self.height)]

    def occupied(self) -> Grid:
        """Return the two-state grid in which a cell is alive if it is not in state 0."""
        return Grid(self.width, tuple([occupied_bits(row) for row in self.rows()]))

    def spans(self, left: int, top: int) -> Iterator[StateSpan]:
        """Yield a span for each row that has cells, with the grid's top left at (left, top)."""
        for y, row in enumerate(self.rows(), top):
            if states := row.lstrip(b"\0"):
                yield left + self.width - len(states), y, states.rstrip(b"\0")

    def cropped(self, area: Rect) -> "StateGrid":
        """Return this area of the grid. Any part of it beyond the edges is in state 0."""
        whole = Rect(0, 0, self.width, self.height)
        if area == whole:
            return self
        seen = area.overlap(whole)
        if not (seen.width and seen.height):
            return StateGrid.empty(*area.size)
        left, right = bytes(seen.x - area.x), bytes(area.right - seen.right)
        above = bytes((seen.y - area.y) * area.width)
        below = bytes((area.bottom - seen.bottom) * area.width)
        starts = range(seen.y * self.width + seen.x, seen.bottom * self.width, self.width)
        rows = [self.data[start : start + seen.width] for start in starts]
        data = b"".join([above, left, (right + left).join(rows), right, below])
        return StateGrid(area.width, area.height, data)


def states_of_bits(row: int, width: int = 0) -> bytes:
    """Return a byte, 0 or 1, for each cell of a row of bits."""
    return digits_of(row, width).encode().translate(DIGIT_TO_BIT[0])


def occupied_bits(states: bytes) -> int:
    """Return a row of bits, of which bit `i` is set if byte `i` is not 0."""
    return int(states.translate(_OCCUPIED_DIGIT)[::-1] or b"0", 2)


def overlaid(under: bytes, over: bytes, erase: bool = False) -> bytes:
    """Return `under` with each cell of `over` put on it or, if `erase` is true, taken off it."""
    kept = int.from_bytes(under) & int.from_bytes(over.translate(_EMPTY_MASK))
    return (kept if erase else kept | int.from_bytes(over)).to_bytes(len(under))


def state_spans_within(spans: Iterable[StateSpan], area: Rect) -> Iterator[StateSpan]:
    left, top, right, bottom = area.x, area.y, area.right, area.bottom
    for x, y, states in spans:
        if top <= y < bottom and x < right and (part := states[max(0, left - x) : right - x]):
            yield max(x, left), y, part


def in_state_one(spans: Iterable[Span]) -> Iterator[StateSpan]:
    """Yield the live cells of two-state spans as cells in state 1."""
    return ((x, y, states_of_bits(bits)) for x, y, bits in spans)


def occupied_spans(spans: Iterable[StateSpan]) -> Iterator[Span]:
    """Yield two-state spans in which a cell is alive if it is not in state 0."""
    # Lists of coordinates come a cell at a time, so that case is made quick.
    return ((x, y, 1 if states == b"\1" else occupied_bits(states)) for x, y, states in spans)


def state_cells_of(spans: Iterable[StateSpan]) -> Iterator[StateCell]:
    """Yield each cell of the spans that is not in state 0."""
    for left, y, states in spans:
        for run in _OCCUPIED_RUN.finditer(states):
            yield from ((x, y, state) for x, state in enumerate(run[0], left + run.start()))


def state_spans_of(cells: Iterable[StateCell]) -> Iterator[StateSpan]:
    return ((x, y, bytes([state])) for x, y, state in cells)
