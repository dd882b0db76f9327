"""The colours of the classic theme, which suit light and dark terminals."""

from typing import NamedTuple

from gol.adapters.terminal.ansi import CSI, DIM, REVERSE


class Palette(NamedTuple):
    dots: str
    stamp: str
    """For dots that are being carried."""
    cursor: str
    """A background, which shows on an empty glyph and behind an emoji."""


COLOURED = Palette(f"{CSI}38;5;134m", f"{CSI}38;5;172m", f"{CSI}38;5;94;48;5;214m")
MONOCHROME = Palette("", DIM, REVERSE)
