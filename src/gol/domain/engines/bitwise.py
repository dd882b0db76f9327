"""Stepping a whole grid by running the rule's circuit on large integers.

Many rows are laid end to end in one integer, so each gate of the circuit works on all their cells
at once. A large grid is cut into strips that fit in the processor's cache, and each strip goes
through all the generations before the next one starts.

For that, a strip takes along a halo of the rows around it, one for each generation. The outermost
row lacks its neighbours, so it goes wrong, and the error spreads inward by a row a generation. It
uses up the halo just as the work ends:

    generation    0       1       2
    halo        right   wrong   wrong
    halo        right   right   wrong
    strip       right   right   right
    strip       right   right   right
    halo        right   right   wrong
    halo        right   wrong   wrong

A torus gets a halo on all four sides, copied from the opposite edges. The generations are passed
around as a range, and not as a count, because some rules have another circuit for the odd ones.
"""

from collections.abc import Callable, Sequence
from functools import partial

from gol.domain.bits import ones, packed, unpacked
from gol.domain.engines.circuit import Circuits, run_circuits
from gol.domain.engines.twisted import step_twisted
from gol.domain.grid import Grid
from gol.domain.topology import Topology

STRIP_CELLS = 400_000  # About what fits in the cache.
WIDEST_STRIP = 2**22  # A wider strip is halved, because the circuit holds many copies of it.
_MIN_ROWS_PER_HALO_ROW = 6  # A thinner strip would spend too much of its time on its halo.


def bitwise_engine(circuits: Circuits, topology: Topology) -> Callable[[Grid, range], Grid]:
    """Return an engine for this rule and topology. It is best at a few dozen generations a call."""
    if topology.is_twisted:
        with_dead_edges = partial(_step_in_strips, circuits, wrap=False)
        return partial(step_twisted, circuits, topology, with_dead_edges)
    return partial(_step_in_strips, circuits, wrap=topology.shape == "T")


def _step_in_strips(circuits: Circuits, grid: Grid, generations: range, wrap: bool) -> Grid:
    """Step a grid whose edges are dead or, if `wrap` is true, joined as a torus."""
    halo = len(generations)
    rows = _wrapped(grid, halo) if wrap else grid.rows
    margin = halo if wrap else 0
    strip_height = max(STRIP_CELLS // grid.width, _MIN_ROWS_PER_HALO_ROW * halo, 1)
    width = grid.width + 2 * margin
    row_mask = ones(grid.width)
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
    """Step these rows as one integer, with dead cells all around them."""
    if width > max(WIDEST_STRIP, 4 * len(generations)):
        return _step_in_halves(circuits, rows, width, generations)
    row_bytes = width // 8 + 1  # This leaves at least one dead column between rows.
    cells = int.from_bytes(packed(rows, row_bytes), "little")
    mask = int.from_bytes(packed([ones(width)], row_bytes) * len(rows), "little")
    cells = run_circuits(circuits, cells, 8 * row_bytes, mask, generations)
    return unpacked(cells.to_bytes(row_bytes * len(rows), "little"), row_bytes)


def _step_in_halves(
    circuits: Circuits, rows: Sequence[int], width: int, generations: range
) -> list[int]:
    """Step the left and right halves of a strip apart, each with a halo of the other's columns."""
    half = width // 2
    halo = len(generations)
    left = [row & ones(half + halo) for row in rows]
    right = [row >> (half - halo) for row in rows]
    left = _step_strip(circuits, left, half + halo, generations)
    right = _step_strip(circuits, right, width - half + halo, generations)
    return [(a & ones(half)) | (b >> halo << half) for a, b in zip(left, right, strict=True)]


def _wrapped(grid: Grid, halo: int) -> list[int]:
    """Return the rows of a torus, extended by `halo` cells from the opposite edge on every side."""
    width, rows = grid.width, grid.rows
    while width < halo:  # A narrow torus goes round more than once in its halo.
        rows = tuple(row << width | row for row in rows)
        width *= 2
    mask = ones(grid.width + 2 * halo)
    wide = [((row << width | row) << halo | row >> (width - halo)) & mask for row in rows]
    return [wide[y % len(wide)] for y in range(-halo, len(wide) + halo)]
