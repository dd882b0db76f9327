"""Drawing a grid at one glyph a cell: first whole, and then only what changed.

Terminals disagree about the width of emoji. So on a screen, the cursor is moved to each cell's own
column before that cell is written, and a glyph that is drawn too wide cannot push the rest along.
"""

from collections.abc import Iterable, Sequence
from operator import add

from gol.adapters.rendering.glyphs import CELL_COLUMNS, DEFAULT_GLYPHS, Glyphs
from gol.adapters.terminal import ansi
from gol.domain.grid import Grid, columns_of

Change = tuple[int, int, bool]
"""A cell's x and y, and whether it is now alive."""


def get_row_for_rendering(
    grid: Grid, y: int, glyphs: Glyphs = DEFAULT_GLYPHS, moves: Sequence[str] = ()
) -> str:
    """Return one row as text: "🟪 " for a live cell, and "⬜️ " for a dead one.

    On a screen, `moves` holds the escape sequence that goes before each cell.
    """
    live, dead = glyphs.live.padded, glyphs.dead.padded
    cells = [live if alive else dead for alive in grid.row(y)]
    return "".join(map(add, moves, cells) if moves else cells)


def render_initial_grid(grid: Grid, glyphs: Glyphs = DEFAULT_GLYPHS) -> str:
    """Draw the first picture on a blank screen."""
    moves = [ansi.move_to_column(x * CELL_COLUMNS) for x in range(grid.width)]
    return "".join(
        ansi.move_to(0, y) + get_row_for_rendering(grid, y, glyphs, moves)
        for y in range(grid.height)
    )


def get_diff_for_rendering(before: Grid, after: Grid) -> list[Change]:
    """List the cells that changed, as `(x, y, alive)`, row by row."""
    return [
        (x, y, after.is_alive(x, y))
        for y, (old, new) in enumerate(zip(before.rows, after.rows, strict=True))
        for x in columns_of(old ^ new)
    ]


def render_diff(changes: Iterable[Change], glyphs: Glyphs = DEFAULT_GLYPHS) -> str:
    """Overwrite the cells that changed, and no others."""
    live, dead = glyphs.live, glyphs.dead
    # A cell has to be erased first, unless the new glyph is sure to cover the old one.
    same_size = live.certain and dead.certain and live.width == dead.width
    wipe = "" if same_size else ansi.erase(CELL_COLUMNS)
    parts = []
    current_row = None
    for x, y, alive in changes:
        column = x * CELL_COLUMNS
        move = ansi.move_to_column(column) if y == current_row else ansi.move_to(column, y)
        parts.append(move + wipe + glyphs.of(alive).text)
        current_row = y
    return "".join(parts)


def with_damaged_neighbors(changes: list[Change], grid: Grid, glyphs: Glyphs) -> list[Change]:
    """Add the cells that a glyph such as 👍🏽 spills into, where a terminal draws it too wide."""
    if max(glyphs.live.reach, glyphs.dead.reach) <= CELL_COLUMNS:
        return changes
    cells = set()
    for x, y, _ in changes:
        last_damaged = x
        # A neighbour that is drawn again may spill into its own neighbour in turn.
        while x <= last_damaged and x < grid.width and (y, x) not in cells:
            cells.add((y, x))
            reach = glyphs.of(grid.is_alive(x, y)).reach
            last_damaged = max(last_damaged, x + (reach - 1) // CELL_COLUMNS)
            x += 1
    return [(x, y, grid.is_alive(x, y)) for y, x in sorted(cells)]
