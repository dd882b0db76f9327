"""Colours that suit light and dark terminals alike."""

from typing import NamedTuple

from gol.adapters.terminal.ansi import CSI

BOLD, DIM, REVERSE = (f"{CSI}{code}m" for code in (1, 2, 7))


class Palette(NamedTuple):
    dots: str
    marked_dots: str
    marked_emoji: str
    """A background, since an emoji keeps its own colours."""


COLOURED = Palette(f"{CSI}38;5;134m", f"{CSI}38;5;172m", f"{CSI}38;5;16;48;5;214m")
MONOCHROME = Palette("", f"{CSI}1;4m", REVERSE)
