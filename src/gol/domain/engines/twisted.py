"""The bitwise engine on a grid whose edges are twisted or shifted.

No halo can stand for what lies beyond such an edge, so the border is set anew each generation. That
is slow, so it is done only for the rim: its top and bottom are one small board, and its sides are
another. The middle is stepped as if the edges were dead.
"""

from collections.abc import Callable, Sequence

from gol.domain.bits import ones, packed, unpacked
from gol.domain.borders import beyond_the_edges
from gol.domain.engines.circuit import Circuit, Circuits
from gol.domain.grid import Grid, digits_of
from gol.domain.universe import Topology

_SMALLEST_WITH_MIDDLE = 100_000
_DEEPEST_RIM = 16
_DIGIT_OF_BIT = [bytes(b"01"[byte >> bit & 1] for byte in range(256)) for bit in range(8)]


def step_twisted(
    circuits: Circuits,
    topology: Topology,
    with_dead_edges: Callable[[Grid, range], Grid],
    grid: Grid,
    generations: range,
) -> Grid:
    depth = min(len(generations), _DEEPEST_RIM)
    if (
        min(grid.width, grid.height) <= 4 * depth
        or grid.width * grid.height < _SMALLEST_WITH_MIDDLE
    ):
        whole = _BorderedBoard(grid.rows, grid.width)
        for generation in generations:
            border = beyond_the_edges(topology, *whole.end_rows(), *whole.end_columns())
            whole.step(circuits[generation % len(circuits)], *border)
        return Grid(grid.width, tuple(whole.rows()))
    for first in range(0, len(generations), depth):
        batch = generations[first : first + depth]
        ends, sides = _step_rim(circuits, topology, grid, batch, 2 * depth)
        rows = with_dead_edges(grid, batch).rows
        left, far = ones(depth), grid.width - depth
        middle = ones(far) ^ left
        rows = tuple(
            row & middle | side & left | side >> 3 * depth << far
            for row, side in zip(rows, sides, strict=True)
        )
        grid = Grid(grid.width, (*ends[:depth], *rows[depth:-depth], *ends[-depth:]))
    return grid


def _step_rim(
    circuits: Circuits, topology: Topology, grid: Grid, generations: range, depth: int
) -> tuple[list[int], list[int]]:
    """The top and bottom rows, and the two sides of each row. Their outer halves are right."""
    near, far = ones(depth), grid.width - depth
    ends = _BorderedBoard(grid.rows[:depth] + grid.rows[-depth:], grid.width)
    sides = _BorderedBoard([row & near | row >> far << depth for row in grid.rows], 2 * depth)

    def cut(line: str, length: int) -> str:
        return line[:length] + line[-length:]

    for generation in generations:
        circuit = circuits[generation % len(circuits)]
        above, below, west, east = beyond_the_edges(
            topology, *ends.end_rows(), *sides.end_columns()
        )
        ends.step(circuit, above, below, cut(west, depth), cut(east, depth))
        sides.step(circuit, cut(above, depth + 1), cut(below, depth + 1), west, east)
    return ends.rows(), sides.rows()


class _BorderedBoard:
    """Packed rows, each with a byte to its left and room to its right for the border."""

    def __init__(self, rows: Sequence[int], width: int) -> None:
        self._width, self._row_bytes = width, width // 8 + 2
        self._data = bytearray(packed((row << 8 for row in [0, *rows, 0]), self._row_bytes))
        inside = [0, *[ones(width) << 8] * len(rows), 0]
        self._mask = int.from_bytes(packed(inside, self._row_bytes), "little")

    def rows(self) -> list[int]:
        return [row >> 8 for row in unpacked(bytes(self._data), self._row_bytes)[1:-1]]

    def end_rows(self) -> tuple[str, str]:
        size = self._row_bytes
        top, bottom = self._data[size + 1 : 2 * size], self._data[1 - 2 * size : -size]
        return self._digits(top), self._digits(bottom)

    def end_columns(self) -> tuple[str, str]:
        left, right = (
            self._data[self._column(x)].translate(_DIGIT_OF_BIT[x % 8]).decode()
            for x in (0, self._width - 1)
        )
        return left, right

    def step(self, circuit: Circuit, above: str, below: str, west: str, east: str) -> None:
        data, size, width = self._data, self._row_bytes, self._width
        data[:size], data[-size:] = (
            packed([int(line[::-1], 2) << 7], size) for line in (above, below)
        )
        data[self._column(-1)] = west.encode().translate(bytes.maketrans(b"01", b"\0\x80"))
        beside = east.encode().translate(bytes.maketrans(b"01", bytes([0, 1 << width % 8])))
        last = int.from_bytes(data[self._column(width)]) | int.from_bytes(beside)
        data[self._column(width)] = last.to_bytes(len(east))
        cells = circuit.run(int.from_bytes(data, "little"), 8 * size, self._mask, 1)
        data[:] = cells.to_bytes(len(data), "little")

    def _column(self, x: int) -> slice:
        """The bytes that hold it, one in each row of the board."""
        return slice(self._row_bytes + 1 + x // 8, -self._row_bytes, self._row_bytes)

    def _digits(self, row: bytearray) -> str:
        return digits_of(int.from_bytes(row, "little"), self._width)
