"""Drawing a grid at one glyph a cell.

Terminals disagree about the width of emoji, so every cell is placed by absolute position.
"""

from collections.abc import Iterable

from gol.adapters.glyphs import CELL_COLUMNS, Glyphs
from gol.adapters.terminal import ansi
from gol.domain.geometry import Cell
from gol.domain.grid import Grid, columns_of

Change = tuple[int, int, bool]


def get_row_for_rendering(grid: Grid, y: int) -> list[Change]:
    """Every cell of one row, as `(x, y, alive)`."""
    return [(x, y, alive) for x, alive in enumerate(grid.row(y))]


def render_initial_grid(grid: Grid, glyphs: Glyphs, corner: Cell = (0, 0)) -> str:
    """The first picture, for a blank screen."""
    rows = (get_row_for_rendering(grid, y) for y in range(grid.height))
    return "".join(render_diff(row, glyphs, corner) for row in rows)


def get_diff_for_rendering(before: Grid, after: Grid) -> list[Change]:
    """The cells that changed, as `(x, y, alive)`, row by row."""
    return [
        (x, y, after.is_alive(x, y))
        for y, (old, new) in enumerate(zip(before.rows, after.rows, strict=True))
        for x in columns_of(old ^ new)
    ]


def render_diff(changes: Iterable[Change], glyphs: Glyphs, corner: Cell = (0, 0)) -> str:
    """Overwrite those cells, and no others. `corner` is where the grid starts, in cells."""
    live, dead = glyphs.live, glyphs.dead
    same_size = live.certain and dead.certain and live.width == dead.width
    wipe = "" if same_size else ansi.erase(CELL_COLUMNS)
    parts = []
    current_row = None
    for x, y, alive in changes:
        column, row = (corner[0] + x) * CELL_COLUMNS, corner[1] + y
        move = ansi.move_to_column(column) if row == current_row else ansi.move_to(column, row)
        parts.append(move + wipe + glyphs.of(alive).text)
        current_row = row
    return "".join(parts)


def with_damaged_neighbors(changes: list[Change], grid: Grid, glyphs: Glyphs) -> list[Change]:
    """Add the cells that a glyph such as 👍🏽 spills into, where a terminal draws it too wide."""
    if max(glyphs.live.reach, glyphs.dead.reach) <= CELL_COLUMNS:
        return changes
    cells = set()
    for x, y, _ in changes:
        last = x
        while x <= last and x < grid.width and (y, x) not in cells:
            cells.add((y, x))
            last = max(last, x + (glyphs.of(grid.is_alive(x, y)).reach - 1) // CELL_COLUMNS)
            x += 1
    return [(x, y, grid.is_alive(x, y)) for y, x in sorted(cells)]
