"""Kernels, which know only dead edges, and their use on a torus or a twisted grid."""

from collections.abc import Callable

from attrs import frozen

from gol.domain.borders import beyond_the_edges
from gol.domain.geometry import Rect
from gol.domain.rules.rule import Rule
from gol.domain.state_grid import StateGrid
from gol.domain.topology import Topology

_CELLS_PER_HALO_CELL = 16  # A wider halo than this share of a side would cost more than it saves.
_WIDEST_CHEAP_HALO = 8


@frozen
class Kernel:
    """A rule's way to step a grid whose edges are dead."""

    step: Callable[[StateGrid, int], StateGrid]
    """`step(grid, generations)` returns the grid as it is that many generations later."""
    cells_per_batch: int
    """About how many cells it steps in a twentieth of a second."""
    is_triangular: bool = False
    """Whether the rule tells the cells whose x + y is odd from the rest."""
    step_torus: Callable[[StateGrid, int], StateGrid] | None = None
    """If given, a `step` for a torus in a halo as wide as the radius, which it keeps up to date."""


LazyKernel = Callable[[], Kernel]
"""A kernel that is made only at the first step, because that takes time."""


def reference_kernel(rule: Rule) -> Kernel:
    """Return the kernel that goes cell by cell, by the definition of the rule."""

    def step(grid: StateGrid, generations: int) -> StateGrid:
        for _ in range(generations):
            grid = rule.step(grid)
        return grid

    return Kernel(step, cells_per_batch=2**14 // rule.radius**2, is_triangular=rule.is_triangular)


def step_with_edges(
    kernel: Kernel, radius: int, topology: Topology, grid: StateGrid, generations: range
) -> StateGrid:
    """Take a grid through the generations, with its edges joined as the topology says.

    A torus is stepped inside a halo of cells from its opposite edges. The halo goes wrong from the
    outside in, by `radius` cells a generation, so one halo can serve for several generations. A
    twisted grid needs a new border for each.
    """
    remaining = len(generations)
    if topology.shape == "P":
        return kernel.step(grid, remaining)
    if kernel.step_torus and not topology.is_twisted:
        stepped = kernel.step_torus(_wrapped(grid, radius), remaining)
        return stepped.cropped(Rect(radius, radius, grid.width, grid.height))
    widest_halo = max(_WIDEST_CHEAP_HALO, min(grid.width, grid.height) // _CELLS_PER_HALO_CELL)
    if kernel.is_triangular and (grid.width % 2 or grid.height % 2):
        widest_halo = radius  # Across an odd side, a triangle's copy points the wrong way.
    while remaining:
        if topology.is_twisted:
            count, halo = 1, 1
            larger = _with_border(grid, topology)
        else:
            count = min(remaining, max(1, widest_halo // radius))
            halo = count * radius
            larger = _wrapped(grid, halo)
        grid = kernel.step(larger, count).cropped(Rect(halo, halo, grid.width, grid.height))
        remaining -= count
    return grid


def _wrapped(grid: StateGrid, halo: int) -> StateGrid:
    """Return a torus extended by `halo` cells from the opposite edge on every side."""
    width = grid.width + 2 * halo
    start = -halo % grid.width
    laps = (start + width) // grid.width + 1  # A narrow torus goes round more than once.
    rows = [(row * laps)[start : start + width] for row in grid.rows()]
    return StateGrid.from_rows([rows[y % grid.height] for y in range(-halo, grid.height + halo)])


def _with_border(grid: StateGrid, topology: Topology) -> StateGrid:
    """Return the grid inside its border, which makes it one cell larger on every side."""
    rows = grid.rows()
    left, right = grid.data[:: grid.width], grid.data[grid.width - 1 :: grid.width]
    above, below, west, east = beyond_the_edges(topology, rows[0], rows[-1], left, right)
    middle = (west[y : y + 1] + row + east[y : y + 1] for y, row in enumerate(rows))
    return StateGrid.from_rows([above, *middle, below])
