"""Escape sequences, by name."""

CSI = "\x1b["

# The alternate screen, no cursor, no line wrap; and back, in reverse order.
ENTER = f"{CSI}?1049h{CSI}?25l{CSI}?7l"
LEAVE = f"{CSI}?7h{CSI}?25h{CSI}?1049l"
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


def erase(columns: int) -> str:
    return f"{CSI}{columns}X"
