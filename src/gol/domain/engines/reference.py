"""The definition of a generation under any rule and on any board, cell by cell."""

from gol.domain.borders import with_border
from gol.domain.grid import Grid, ones
from gol.domain.rule_tables import step_by_table
from gol.domain.rules import AnyRule, Rule, step
from gol.domain.universe import Topology


def step_anywhere(grid: Grid, rule: AnyRule, topology: Topology, generation: int) -> Grid:
    def on_dead_edges(grid: Grid) -> Grid:
        if isinstance(rule, Rule):
            return step(grid, rule)
        return step_by_table(grid, rule.tables[generation % len(rule.tables)])

    if topology.shape == "P":
        return on_dead_edges(grid)
    rows = on_dead_edges(with_border(grid, topology)).rows[1:-1]
    return Grid(grid.width, tuple(row >> 1 & ones(grid.width) for row in rows))
