"""Pictures as sixels: bands of six rows, each painted in one pass for each colour in it.

A sixel is a column of six pixels, sent as one character. Here a band's sixels are the bytes of one
large integer, so that each operation works on the whole band.
"""

import re
from collections.abc import Sequence
from functools import lru_cache

from attrs import frozen

from gol.adapters.rendering.themes import Colour
from gol.adapters.terminal import ansi
from gol.adapters.terminal.graphics.protocol import Graphics, fewer_colours
from gol.domain.state_grid import StateGrid

START = "\x1bP"
MOST_REGISTERS = 256
_BAND = 6
_TO_CHARACTER = bytes((ord("?") + sixel) % 256 for sixel in range(256))
# Runs are spelled out, so that each search is for a literal.
_REPEATS = re.compile(b"\0\0\0\0\0+")
_EMPTY_RUN = re.compile(rb"(\?\?\?\?\?\?+)")


@frozen
class Sixel(Graphics):
    registers: int = MOST_REGISTERS
    """The most colours that one picture may have."""

    def show(self, pixels: StateGrid, colours: Sequence[Colour], number: int) -> str:
        del number  # Sixels are painted over whatever was there.
        if not pixels.data:
            return ""
        data, width = pixels.data, pixels.width
        if len(colours) > self.registers:
            colours, nearest = fewer_colours(tuple(colours), self.registers)
            data = data.translate(nearest)
        depth = (len(colours) - 1).bit_length()
        bands = [data[at : at + _BAND * width] for at in range(0, len(data), _BAND * width)]
        encoded = {band: _band(band, width, depth) for band in set(bands)}
        body = b"-".join([encoded[band] for band in bands]).decode()
        palette = "".join(map(_definition, range(len(colours)), colours))
        # Pixels are square, and those that the last band has to spare are left as they are.
        header = f'{START}0;1q"1;1;{width};{pixels.height}'
        return ansi.move_to(0, 0) + header + palette + body + ansi.STRING_END

    def erase(self) -> str:
        return ""


def _definition(register: int, colour: Colour) -> str:
    return f"#{register};2;" + ";".join(str(round(part * 100 / 255)) for part in colour)


def _band(band: bytes, width: int, depth: int) -> bytes:
    """Encode up to six rows, whose pixels have `depth` bits."""
    rows = [int.from_bytes(band[at : at + width], "little") for at in range(0, len(band), width)]
    ones = int.from_bytes(b"\1" * width)
    whole = (1 << len(rows)) - 1
    # Each bit of the colours splits the pixels in two, until each part has one colour.
    parts = {0: ones * whole}
    for bit in range(depth):
        if plane := sum((row >> bit & ones) << y for y, row in enumerate(rows)):
            for colour, sixels in list(parts.items()):
                if with_bit := sixels & plane:
                    parts[colour | 1 << bit] = with_bit
                    parts[colour] = sixels ^ with_bit
    # The background is one run across the band, and the other colours are painted over it.
    passes = [b"#0!%d%c" % (width, _TO_CHARACTER[whole])] if parts.pop(0) else []
    passes += [b"#%d%b" % (colour, _runs(sixels)) for colour, sixels in parts.items() if sixels]
    return b"$".join(passes)


def _runs(sixels: int) -> bytes:
    """Spell sixels up to the last that is not empty, with a count for each long run."""
    length = -(-sixels.bit_length() // 8)
    # Most runs are empty ones, and this way they cost no round of the loop below.
    parts = _EMPTY_RUN.split(sixels.to_bytes(length, "little").translate(_TO_CHARACTER))
    parts[1::2] = map(_counted, parts[1::2])
    text = b"".join(parts)
    number = int.from_bytes(text, "little")
    changes = (number ^ number >> 8).to_bytes(len(text), "little")  # 0 where the next is the same.
    pieces, done = [], 0
    for run in _REPEATS.finditer(changes):
        start, last = run.span()
        pieces.append(b"%b!%d" % (text[done:start], last - start + 1))
        done = last
    return b"".join(pieces) + text[done:]


@lru_cache(maxsize=1024)
def _counted(run: bytes) -> bytes:
    return b"!%d%c" % (len(run), run[0])
