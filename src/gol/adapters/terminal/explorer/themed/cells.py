"""These functions combine the shades of dots into a look for each glyph, and say how to draw it.

A look is two bytes, whose meaning depends on the style:

    style     first byte                 second byte
    emoji     the cell's shade           1 if the cell is on the board
    blocks    the upper dot's shade      the lower dot's shade
    braille   the newest dot's shade     a bit for each dot that is shown

For speed, all the glyphs are worked on at once, as strings of bytes or as huge integers.
"""

from functools import reduce

from gol.adapters.rendering.shades import EMPTY
from gol.adapters.rendering.state_glyphs import block_glyph
from gol.adapters.rendering.state_shades import state_of
from gol.adapters.rendering.text import BLANK_BRAILLE
from gol.adapters.terminal.explorer.themed.colours import ThemeCodes
from gol.application.viewing.viewport import BLOCKS, BRAILLE, Style

Layers = tuple[bytes, bytes]
"""One layer holds the first byte of every look, row by row, and the other holds the second."""

# Unicode gives these bits to the dots of a braille character, taken in reading order.
_BRAILLE_BITS = (0, 3, 1, 4, 2, 5, 6, 7)
# This table is for `bytes.translate`, and turns each shade into 1 or 0.
_IS_SHOWN = bytes(shade != EMPTY for shade in range(256))
# A cell fills its glyph, so that trails run together as they do in half blocks.
_SQUARE, _NO_SQUARE, _OFF_THE_BOARD = "███", " · ", "   "


Ink = tuple[str | None, str, str]
"""An ink is what is written for a look: a foreground code, a background code and the text.

The foreground is None when any will do. An ink is a plain tuple, because that unpacks faster than
a named one.
"""


def block_layers(shades: bytes, width: int) -> Layers:
    """Return the looks of the half blocks that show these shades, which are `width` to a row."""
    upper, lower = _interleaved_rows(shades, width, BLOCKS.down)
    return upper, lower


def braille_layers(shades: bytes, width: int, is_live: bytes) -> Layers:
    """Return the looks of the braille characters that show these shades, `width` to a row.

    A character can have only one colour, which is that of its newest dot. So it shows the trails of
    dead dots only if none of its dots is alive.
    """
    rows = _interleaved_rows(shades, width, BRAILLE.down)
    # Each of these eight strings holds the same dot of every character.
    dots = [row[x :: BRAILLE.across] for row in rows for x in range(BRAILLE.across)]
    count = len(dots[0])
    ones = int.from_bytes(b"\1" * count)
    newest = reduce(lambda a, b: _larger_bytes(a, b, ones), map(int.from_bytes, dots))
    newest_shades = newest.to_bytes(count)
    has_live = int.from_bytes(newest_shades.translate(is_live)) * 0xFF
    trails = _dot_bits(dots, _IS_SHOWN) & ~has_live
    shown = _dot_bits(dots, is_live) | trails
    return newest_shades, shown.to_bytes(count)


def ink_of(first: int, second: int, style: Style, codes: ThemeCodes) -> Ink:
    """Return the ink for the look that is made of these two bytes."""
    if style == BLOCKS:
        return _block_ink(first, second, codes)
    if style == BRAILLE:
        return _braille_ink(first, second, codes)
    return _square_ink(first, bool(second), codes)


def _block_ink(upper: int, lower: int, codes: ThemeCodes) -> Ink:
    front, back = codes.foregrounds, codes.backgrounds
    if upper == lower == EMPTY:
        return None, back[EMPTY], " "
    if not codes.has_colour:
        return front[max(upper, lower)], back[EMPTY], block_glyph(state_of(upper), state_of(lower))
    if upper == lower:
        return front[upper], back[EMPTY], "█"
    if upper == EMPTY:
        return front[lower], back[EMPTY], "▄"
    return front[upper], back[lower], "▀"


def _braille_ink(shade: int, dots: int, codes: ThemeCodes) -> Ink:
    if shade == EMPTY:
        return None, codes.backgrounds[EMPTY], " "
    return codes.foregrounds[shade], codes.backgrounds[EMPTY], chr(BLANK_BRAILLE + dots)


def _square_ink(shade: int, is_on_board: bool, codes: ThemeCodes) -> Ink:
    """Return the ink at the closest zoom, where squares replace emoji, which take no colour."""
    background = codes.backgrounds[EMPTY]
    if shade != EMPTY:
        return codes.foregrounds[shade], background, _SQUARE
    if is_on_board:
        return codes.faint, background, _NO_SQUARE
    return None, background, _OFF_THE_BOARD


def _interleaved_rows(shades: bytes, width: int, down: int) -> list[bytes]:
    """Return one string with the top row of dots of every glyph, one with the next, and so on."""
    rows = [shades[start : start + width] for start in range(0, len(shades), width)]
    return [b"".join(rows[depth::down]) for depth in range(down)]


def _dot_bits(dots: list[bytes], is_set: bytes) -> int:
    """Return a byte for each braille character, with a bit for each dot that `is_set` maps to 1."""
    places = zip(dots, _BRAILLE_BITS, strict=True)
    return sum(int.from_bytes(shades.translate(is_set)) << bit for shades, bit in places)


def _larger_bytes(a: int, b: int, ones: int) -> int:
    """Compare two integers byte by byte, and return one that has the larger byte of each pair.

    `ones` has a 1 in every byte. If a byte's top bit is set in `a` and cleared in `b` before they
    are subtracted, it stays set exactly where the other seven bits of `a` are at least as large.
    That decides the bytes whose own top bits are equal.
    """
    top_bits = ones << 7
    by_low_bits = (a | top_bits) - ((b | top_bits) ^ top_bits)
    by_all_bits = by_low_bits ^ ((by_low_bits ^ a) & (a ^ b))  # This takes `a` where they differ.
    a_is_larger = (by_all_bits >> 7) & ones
    mask = a_is_larger * 0xFF
    return b ^ ((a ^ b) & mask)  # This takes `a` under the mask, and `b` elsewhere.
