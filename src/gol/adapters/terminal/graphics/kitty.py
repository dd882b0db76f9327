"""Pictures by kitty's graphics protocol, which takes a PNG in pieces of base64."""

import struct
import zlib
from base64 import b64encode
from binascii import unhexlify
from collections.abc import Sequence
from functools import cache

from attrs import frozen

from gol.adapters.rendering.themes import Colour
from gol.adapters.terminal import ansi
from gol.adapters.terminal.graphics.protocol import Graphics
from gol.domain.state_grid import StateGrid

START = "\x1b_G"
# Pictures take turns between two ids. A new id for each would use up the terminal's memory, and
# terminals differ on what sending one id twice does.
_IDS = (7101, 7102)
_PIECE = 4096
_PNG_SIGNATURE = b"\x89PNG\r\n\x1a\n"
_WITH_PALETTE = 3


@frozen
class Kitty(Graphics):
    def show(self, pixels: StateGrid, colours: Sequence[Colour], number: int) -> str:
        if not pixels.data:
            return self.erase()
        data = b64encode(_png(pixels, colours)).decode()
        # Transmit and show a PNG, and leave the cursor where it is. It lies over the text, because
        # kitty darkens a picture that is put between the text and a coloured background.
        keys = f"a=T,f=100,i={_IDS[number % 2]},C=1,"
        commands = [ansi.move_to(0, 0)]
        for start in range(0, len(data), _PIECE):
            end = start + _PIECE
            commands.append(_command(f"{keys}m={end < len(data):d};{data[start:end]}"))
            keys = ""
        # Deleting the older picture any sooner would flicker.
        return "".join(commands) + _delete(_IDS[1 - number % 2])

    def erase(self) -> str:
        return "".join(map(_delete, _IDS))

    def abort(self) -> str:
        return ansi.STRING_END + _command("m=0;")


def _command(text: str) -> str:
    """`q=2` silences the answer. It comes first, so that it holds if the command is cut short."""
    return f"{START}q=2,{text}{ansi.STRING_END}"


def _delete(picture_id: int) -> str:
    return _command(f"a=d,d=I,i={picture_id}")


def _png(pixels: StateGrid, colours: Sequence[Colour]) -> bytes:
    depth, rows = _packed(pixels, len(colours))
    packer = zlib.compressobj(1, strategy=zlib.Z_RLE)
    chunks = {
        b"IHDR": struct.pack(">IIBB3x", pixels.width, pixels.height, depth, _WITH_PALETTE),
        b"PLTE": b"".join(map(bytes, colours)),
        b"IDAT": packer.compress(rows) + packer.flush(),
        b"IEND": b"",
    }
    return _PNG_SIGNATURE + b"".join(
        len(body).to_bytes(4) + name + body + zlib.crc32(name + body).to_bytes(4)
        for name, body in chunks.items()
    )


def _packed(pixels: StateGrid, colours: int) -> tuple[int, bytearray]:
    """Return the fewest bits a pixel that PNG allows for so many colours, and the rows in those.

    Each row starts with a 0 for its filter, which is none, and is padded to whole bytes.
    """
    depth = next(bits for bits in (1, 2, 4, 8) if colours <= 1 << bits)
    in_a_byte = 8 // depth
    start, end = bytes(in_a_byte), bytes(-pixels.width % in_a_byte)
    data = bytearray(end + start).join([b"", *pixels.rows(), b""])
    del data[: len(end)], data[-len(start) :]
    # Reading hexadecimal is the quickest way to join neighbours, and each round halves the data.
    for bits in (1, 2, 4):
        if bits >= depth:
            data = bytearray(unhexlify(data.translate(_to_digits(bits // 2))))
    return depth, data


@cache
def _to_digits(bits: int) -> bytes:
    """Return a table that joins a byte's halves, of this many bits each, into one digit."""
    return bytes(b"0123456789abcdef"[(byte >> 4 << bits | byte) & 15] for byte in range(256))
