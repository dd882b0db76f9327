"""Running a rule's circuit over a whole grid, in strips that stay in the processor's cache.

Each strip is stepped with a halo of the cells around it, as deep as the number of generations.
Wrong cells spread inward from the halo's edge by one a generation, so they never reach it.
"""

from collections.abc import Callable, Sequence
from functools import partial

from gol.domain.bits import ones, packed, unpacked
from gol.domain.engines.circuit import Circuits, run_circuits
from gol.domain.engines.twisted import step_twisted
from gol.domain.grid import Grid
from gol.domain.universe import Topology

STRIP_CELLS = 400_000
WIDEST_STRIP = 2**22
_MIN_ROWS_PER_HALO_ROW = 6


def bitwise_engine(circuits: Circuits, topology: Topology) -> Callable[[Grid, range], Grid]:
    """Best for a few dozen generations at a time."""
    if topology.is_twisted:
        inner = partial(_step_in_strips, circuits, False)
        return partial(step_twisted, circuits, topology, inner)
    return partial(_step_in_strips, circuits, topology.shape == "T")


def _step_in_strips(circuits: Circuits, wrap: bool, grid: Grid, generations: range) -> Grid:
    halo = len(generations)
    rows, margin = (_wrapped(grid, halo), halo) if wrap else (grid.rows, 0)
    strip_height = max(STRIP_CELLS // grid.width, _MIN_ROWS_PER_HALO_ROW * halo, 1)
    width, row_mask = grid.width + 2 * margin, ones(grid.width)
    result: list[int] = []
    for top in range(margin, margin + grid.height, strip_height):
        bottom = min(top + strip_height, margin + grid.height)
        start = max(0, top - halo)
        strip = _step_strip(circuits, rows[start : bottom + halo], width, generations)
        result += (row >> margin & row_mask for row in strip[top - start : bottom - start])
    return Grid(grid.width, tuple(result))


def _step_strip(
    circuits: Circuits, rows: Sequence[int], width: int, generations: range
) -> list[int]:
    half, halo = width // 2, len(generations)
    if width > max(WIDEST_STRIP, 4 * halo):  # In two halves, as the circuit holds many copies.
        left, right = (
            [row & ones(half + halo) for row in rows],
            [row >> half - halo for row in rows],
        )
        left = _step_strip(circuits, left, half + halo, generations)
        right = _step_strip(circuits, right, width - half + halo, generations)
        return [a & ones(half) | b >> halo << half for a, b in zip(left, right, strict=True)]
    row_bytes = width // 8 + 1  # Leaves at least one dead column between rows.
    cells = int.from_bytes(packed(rows, row_bytes), "little")
    mask = int.from_bytes(packed([ones(width)], row_bytes) * len(rows), "little")
    cells = run_circuits(circuits, cells, 8 * row_bytes, mask, generations)
    return unpacked(cells.to_bytes(row_bytes * len(rows), "little"), row_bytes)


def _wrapped(grid: Grid, halo: int) -> list[int]:
    """The rows of a torus, unrolled by `halo` cells on every side."""
    width, rows = grid.width, grid.rows
    while width < halo:
        width, rows = 2 * width, tuple(row << width | row for row in rows)
    mask = ones(grid.width + 2 * halo)
    wide = [((row << width | row) << halo | row >> (width - halo)) & mask for row in rows]
    return [wide[y % len(wide)] for y in range(-halo, len(wide) + halo)]
