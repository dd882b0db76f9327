"""Drawing a grid at one glyph a cell.

Terminals disagree about the width of emoji, so every cell is placed by absolute position.
"""

import re
from collections.abc import Iterable

from attrs import frozen

from gol.adapters.rendering.glyphs import CELL_COLUMNS, DEFAULT_GLYPHS, Glyphs
from gol.adapters.terminal import ansi
from gol.adapters.terminal.ansi import Palette
from gol.application.explorer.frame import Frame
from gol.domain.geometry import Cell
from gol.domain.grid import Grid, columns_of

Change = tuple[int, int, bool]


def get_row_for_rendering(grid: Grid, y: int, glyphs: Glyphs = DEFAULT_GLYPHS) -> str:
    """One row as text: "🟪 " for a live cell, and "⬜️ " for a dead one."""
    return "".join(glyphs.of(alive).padded for alive in grid.row(y))


def render_initial_grid(grid: Grid, glyphs: Glyphs = DEFAULT_GLYPHS, corner: Cell = (0, 0)) -> str:
    """The first picture, for a blank screen. `corner` is where the grid starts, in cells."""
    rows = (get_row_for_rendering(grid, y, glyphs) for y in range(grid.height))
    return "".join(_aligned(row, glyphs, corner[0], y) for y, row in enumerate(rows, corner[1]))


def get_diff_for_rendering(before: Grid, after: Grid) -> list[Change]:
    """The cells that changed, as `(x, y, alive)`, row by row."""
    return [
        (x, y, after.is_alive(x, y))
        for y, (old, new) in enumerate(zip(before.rows, after.rows, strict=True))
        for x in columns_of(old ^ new)
    ]


def render_diff(
    changes: Iterable[Change], glyphs: Glyphs = DEFAULT_GLYPHS, corner: Cell = (0, 0)
) -> str:
    """Overwrite those cells, and no others."""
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


def _aligned(row: str, glyphs: Glyphs, left: int, y: int) -> str:
    """A row's text with each cell at its own column, however wide the one before was drawn."""
    cells = re.findall(f"{re.escape(glyphs.live.padded)}|{re.escape(glyphs.dead.padded)}", row)
    placed = (ansi.move_to_column(x * CELL_COLUMNS) + cell for x, cell in enumerate(cells, left))
    return ansi.move_to(0, y) + "".join(placed)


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


@frozen
class EmojiPicture:
    """The grid and the cursor as they should be on the screen."""

    grid: Grid
    corner: Cell
    marks: frozenset[Cell]
    glyphs: Glyphs
    palette: Palette

    @property
    def layout(self) -> object:
        return self.corner, self.grid.width, self.grid.height

    def render(self, before: object) -> str:
        grid, unmarked = self.grid, frozenset[Cell]()
        if isinstance(before, EmojiPicture):
            unmarked = before.marks - self.marks
            changes = get_diff_for_rendering(before.grid, grid)
            changes += [(x, y, grid.is_alive(x, y)) for x, y in unmarked]
            changes = with_damaged_neighbors(changes, grid, self.glyphs)
            text = render_diff(changes, self.glyphs, self.corner)
        else:
            text = render_initial_grid(grid, self.glyphs, self.corner)
        blanks = "".join(self._move_to(*cell) + ansi.erase(CELL_COLUMNS) for cell in unmarked)
        # Padded, so that the highlight shows beside an emoji that hides its own background.
        marks = (self._move_to(*c) + self.glyphs.of(grid.is_alive(*c)).padded for c in self.marks)
        return blanks + text + ansi.styled(self.palette.cursor, "".join(marks))

    def _move_to(self, x: int, y: int) -> str:
        return ansi.move_to((self.corner[0] + x) * CELL_COLUMNS, self.corner[1] + y)


def emoji_picture(frame: Frame, rows: int, glyphs: Glyphs, palette: Palette) -> EmojiPicture:
    """As much of the frame as is in the top `rows` of the window."""
    grid = Grid(frame.grid.width, frame.grid.rows[: max(0, rows - frame.corner[1])])
    marks = frozenset((x, y) for x, y in frame.marks if y < grid.height)
    return EmojiPicture(grid, frame.corner, marks, glyphs, palette)
