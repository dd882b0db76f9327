"""The terminal's size, and how many glyphs fit in it."""

from typing import NamedTuple

from gol.adapters.rendering.glyphs import CELL_COLUMNS
from gol.application.viewport import BLOCKS, BRAILLE, EMOJI, Place, Style
from gol.domain.geometry import Cell, Size

_GLYPH_COLUMNS = {EMOJI: CELL_COLUMNS, BLOCKS: 1, BRAILLE: 1}


class TerminalWindow(NamedTuple):
    """A `Window`. Its last row is for the status line."""

    columns: int
    rows: int

    def glyphs(self, style: Style) -> Size:
        return self.columns // _GLYPH_COLUMNS[style], self.rows - 1

    def glyph_at(self, place: Place, style: Style) -> Cell:
        return place[0] // _GLYPH_COLUMNS[style], place[1]

    @property
    def middle(self) -> Place:
        return self.columns // 2, (self.rows - 1) // 2
