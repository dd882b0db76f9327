"""At the closest zoom, the explorer draws the simple game's emoji, with a cursor on top."""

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
    """This picture holds the grid and the cursor, as they should be on the screen."""

    grid: Grid
    corner: Cell
    marks: frozenset[Cell]
    glyphs: Glyphs
    palette: Palette

    @property
    def layout(self) -> object:
        return self.corner, self.grid.width, self.grid.height

    def render(self, before: object) -> str:
        """Return the text that turns the picture `before`, or a blank screen, into this one."""
        grid = self.grid
        unmarked: frozenset[Cell] = frozenset()
        if isinstance(before, EmojiPicture):
            unmarked = before.marks - self.marks
            changes = get_diff_for_rendering(before.grid, grid)
            changes += [(x, y, grid.is_alive(x, y)) for x, y in unmarked]
            changes = with_damaged_neighbors(changes, grid, self.glyphs)
            text = render_diff(changes, self.glyphs, self.corner)
        else:
            text = render_initial_grid(grid, self.glyphs, self.corner)
        blanks = "".join(self._move_to(*cell) + ansi.erase(CELL_COLUMNS) for cell in unmarked)
        # A mark is padded, so that its highlight shows beside an emoji that hides the background.
        marks = "".join(
            self._move_to(x, y) + self.glyphs.of(grid.is_alive(x, y)).padded for x, y in self.marks
        )
        return blanks + text + ansi.styled(self.palette.cursor, marks)

    def _move_to(self, x: int, y: int) -> str:
        left, top = self.corner
        return ansi.move_to((left + x) * CELL_COLUMNS, top + y)


def emoji_picture(
    frame: ExplorerFrame, rows: int, glyphs: Glyphs, palette: Palette
) -> EmojiPicture:
    """Return the picture of as much of the frame as fits in the top `rows` of the window."""
    _, top = frame.corner
    grid = Grid(frame.grid.width, frame.grid.rows[: max(0, rows - top)])
    marks = frozenset((x, y) for x, y in frame.marks if y < grid.height)
    return EmojiPicture(grid, frame.corner, marks, glyphs, palette)
