"""The terminal as a `Window`: its size, and the styles that it zooms through."""

from typing import NamedTuple

from gol.adapters.terminal.explorer.counts import Counts
from gol.adapters.terminal.explorer.dot_styles import Blocks, Braille
from gol.adapters.terminal.explorer.emoji_style import Emoji
from gol.adapters.terminal.explorer.style import TerminalStyle
from gol.adapters.terminal.graphics.protocol import Graphics
from gol.application.viewing.viewport import Place, Style, Window
from gol.domain.geometry import Cell, Size

_CHARACTER = Blocks("blocks", across=1, down=2)
_STYLES = (Emoji("emoji"), _CHARACTER, Braille("braille", across=2, down=4))


class TerminalWindow(NamedTuple):
    """The whole terminal but for its last row, which holds the status line."""

    columns: int
    rows: int
    graphics: Graphics | None = None

    @property
    def styles(self) -> tuple[TerminalStyle, ...]:
        return _STYLES

    def counts_style(self, digits: int) -> Counts:
        return Counts("counts", digits=digits)

    def glyphs(self, style: Style) -> Size:
        return terminal_style(style).glyphs(self.columns, self.rows - 1)

    def glyph_at(self, place: Place, style: Style) -> Cell:
        return terminal_style(style).glyph_at(place)

    @property
    def middle(self) -> Place:
        return self.columns // 2, (self.rows - 1) // 2


def terminal_style(style: Style) -> TerminalStyle:
    """Take back a style that a `TerminalWindow` gave to the application."""
    assert isinstance(style, TerminalStyle)
    return style


def text_size(window: Window) -> Size:
    """Return the columns and rows above the status line."""
    return window.glyphs(_CHARACTER)
