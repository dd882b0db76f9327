"""Escape sequences, by name."""

CSI = "\x1b["

# The alternate screen, no cursor, no line wrap, mouse reports, marked pastes; and back again.
ENTER = f"{CSI}?1049h{CSI}?25l{CSI}?7l{CSI}?1002h{CSI}?1006h{CSI}?2004h"
LEAVE = f"{CSI}?2004l{CSI}?1006l{CSI}?1002l{CSI}?7h{CSI}?25h{CSI}?1049l"
BEGIN_FRAME = f"{CSI}?2026h"
END_FRAME = f"{CSI}?2026l"
ERASE_LINE = f"{CSI}K"
PLAIN = f"{CSI}m"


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
