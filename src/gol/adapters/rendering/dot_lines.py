"""Grids as lines of half blocks or braille. A whole row is converted at once."""

from collections.abc import Sequence

from gol.application.viewport import BLOCKS, Style

# In the bytes made below, the low four bits are the left column, from the top down.
_BRAILLE_DOTS = (0x01, 0x02, 0x04, 0x40, 0x08, 0x10, 0x20, 0x80)
_BRAILLE = " " + "".join(
    chr(0x2800 + sum(dot for bit, dot in enumerate(_BRAILLE_DOTS) if byte >> bit & 1))
    for byte in range(1, 256)
)
_BLOCKS = str.maketrans("0123", " ▀▄█")


def dot_lines(rows: Sequence[int], width: int, style: Style) -> list[str]:
    """Rows of `width` dots, as lines of one character for each glyph."""
    glyphs = -(-width // style.across)
    lines = []
    for top in range(0, len(rows), style.down):
        nibbles = 0
        for depth, row in enumerate(rows[top : top + style.down]):
            if row:  # Binary digits read as hexadecimal ones give each dot a nibble.
                nibbles |= int(f"{row:b}", 16) << depth
        if style == BLOCKS:
            lines.append(f"{nibbles:0{glyphs}x}"[::-1].translate(_BLOCKS)[:glyphs])
        else:
            lines.append(nibbles.to_bytes(glyphs, "little").decode("latin-1").translate(_BRAILLE))
    return lines


def is_braille(char: str) -> bool:
    return 0x2800 <= ord(char) <= 0x28FF


def rows_of_dots(line: str, braille: bool) -> list[str]:
    """What `dot_lines` made this line from, as a picture of `.` and `O`."""
    if not braille:
        return [line.translate(str.maketrans(" ▀▄█", row)) for row in (".O.O", "..OO")]
    glyphs = [ord(char) - 0x2800 if is_braille(char) else 0 for char in line]
    pairs = zip(_BRAILLE_DOTS[:4], _BRAILLE_DOTS[4:], strict=True)
    return ["".join(".O"[bool(g & dot)] for g in glyphs for dot in pair) for pair in pairs]
