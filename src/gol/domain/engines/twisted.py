"""The bitwise engine on a grid whose edges are twisted or shifted.

Such edges are joined with a flip, as on a Klein bottle, or with an offset. `borders.py` draws that.

For a torus, `bitwise.py` copies a margin of cells from the opposite edges once for a whole batch.
No such margin can stand for what lies beyond a twisted edge, so the border has to be filled in anew
for each generation. That is slow. A small grid is simply stepped that way, but a large one only
along its rim, where the edges can have an effect within a few generations:

    +-----------------+
    |       top       |      +-----------------+     +---+---+
    +---+---------+---+      |       top       |     | l | r |
    | l |         | r |      +-----------------+     |   |   |
    |   | middle  |   |      |     bottom      |     |   |   |
    +---+---------+---+      +-----------------+     |   |   |
    |     bottom      |            the ends          +---+---+
    +-----------------+                              the sides

The top and bottom rows are put together as one small board, the ends. The left and right columns,
at their full height, are another, the sides. Between them they hold every edge cell, so they can
fill in each other's borders. Each has a false seam down its middle, from which wrong cells spread,
so each is cut twice as deep as the part that is kept.

The whole grid is also stepped quickly, as if its edges were dead. That gets the middle right, and
the rim is then laid over it.
"""

from collections.abc import Callable, Sequence

from gol.domain.bits import BIT_TO_DIGIT, DIGIT_TO_BIT, ones, packed, unpacked
from gol.domain.borders import beyond_the_edges
from gol.domain.engines.circuit import Circuit, Circuits
from gol.domain.grid import Grid, digits_of
from gol.domain.topology import Topology

_SMALLEST_WITH_MIDDLE = 100_000  # A grid with fewer cells is stepped whole.
_DEEPEST_RIM = 16  # The rim is cut anew after this many generations.


def step_twisted(
    circuits: Circuits,
    topology: Topology,
    with_dead_edges: Callable[[Grid, range], Grid],
    grid: Grid,
    generations: range,
) -> Grid:
    """Take the grid through the generations. The engine `with_dead_edges` steps its middle."""
    depth = min(len(generations), _DEEPEST_RIM)
    is_all_rim = min(grid.width, grid.height) <= 4 * depth
    if is_all_rim or grid.width * grid.height < _SMALLEST_WITH_MIDDLE:
        return _step_whole(circuits, topology, grid, generations)
    for first in range(0, len(generations), depth):
        batch = generations[first : first + depth]
        ends, sides = _step_rim(circuits, topology, grid, batch, 2 * depth)
        grid = _with_rim(with_dead_edges(grid, batch), ends, sides, depth)
    return grid


def _step_whole(circuits: Circuits, topology: Topology, grid: Grid, generations: range) -> Grid:
    board = _BorderedBoard(grid.rows, grid.width)
    for generation in generations:
        border = beyond_the_edges(topology, *board.end_rows(), *board.end_columns())
        board.step(circuits[generation % len(circuits)], *border)
    return Grid(grid.width, tuple(board.rows()))


def _with_rim(grid: Grid, ends: list[int], sides: list[int], depth: int) -> Grid:
    """Replace the outermost `depth` cells of the grid with those of the ends and the sides."""
    right_start = grid.width - depth
    left_mask = ones(depth)
    middle_mask = ones(right_start) ^ left_mask
    # A row of the sides is four depths wide, of which the first and the last are kept.
    rows = [
        (side & left_mask) | (row & middle_mask) | (side >> 3 * depth << right_start)
        for row, side in zip(grid.rows, sides, strict=True)
    ]
    return Grid(grid.width, (*ends[:depth], *rows[depth:-depth], *ends[-depth:]))


def _step_rim(
    circuits: Circuits, topology: Topology, grid: Grid, generations: range, cut: int
) -> tuple[list[int], list[int]]:
    """Step the ends and the sides, which reach `cut` cells in from each edge. Return their rows.

    Only the outer half of that reach is right afterwards.
    """
    left_mask = ones(cut)
    right_start = grid.width - cut
    side_rows = [(row & left_mask) | (row >> right_start << cut) for row in grid.rows]
    sides = _BorderedBoard(side_rows, 2 * cut)
    ends = _BorderedBoard(grid.rows[:cut] + grid.rows[-cut:], grid.width)
    for generation in generations:
        circuit = circuits[generation % len(circuits)]
        above, below, west, east = beyond_the_edges(
            topology, *ends.end_rows(), *sides.end_columns()
        )
        ends.step(circuit, above, below, _both_ends(west, cut), _both_ends(east, cut))
        sides.step(circuit, _both_ends(above, cut + 1), _both_ends(below, cut + 1), west, east)
    return ends.rows(), sides.rows()


def _both_ends(line: str, length: int) -> str:
    return line[:length] + line[-length:]


class _BorderedBoard:
    """A mutable board whose border is given anew for each generation.

    Its rows are packed into bytes, with a row for the border above and below. Each row starts with
    a spare byte, whose highest bit is the left border. The right border is the bit after the last
    cell. Edges and borders are passed as strings of "0" and "1".
    """

    def __init__(self, rows: Sequence[int], width: int) -> None:
        self._width = width
        self._row_bytes = width // 8 + 2
        self._data = bytearray(packed((row << 8 for row in [0, *rows, 0]), self._row_bytes))
        inside = [0, *[ones(width) << 8] * len(rows), 0]
        self._mask = int.from_bytes(packed(inside, self._row_bytes), "little")

    def rows(self) -> list[int]:
        """Return the rows without the border."""
        return [row >> 8 for row in unpacked(bytes(self._data), self._row_bytes)[1:-1]]

    def end_rows(self) -> tuple[str, str]:
        size = self._row_bytes
        top = self._data[size + 1 : 2 * size]
        bottom = self._data[-2 * size + 1 : -size]
        return self._digits(top), self._digits(bottom)

    def end_columns(self) -> tuple[str, str]:
        return self._column_digits(0), self._column_digits(self._width - 1)

    def step(self, circuit: Circuit, above: str, below: str, west: str, east: str) -> None:
        """Write the border, and advance one generation. That clears the border again."""
        data, size, width = self._data, self._row_bytes, self._width
        data[:size] = packed([int(above[::-1], 2) << 7], size)
        data[-size:] = packed([int(below[::-1], 2) << 7], size)
        data[self._column(-1)] = west.encode().translate(DIGIT_TO_BIT[7])
        # The right border may share its bytes with cells, which have to be kept.
        shared = int.from_bytes(data[self._column(width)])
        border = int.from_bytes(east.encode().translate(DIGIT_TO_BIT[width % 8]))
        data[self._column(width)] = (shared | border).to_bytes(len(east))
        cells = circuit.run(int.from_bytes(data, "little"), 8 * size, self._mask, 1)
        data[:] = cells.to_bytes(len(data), "little")

    def _column(self, x: int) -> slice:
        """Return the slice that picks, from each row, the byte that holds column `x`."""
        return slice(self._row_bytes + 1 + x // 8, -self._row_bytes, self._row_bytes)

    def _column_digits(self, x: int) -> str:
        return self._data[self._column(x)].translate(BIT_TO_DIGIT[x % 8]).decode()

    def _digits(self, row: bytearray) -> str:
        return digits_of(int.from_bytes(row, "little"), self._width)
