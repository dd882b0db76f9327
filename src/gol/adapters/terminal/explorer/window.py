"""A window tells the explorer how many glyphs fit in the terminal."""

from typing import NamedTuple

from gol.adapters.rendering.glyphs import CELL_COLUMNS
from gol.application.viewport import BLOCKS, BRAILLE, EMOJI, Place, Style
from gol.domain.geometry import Cell, Size

GLYPH_COLUMNS = {EMOJI: CELL_COLUMNS, BLOCKS: 1, BRAILLE: 1}
"""A glyph of each style takes this many columns."""


class TerminalWindow(NamedTuple):
    """This `Window` is the whole terminal but for its last row, which holds the status line."""

    columns: int
    rows: int

    def glyphs(self, style: Style) -> Size:
        return self.columns // GLYPH_COLUMNS[style], self.rows - 1

    def glyph_at(self, place: Place, style: Style) -> Cell:
        column, row = place
        return column // GLYPH_COLUMNS[style], row

    @property
    def middle(self) -> Place:
        return self.columns // 2, (self.rows - 1) // 2
