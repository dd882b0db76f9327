"""The reference engine: a generation under any rule and on any board, cell by cell."""

from gol.domain.bits import ones
from gol.domain.borders import with_border
from gol.domain.grid import Grid
from gol.domain.rules.rule import BitRule
from gol.domain.topology import Topology


def step_anywhere(grid: Grid, rule: BitRule, topology: Topology, generation: int) -> Grid:
    """Return the grid that follows this generation, however its edges are joined.

    A grid with joined edges is stepped inside its border, which is then cut off again.
    """
    if topology.shape == "P":
        return rule.step_bits(grid, generation)
    rows = rule.step_bits(with_border(grid, topology), generation).rows[1:-1]
    return Grid(grid.width, tuple(row >> 1 & ones(grid.width) for row in rows))


def reference_engine(rule: BitRule, topology: Topology, grid: Grid, generations: range) -> Grid:
    """Take the grid through the generations, one `step_anywhere` at a time."""
    for generation in generations:
        grid = step_anywhere(grid, rule, topology, generation)
    return grid
