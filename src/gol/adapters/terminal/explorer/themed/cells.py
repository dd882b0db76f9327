"""From the shades of dots to the look of each character, in every style.

A look is two bytes: in blocks, the upper and the lower shade; in braille, a shade and the dots;
at the closest zoom, a shade and whether the cell is on the board. A picture is a pair of `Layers`.
"""

from functools import reduce

from gol.adapters.rendering.shades import EMPTY, JUST_DIED, OLDEST
from gol.adapters.terminal.explorer.themed.colours import ThemeCodes
from gol.application.viewport import BLOCKS, BRAILLE, Style

Layers = tuple[bytes, bytes]
"""The first byte of every look, row by row; and the second."""

_BRAILLE_BITS = (0, 3, 1, 4, 2, 5, 6, 7)  # For the dots in reading order.
_IS_LIVE = bytes(shade >= OLDEST for shade in range(256))
_IS_SHOWN = bytes(shade != EMPTY for shade in range(256))
_SQUARE, _NO_SQUARE, _OFF_THE_BOARD = "▆▆ ", "·  ", "   "


Ink = tuple[str | None, str, str]
"""What to write for a look: the foreground, or None when any will do; the background; the text.

A plain tuple, which unpacks faster than a named one.
"""


def block_layers(shades: bytes, width: int) -> Layers:
    upper, lower = _interleaved_rows(shades, width, BLOCKS.down)
    return upper, lower


def braille_layers(shades: bytes, width: int) -> Layers:
    """A character has one colour, its newest dot's. So it shows a trail only if no dot lives."""
    rows = _interleaved_rows(shades, width, BRAILLE.down)
    dots = [row[x :: BRAILLE.across] for row in rows for x in range(BRAILLE.across)]
    count = len(dots[0])
    ones = int.from_bytes(b"\1" * count)
    newest = reduce(lambda a, b: _larger_bytes(a, b, ones), map(int.from_bytes, dots))
    shade = newest.to_bytes(count)
    has_live = int.from_bytes(shade.translate(_IS_LIVE)) * 0xFF
    shown = _dot_bits(dots, _IS_LIVE) | _dot_bits(dots, _IS_SHOWN) & ~has_live
    return shade, shown.to_bytes(count)


def ink_of(first: int, second: int, style: Style, codes: ThemeCodes) -> Ink:
    front, back = codes.foregrounds, codes.backgrounds
    if style == BLOCKS:
        if first == second:
            return (front[first], back[EMPTY], "█") if first else (None, back[EMPTY], " ")
        if first:
            return (front[first], back[second], "▀")
        return (front[second], back[EMPTY], "▄")
    if first:
        return (front[first], back[EMPTY], chr(0x2800 + second) if style == BRAILLE else _SQUARE)
    if second:
        return (front[JUST_DIED], back[EMPTY], _NO_SQUARE)
    return (None, back[EMPTY], " " if style == BRAILLE else _OFF_THE_BOARD)


def _interleaved_rows(shades: bytes, width: int, down: int) -> list[bytes]:
    """The first row of dots of every character, then the second, and so on."""
    rows = [shades[start : start + width] for start in range(0, len(shades), width)]
    return [b"".join(rows[depth::down]) for depth in range(down)]


def _dot_bits(dots: list[bytes], is_set: bytes) -> int:
    places = zip(dots, _BRAILLE_BITS, strict=True)
    return sum(int.from_bytes(shades.translate(is_set)) << bit for shades, bit in places)


def _larger_bytes(a: int, b: int, ones: int) -> int:
    """The maximum, byte by byte. Each is under 128, so the top bit can take the borrow."""
    a_wins = ((a | ones << 7) - b) >> 7 & ones
    return b ^ (a ^ b) & a_wins * 0xFF
