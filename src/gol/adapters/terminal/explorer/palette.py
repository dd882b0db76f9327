"""These are the colours of the classic theme, which suit both light and dark terminals."""

from typing import NamedTuple

from gol.adapters.terminal.ansi import CSI, DIM, REVERSE


class Palette(NamedTuple):
    """A palette holds the escape sequence that styles each part of the picture."""

    dots: str
    stamp: str
    """This colours the dots of a stamp that has not been put down yet."""
    cursor: str
    """The cursor sets a background, so that it shows on an empty glyph and behind an emoji."""


COLOURED = Palette(f"{CSI}38;5;134m", f"{CSI}38;5;172m", f"{CSI}38;5;94;48;5;214m")
MONOCHROME = Palette("", DIM, REVERSE)
