"""Escape sequences by name, and the colours made of them, which suit light and dark terminals."""

import re
from operator import ne
from typing import NamedTuple

CSI = "\x1b["

# The alternate screen, no cursor, no line wrap, mouse reports, marked pastes; and back again.
ENTER = f"{CSI}?1049h{CSI}?25l{CSI}?7l{CSI}?1002h{CSI}?1006h{CSI}?2004h"
LEAVE = f"{CSI}?2004l{CSI}?1006l{CSI}?1002l{CSI}?7h{CSI}?25h{CSI}?1049l"
BEGIN_FRAME = f"{CSI}?2026h"
END_FRAME = f"{CSI}?2026l"
PLAIN, BOLD, DIM, REVERSE = f"{CSI}m", f"{CSI}1m", f"{CSI}2m", f"{CSI}7m"

_CHANGED = re.compile(b"\x01+")


class Palette(NamedTuple):
    dots: str
    stamp: str
    """For dots that are being carried."""
    cursor: str
    """A background, which shows on an empty glyph and behind an emoji."""


COLOURED = Palette(f"{CSI}38;5;134m", f"{CSI}38;5;172m", f"{CSI}38;5;94;48;5;214m")
MONOCHROME = Palette("", DIM, REVERSE)


def clear_screen() -> str:
    """Blank the window. The scrollback is left alone."""
    return f"{CSI}H{CSI}2J"


def move_to(column: int, row: int) -> str:
    """Both count from 0."""
    return f"{CSI}{row + 1};{column + 1}H"


def move_to_column(column: int) -> str:
    return f"{CSI}{column + 1}G"


def set_clipboard(base64: str) -> str:
    return f"\x1b]52;c;{base64}\x07"


def erase(columns: int) -> str:
    return f"{CSI}{columns}X"


def styled(style: str, text: str) -> str:
    return style + text + PLAIN if style and text else text


def render_line(row: int, before: str, after: str) -> str:
    """Rewrite the changed parts of a line. Every character must be one column wide."""
    if before == after:
        return ""
    width = max(len(before), len(after))
    before, after = before.ljust(width), after.ljust(width)
    return "".join(
        move_to(run.start(), row) + after[run.start() : run.end()]
        for run in _CHANGED.finditer(bytes(map(ne, before, after)))
    )


def whole_line(row: int, text: str) -> str:
    return f"{move_to(0, row)}{CSI}K{text}"
