"""A window tells the explorer how many glyphs fit in the terminal."""

from typing import NamedTuple

from gol.adapters.rendering.glyphs import CELL_COLUMNS
from gol.application.viewing.viewport import BLOCKS, BRAILLE, EMOJI, Place, Style
from gol.domain.geometry import Cell, Size

GLYPH_COLUMNS = {EMOJI: CELL_COLUMNS, BLOCKS: 1, BRAILLE: 1}
"""A glyph of each style takes this many columns."""


def glyph_columns(style: Style) -> int:
    """Return how many columns a glyph takes. A count has a sign before its digits."""
    return 1 + style.digits if style.digits else GLYPH_COLUMNS[style]


class TerminalWindow(NamedTuple):
    """This `Window` is the whole terminal but for its last row, which holds the status line."""

    columns: int
    rows: int

    def glyphs(self, style: Style) -> Size:
        has_legend = style.digits > 0 and self.rows > 2
        return self.columns // glyph_columns(style), self.rows - 1 - has_legend

    def glyph_at(self, place: Place, style: Style) -> Cell:
        column, row = place
        return column // glyph_columns(style), row

    @property
    def middle(self) -> Place:
        return self.columns // 2, (self.rows - 1) // 2
