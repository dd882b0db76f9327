"""Running the circuit over a whole grid, in strips small enough to stay in the processor's cache.

Each strip takes along a halo of the cells around it, as deep as the number of generations. Errors
creep in from the halo's rim at one cell a generation, so the strip itself comes out right.
"""

from collections.abc import Sequence

from gol.domain.circuit import Circuit, circuit_for, run_circuit
from gol.domain.grid import Grid, ones
from gol.domain.rules import Rule

STRIP_CELLS = 400_000
_MIN_ROWS_PER_HALO_ROW = 6


def step_in_strips(grid: Grid, rule: Rule, wrap: bool, generations: int) -> Grid:
    """What `rules.step_many` gives. Best for a few dozen generations at a time."""
    halo = generations
    side_halo = halo if wrap else 0
    rows = _wrapped(grid, halo) if wrap else grid.rows
    first = halo if wrap else 0
    strip_height = max(STRIP_CELLS // grid.width, _MIN_ROWS_PER_HALO_ROW * halo, 1)
    circuit, row_mask = circuit_for(rule), ones(grid.width)
    result: list[int] = []
    for top in range(first, first + grid.height, strip_height):
        bottom = min(top + strip_height, first + grid.height)
        start = max(0, top - halo)
        strip = _advance(
            rows[start : bottom + halo], grid.width + 2 * side_halo, circuit, generations
        )
        result += (row >> side_halo & row_mask for row in strip[top - start : bottom - start])
    return Grid(grid.width, tuple(result))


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
