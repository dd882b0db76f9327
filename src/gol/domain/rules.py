"""The definition of Life, cell by cell. Every faster engine is tested against `step`."""

from attrs import frozen

from gol.domain.grid import Grid

NEIGHBORHOOD = ((-1, -1), (0, -1), (1, -1), (-1, 0), (1, 0), (-1, 1), (0, 1), (1, 1))


@frozen
class Rule:
    """Life-like: the counts at which a dead cell is born (never 0), and a live one survives."""

    birth: frozenset[int]
    survival: frozenset[int]

    def __str__(self) -> str:
        birth, survival = ("".join(map(str, sorted(half))) for half in (self.birth, self.survival))
        return f"B{birth}/S{survival}"


@frozen
class TableRule:
    """Any other rule. `rule_tables` makes and runs these."""

    spelling: str
    tables: tuple[int, ...]
    """The generations take them in turn: one table, or for some B0 rules an even and an odd."""

    def __str__(self) -> str:
        return self.spelling


AnyRule = Rule | TableRule
CONWAY = Rule(birth=frozenset({3}), survival=frozenset({2, 3}))


def check_neighbors(grid: Grid, x: int, y: int) -> int:
    """Count one cell's live neighbours. Beyond the edge is dead."""
    return sum(grid.is_alive(x + dx, y + dy) for dx, dy in NEIGHBORHOOD)


def dead_or_alive(alive: bool, neighbors: int, rule: Rule = CONWAY) -> bool:
    """A cell's next state."""
    return neighbors in (rule.survival if alive else rule.birth)


def step(grid: Grid, rule: Rule = CONWAY) -> Grid:
    """The next generation."""

    def next_state(x: int, y: int) -> bool:
        return dead_or_alive(grid.is_alive(x, y), check_neighbors(grid, x, y), rule)

    columns, rows = range(grid.width), range(grid.height)
    return Grid.from_cells([next_state(x, y) for x in columns] for y in rows)
