"""The terminal as a `Window`: its size, and the styles that it zooms through."""

from functools import lru_cache
from typing import NamedTuple

from gol.adapters.terminal.explorer.counts import Counts
from gol.adapters.terminal.explorer.dot_styles import Blocks, Braille
from gol.adapters.terminal.explorer.emoji_style import Emoji
from gol.adapters.terminal.explorer.pixel_style import Pixels
from gol.adapters.terminal.explorer.style import TerminalStyle
from gol.adapters.terminal.graphics.protocol import Graphics
from gol.application.viewing.viewport import (
    BLOCKS,
    BRAILLE,
    LARGEST_SIDE,
    PIXELS,
    Place,
    Style,
    Window,
)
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
        if not self.graphics:
            return _STYLES
        across, down = self.graphics.character
        half_block = min(across, down // 2)
        return *_STYLES[:-1], *_pixel_styles(self)[-max(1, half_block - 1) :]

    def styles_for(self, asked: Style | None) -> tuple[TerminalStyle, ...]:
        if asked == PIXELS:
            return _pixel_styles(self) or _STYLES
        if asked == BLOCKS:  # Zoomed out, each half block can show its own colour.
            return _STYLES[:-1]
        return _STYLES if asked == BRAILLE else self.styles

    def counts_style(self, digits: int) -> Counts:
        return Counts("counts", digits=digits)

    def glyphs(self, style: Style) -> Size:
        return terminal_style(style).glyphs(self.columns, self.rows - 1)

    def glyph_at(self, place: Place, style: Style) -> Cell:
        return terminal_style(style).glyph_at(place)

    @property
    def middle(self) -> Place:
        return self.columns // 2, (self.rows - 1) // 2

    def middle_in(self, style: Style) -> Place:
        return style.middle if isinstance(style, Pixels) else self.middle


@lru_cache(maxsize=4)
def _pixel_styles(window: TerminalWindow) -> tuple[Pixels, ...]:
    """Return a style for each number of pixels a cell, down to 1, if the window has graphics."""
    columns, rows, graphics = window
    if not graphics:
        return ()
    (across, down), (widest, tallest) = graphics.character, graphics.largest
    # Even the screensaver leaves the last row, because a sixel picture there scrolls the window.
    room = min(columns * across, widest), min((rows - 1) * down, tallest)
    sides = range(LARGEST_SIDE, 0, -1)
    return tuple(Pixels(PIXELS.name, pixels=side, graphics=graphics, room=room) for side in sides)


def terminal_style(style: Style) -> TerminalStyle:
    """Take back a style that a `TerminalWindow` gave to the application."""
    assert isinstance(style, TerminalStyle)
    return style


def text_size(window: Window) -> Size:
    """Return the columns and rows above the status line."""
    return window.glyphs(_CHARACTER)
