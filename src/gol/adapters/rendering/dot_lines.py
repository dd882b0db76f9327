"""Rows of dots as lines of half blocks or braille, and back.

For speed, a whole line is made at once. Each column of dots becomes one nibble (four bits) of a
large integer, with its top dot in the lowest bit. A half block is then one nibble, and a braille
character is two, which make a byte. The dots of a glyph get these bits:

    half block   0        braille   0 4
                 1                  1 5
                                    2 6
                                    3 7
"""

import math
from collections.abc import Sequence

from gol.adapters.rendering.text import BLANK_BRAILLE, BRAILLE_BITS, HALF_BLOCKS
from gol.application.viewing.viewport import Style

# Unicode numbers the dots in another order, with these values for the bits 0 to 7 above.
_BRAILLE_DOTS = [1 << bit for bit in BRAILLE_BITS[0::2] + BRAILLE_BITS[1::2]]
_BRAILLE = " " + "".join(
    chr(BLANK_BRAILLE + sum(dot for bit, dot in enumerate(_BRAILLE_DOTS) if byte >> bit & 1))
    for byte in range(1, 256)
)
_BLOCKS = str.maketrans("0123", HALF_BLOCKS)


def dot_lines(rows: Sequence[int], width: int, style: Style) -> list[str]:
    """Return the lines of characters that show these rows, each of which is `width` dots wide."""
    glyphs = math.ceil(width / style.across)
    lines = []
    for top in range(0, len(rows), style.down):
        nibbles = 0
        for depth, row in enumerate(rows[top : top + style.down]):
            if row:  # Binary digits read as hexadecimal ones give each dot a nibble.
                nibbles |= int(f"{row:b}", 16) << depth
        if style.across == 1:
            digits = f"{nibbles:0{glyphs}x}"[::-1]  # The lowest nibble is the leftmost column.
            lines.append(digits.translate(_BLOCKS)[:glyphs])
        else:
            lines.append(nibbles.to_bytes(glyphs, "little").decode("latin-1").translate(_BRAILLE))
    return lines


def is_braille(char: str) -> bool:
    return BLANK_BRAILLE <= ord(char) <= BLANK_BRAILLE + 0xFF


def rows_of_dots(line: str, braille: bool) -> list[str]:
    """Return the rows that `dot_lines` made this line from, with `O` for a dot and `.` for none."""
    if not braille:
        upper = line.translate(str.maketrans(HALF_BLOCKS, ".O.O"))
        lower = line.translate(str.maketrans(HALF_BLOCKS, "..OO"))
        return [upper, lower]
    glyphs = [ord(char) - BLANK_BRAILLE if is_braille(char) else 0 for char in line]
    rows = []
    for left, right in zip(_BRAILLE_DOTS[:4], _BRAILLE_DOTS[4:], strict=True):
        rows.append(
            "".join("O" if glyph & dot else "." for glyph in glyphs for dot in (left, right))
        )
    return rows
