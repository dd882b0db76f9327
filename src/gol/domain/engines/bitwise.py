"""Running the circuit over a whole grid, in strips small enough to stay in the processor's cache.

Each strip is stepped with a halo of the cells around it, as deep as the number of generations.
Wrong cells spread inward from the halo's edge by one a generation, so they never reach it.
"""

from collections.abc import Sequence
from functools import cached_property

from attrs import frozen

from gol.domain.engines.circuit import Circuit, circuit_for, run_circuit
from gol.domain.grid import Grid, ones
from gol.domain.rules import Rule

STRIP_CELLS = 400_000
WIDEST_STRIP = 2**22
_MIN_ROWS_PER_HALO_ROW = 6


@frozen
class BitwiseEngine:
    """The boards of one run share it, so its circuit is made once."""

    rule: Rule
    wrap: bool

    @cached_property
    def _circuit(self) -> Circuit:
        return circuit_for(self.rule)

    def step(self, grid: Grid, generations: int) -> Grid:
        """What `rules.step` gives, that many times over. Best for a few dozen at a time."""
        halo = generations
        rows, margin = (_wrapped(grid, halo), halo) if self.wrap else (grid.rows, 0)
        strip_height = max(STRIP_CELLS // grid.width, _MIN_ROWS_PER_HALO_ROW * halo, 1)
        width, row_mask = grid.width + 2 * margin, ones(grid.width)
        result: list[int] = []
        for top in range(margin, margin + grid.height, strip_height):
            bottom = min(top + strip_height, margin + grid.height)
            start = max(0, top - halo)
            strip = self._step_strip(rows[start : bottom + halo], width, generations)
            result += (row >> margin & row_mask for row in strip[top - start : bottom - start])
        return Grid(grid.width, tuple(result))

    def _step_strip(self, rows: Sequence[int], width: int, generations: int) -> Sequence[int]:
        if width <= max(WIDEST_STRIP, 4 * generations):
            return _advance(rows, width, self._circuit, generations)
        # In two halves that overlap, since the circuit holds a dozen copies of its cells.
        half, halo = width // 2, generations
        left = [row & ones(half + halo) for row in rows]
        left = list(self._step_strip(left, half + halo, generations))
        right = self._step_strip(
            [row >> half - halo for row in rows], width - half + halo, generations
        )
        return [a & ones(half) | b >> halo << half for a, b in zip(left, right, strict=True)]


def _wrapped(grid: Grid, halo: int) -> list[int]:
    """The rows of a torus, unrolled by `halo` cells on every side."""
    width, rows = grid.width, grid.rows
    while width < halo:
        width, rows = 2 * width, tuple(row << width | row for row in rows)
    mask = ones(grid.width + 2 * halo)
    wide = [((row << width | row) << halo | row >> (width - halo)) & mask for row in rows]
    return [wide[y % len(wide)] for y in range(-halo, len(wide) + halo)]


def _advance(rows: Sequence[int], width: int, circuit: Circuit, generations: int) -> list[int]:
    row_bytes = width // 8 + 1  # Leaves at least one dead column between rows.
    packed = b"".join([row.to_bytes(row_bytes, "little") for row in rows])
    mask = int.from_bytes(ones(width).to_bytes(row_bytes, "little") * len(rows), "little")
    cells = run_circuit(int.from_bytes(packed, "little"), 8 * row_bytes, mask, circuit, generations)
    packed = cells.to_bytes(len(packed), "little")
    starts = range(0, len(packed), row_bytes)
    return [int.from_bytes(packed[at : at + row_bytes], "little") for at in starts]
