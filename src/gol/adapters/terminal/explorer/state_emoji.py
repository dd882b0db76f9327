"""At the closest zoom, a rule with more states is drawn with an emoji for each state."""

from attrs import frozen

from gol.adapters.rendering.glyphs import CELL_COLUMNS, Glyph
from gol.adapters.terminal import ansi
from gol.adapters.terminal.explorer.palette import Palette
from gol.application.explorer.frame import ExplorerFrame
from gol.domain.geometry import Cell, Rect
from gol.domain.state_grid import StateGrid


@frozen
class StateEmojiPicture:
    """This picture holds the states and the cursor, as they should be on the screen."""

    grid: StateGrid
    corner: Cell
    marks: frozenset[Cell]
    glyphs: list[Glyph]
    """There is one glyph for each state."""
    palette: Palette

    @property
    def layout(self) -> object:
        return self.corner, self.grid.width, self.grid.height, self.glyphs

    def render(self, before: object) -> str:
        """Return the text that turns the picture `before`, or a blank screen, into this one."""
        if isinstance(before, StateEmojiPicture):
            cells = self._changed_since(before)
        else:
            cells = [(x, y) for y in range(self.grid.height) for x in range(self.grid.width)]
        return self._draw(cells) + ansi.styled(self.palette.cursor, self._draw(sorted(self.marks)))

    def _changed_since(self, before: "StateEmojiPicture") -> list[Cell]:
        """List the cells to draw again, with each row's from left to right."""
        # Where a glyph may spill into the next cell, all the rest of its row is drawn again.
        may_spill = any(glyph.reach > CELL_COLUMNS for glyph in self.glyphs)
        cells = list(before.marks - self.marks)
        for y, (old, new) in enumerate(zip(before.grid.rows(), self.grid.rows(), strict=True)):
            if old != new:
                columns = [x for x in range(len(new)) if old[x] != new[x]]
                cells += [(x, y) for x in (range(columns[0], len(new)) if may_spill else columns)]
        return cells

    def _draw(self, cells: list[Cell]) -> str:
        # A cell is erased first, unless its glyph and padding are sure to cover the old ones.
        wipe = ansi.erase(CELL_COLUMNS)
        texts = [glyph.padded if glyph.certain else wipe + glyph.padded for glyph in self.glyphs]
        left, top = self.corner
        return "".join(
            ansi.move_to((left + x) * CELL_COLUMNS, top + y) + texts[self.grid.state(x, y)]
            for x, y in cells
        )


def state_emoji_picture(
    frame: ExplorerFrame, states: StateGrid, rows: int, glyphs: list[Glyph], palette: Palette
) -> StateEmojiPicture:
    """Return the picture of as many of the frame's states as fit in the window's top `rows`."""
    _, top = frame.corner
    grid = states.cropped(Rect(0, 0, states.width, min(states.height, max(0, rows - top))))
    marks = frozenset((x, y) for x, y in frame.marks if y < grid.height)
    return StateEmojiPicture(grid, frame.corner, marks, glyphs, palette)
