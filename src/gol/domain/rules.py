"""The definition of Life, cell by cell. Every faster engine is tested against `step`."""

from attrs import frozen

from gol.domain.grid import Grid

NEIGHBORHOOD = ((-1, -1), (0, -1), (1, -1), (-1, 0), (1, 0), (-1, 1), (0, 1), (1, 1))


@frozen
class Rule:
    """The neighbour counts at which a dead cell is born (never 0), and a live one survives."""

    birth: frozenset[int]
    survival: frozenset[int]

    def __str__(self) -> str:
        birth, survival = ("".join(map(str, sorted(half))) for half in (self.birth, self.survival))
        return f"B{birth}/S{survival}"


CONWAY = Rule(birth=frozenset({3}), survival=frozenset({2, 3}))


def check_neighbors(grid: Grid, x: int, y: int, wrap: bool = False) -> int:
    """Count one cell's live neighbours. Beyond the edge is dead, or else the opposite edge."""
    around = ((x + dx, y + dy) for dx, dy in NEIGHBORHOOD)
    if wrap:
        around = ((x % grid.width, y % grid.height) for x, y in around)
    return sum(grid.is_alive(x, y) for x, y in around)


def dead_or_alive(alive: bool, neighbors: int, rule: Rule = CONWAY) -> bool:
    """A cell's next state."""
    return neighbors in (rule.survival if alive else rule.birth)


def step(grid: Grid, rule: Rule = CONWAY, wrap: bool = False) -> Grid:
    """The next generation."""

    def next_state(x: int, y: int) -> bool:
        return dead_or_alive(grid.is_alive(x, y), check_neighbors(grid, x, y, wrap), rule)

    columns, rows = range(grid.width), range(grid.height)
    return Grid.from_cells([next_state(x, y) for x in columns] for y in rows)
