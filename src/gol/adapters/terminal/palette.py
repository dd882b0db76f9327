"""Colours that suit light and dark terminals alike."""

from typing import NamedTuple

from gol.adapters.terminal.ansi import CSI

BOLD, DIM, REVERSE = (f"{CSI}{code}m" for code in (1, 2, 7))


class Palette(NamedTuple):
    dots: str
    stamp: str
    """For dots that are being carried."""
    cursor: str
    """A background, which shows on an empty glyph and behind an emoji."""


COLOURED = Palette(f"{CSI}38;5;134m", f"{CSI}38;5;172m", f"{CSI}38;5;94;48;5;214m")
MONOCHROME = Palette("", DIM, REVERSE)
