"""The explorer's picture at the closest zoom: the simple game's emoji, with a cursor on top."""

from attrs import frozen

from gol.adapters.rendering.glyphs import CELL_COLUMNS, Glyphs
from gol.adapters.terminal import ansi
from gol.adapters.terminal.emoji import (
    get_diff_for_rendering,
    render_diff,
    render_initial_grid,
    with_damaged_neighbors,
)
from gol.adapters.terminal.explorer.palette import Palette
from gol.application.explorer.frame import ExplorerFrame
from gol.domain.geometry import Cell
from gol.domain.grid import Grid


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


def emoji_picture(
    frame: ExplorerFrame, rows: int, glyphs: Glyphs, palette: Palette
) -> EmojiPicture:
    """As much of the frame as is in the top `rows` of the window."""
    grid = Grid(frame.grid.width, frame.grid.rows[: max(0, rows - frame.corner[1])])
    marks = frozenset((x, y) for x, y in frame.marks if y < grid.height)
    return EmojiPicture(grid, frame.corner, marks, glyphs, palette)
