"""Decoders that turn the pictures in a terminal's output back into pixels."""

import base64
import io
import re

import pytest

_ASK_KITTY = b"\x1b_Gi=31,s=1,v=1,a=q,t=d,f=24;AAAA\x1b\\"
QUESTION = re.compile(re.escape(_ASK_KITTY) + rb"|\x1b\[(?:c|5n|16t|\?[12];1;0S)")
# What three kinds of terminal answer to each question.
PLAIN = {b"\x1b[c": b"\x1b[?62;22c", b"\x1b[5n": b"\x1b[0n"}
KITTY = {**PLAIN, _ASK_KITTY: b"\x1b_Gi=31;OK\x1b\\", b"\x1b[16t": b"\x1b[6;20;10t"}
SIXEL = {
    **PLAIN,
    b"\x1b[c": b"\x1b[?63;1;4;22c",
    b"\x1b[?1;1;0S": b"\x1b[?1;0;16S",
    b"\x1b[?2;1;0S": b"\x1b[?2;0;600;400S",
}

_KITTY = re.compile(r"\x1b_G([^;\x1b]*);?([^\x1b]*)\x1b\\")
_SIXEL = re.compile(r'\x1bP[0-9;]*q"1;1;(\d+);(\d+)([^\x1b]*)\x1b\\')
_SIXEL_TOKEN = re.compile(r"#(\d+)(?:;2;(\d+);(\d+);(\d+))?|(?:!(\d+))?([?-~])|(.)", re.DOTALL)


def _pillow():
    return pytest.importorskip("PIL.Image")


def _text(output):
    return output if isinstance(output, str) else bytes(output).decode(errors="replace")


def kitty_commands(output):
    """Return the keys and the payload of each command."""
    found = _KITTY.findall(_text(output))
    return [(dict(key.split("=") for key in keys.split(",")), data) for keys, data in found]


def kitty_pictures(output):
    """Return each whole picture, as an RGB image."""
    pictures, pieces = [], None
    for keys, data in kitty_commands(output):
        assert len(data) <= 4096
        if keys.get("a") == "T":
            pieces = []
        if not data or pieces is None:
            pieces = None
            continue
        pieces.append(data)
        if keys["m"] == "0":
            png = base64.b64decode("".join(pieces), validate=True)
            pictures.append(_pillow().open(io.BytesIO(png)).convert("RGB"))
            pieces = None
    return pictures


def kitty_ids_left(output):
    """Return the ids of the pictures that the terminal still holds."""
    ids = set()
    for keys, _ in kitty_commands(output):
        if keys.get("a") == "T":
            ids.add(keys["i"])
        elif (keys.get("a"), keys.get("d")) == ("d", "I"):
            ids.discard(keys["i"])
    return ids


def sixel_pictures(output):
    """Return each picture, as an RGB image. Sixel's colours are in hundredths, so may be 1 out."""
    found = _SIXEL.findall(_text(output))
    return [_sixel_picture(int(width), int(height), body) for width, height, body in found]


def _sixel_picture(width, height, body):
    picture = _pillow().new("RGB", (width, height), (1, 2, 3))  # No sixel has this colour.
    registers, x, top = {}, 0, 0
    for register, red, green, blue, count, sixel, other in _SIXEL_TOKEN.findall(body):
        if red:
            registers[register] = tuple(round(int(n) * 255 / 100) for n in (red, green, blue))
        elif register:
            colour = registers[register]
        elif sixel:
            right = x + int(count or 1)
            for y in (top + bit for bit in range(6) if (ord(sixel) - ord("?")) >> bit & 1):
                assert right <= width
                assert y < height
                picture.paste(colour, (x, y, right, y + 1))
            x = right
        else:
            x, top = 0, top + {"$": 0, "-": 6}[other]
    return picture


def without_pictures(output):
    """Return the text alone, for an emulator that knows neither protocol."""
    return re.sub(r"\x1b[P_][^\x1b]*(\x1b\\|$)", "", _text(output))
