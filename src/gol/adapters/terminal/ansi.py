"""The escape sequences that gol and a terminal send each other, by name.

The functions only return text. Nothing happens until a `Screen` writes it.
"""

import re
from operator import ne

ESC = "\x1b"
CSI = "\x1b["
STRING_END = "\x1b\\"

# Entering switches to the alternate screen, hides the cursor, stops lines from wrapping, and asks
# for mouse reports and marked pastes. Leaving undoes each of those, in reverse order.
ENTER = f"{CSI}?1049h{CSI}?25l{CSI}?7l{CSI}?1002h{CSI}?1006h{CSI}?2004h"
LEAVE = f"{CSI}?2004l{CSI}?1006l{CSI}?1002l{CSI}?7h{CSI}?25h{CSI}?1049l"
# A terminal shows all that comes between these two at once, so that a frame does not flicker.
BEGIN_FRAME = f"{CSI}?2026h"
END_FRAME = f"{CSI}?2026l"
# A terminal sends these before and after a paste.
PASTE_START, PASTE_END = f"{CSI}200~", f"{CSI}201~"
# The codes in a mouse report. A drag adds `MOTION` to the code of its button.
LEFT_BUTTON, MIDDLE_BUTTON, RIGHT_BUTTON, MOTION, WHEEL_UP, WHEEL_DOWN = 0, 1, 2, 32, 64, 65
ESC_SECONDS = 0.025  # An escape that nothing follows within this time is the Esc key.
ESC_KEY = f"{CSI}27u"  # The same key, spelled so that it cannot be the start of something else.
PLAIN, BOLD, DIM, REVERSE = f"{CSI}m", f"{CSI}1m", f"{CSI}2m", f"{CSI}7m"

_RUN_OF_TRUE = re.compile(b"\x01+")


def clear_screen() -> str:
    """Blank the window. The scrollback is left alone."""
    return f"{CSI}H{CSI}2J"


def blank(columns: int, rows: int) -> str:
    """Fill the top left of the window with spaces, because not every terminal erases in colour."""
    return "".join(move_to(0, row) + " " * columns for row in range(rows))


def move_to(column: int, row: int) -> str:
    """Move the cursor. Columns and rows count from 0."""
    return f"{CSI}{row + 1};{column + 1}H"


def move_to_column(column: int) -> str:
    return f"{CSI}{column + 1}G"


def set_clipboard(base64: str) -> str:
    """Ask the terminal to put a text on the clipboard. It may ignore that, and never answers."""
    return f"\x1b]52;c;{base64}\x07"


def erase(columns: int) -> str:
    """Blank this many columns from the cursor on, without moving it."""
    return f"{CSI}{columns}X"


def styled(style: str, text: str) -> str:
    """Return the text in a style or a colour, followed by the code that goes back to plain."""
    return style + text + PLAIN if style and text else text


def render_line(row: int, before: str, after: str) -> str:
    """Rewrite only the changed parts of a line. Every character must be one column wide."""
    if before == after:
        return ""
    width = max(len(before), len(after))
    before, after = before.ljust(width), after.ljust(width)
    differs = bytes(map(ne, before, after))  # Each column has a byte, which is 1 if it changed.
    return "".join(
        move_to(run.start(), row) + after[run.start() : run.end()]
        for run in _RUN_OF_TRUE.finditer(differs)
    )


def whole_line(row: int, text: str) -> str:
    """Replace everything on a row with this text."""
    return f"{move_to(0, row)}{CSI}K{text}"
