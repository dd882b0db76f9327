"""The terminal's size, and how many glyphs fit in it."""

import os
import time
from contextlib import suppress
from typing import NamedTuple

from gol.adapters.rendering.glyphs import CELL_COLUMNS
from gol.application.viewport import BLOCKS, BRAILLE, EMOJI, Place, Style
from gol.domain.geometry import Cell, Size

_GLYPH_COLUMNS = {EMOJI: CELL_COLUMNS, BLOCKS: 1, BRAILLE: 1}
_TIMEOUT_SECONDS = 1.0


class TerminalWindow(NamedTuple):
    """A `Window`. Its last row is for the status line."""

    columns: int
    rows: int

    def __str__(self) -> str:
        return f"{self.columns}x{self.rows}"

    def glyphs(self, style: Style) -> Size:
        return self.columns // _GLYPH_COLUMNS[style], self.rows - 1

    def glyph_at(self, place: Place, style: Style) -> Cell:
        return place[0] // _GLYPH_COLUMNS[style], place[1]

    @property
    def middle(self) -> Place:
        return self.columns // 2, (self.rows - 1) // 2


def current_window(output: int) -> TerminalWindow:
    return _reported(output) or TerminalWindow(80, 24)


def wait_for_window(output: int) -> TerminalWindow:
    """A container's terminal can read 0x0 for its first moment."""
    deadline = time.monotonic() + _TIMEOUT_SECONDS
    while not _reported(output) and time.monotonic() < deadline:
        time.sleep(0.01)
    return current_window(output)


def _reported(output: int) -> TerminalWindow | None:
    with suppress(OSError):
        if all(size := os.get_terminal_size(output)):
            return TerminalWindow(*size)
    return None
