"""Measuring text, and making it safe to show in a terminal."""

import codecs
import unicodedata

BARS = "▁▂▃▄▅▆▇█"
"""From one eighth to eight eighths of a row."""
HALF_BLOCKS = " ▀▄█"
"""Indexed by 1 for the upper dot, plus 2 for the lower."""
BLANK_BRAILLE = 0x2800
"""The first braille character. The low byte of the others has a bit for each dot."""
BRAILLE_BITS = (0, 3, 1, 4, 2, 5, 6, 7)
"""The bit of each dot, in reading order."""

LOOKALIKES = "gol-lookalikes"
"""An error handler with which `str.encode` writes similar ASCII for what it cannot encode."""
_ASCII = {"\ufe0f": "", **dict(zip("🟪⬜▀▁▂▃▄▅▆▇█─│╭╮╰╯", "#.'__..--*#-|++++", strict=True))}
_ASCII_BY_DOT_COUNT = " ..::**##"
# Joiners and tags are format characters too, but emoji and some scripts are spelled with them.
_JOINERS = "\u200c\u200d"
_TAGS = range(0xE0020, 0xE0080)


def is_control(char: str) -> bool:
    """Return whether a terminal might obey this character instead of showing it."""
    harmless = char in _JOINERS or ord(char) in _TAGS
    return unicodedata.category(char) in {"Cc", "Cf", "Cs", "Zl", "Zp"} and not harmless


def printable(text: str) -> str:
    """Spell out control characters, as in `\\x1b`."""
    if text.isprintable():
        return text
    return "".join(ascii(char)[1:-1] if is_control(char) else char for char in text)


def can_encode(text: str, encoding: str) -> bool:
    return text.encode(encoding, "ignore").decode(encoding) == text


def width_of(text: str) -> int:
    """Return how many columns a text takes, erring on the wide side where terminals disagree."""
    wide = 0 if text.isascii() else sum(unicodedata.east_asian_width(c) in "WF" for c in text)
    return len(text) + wide


def fit_to(text: str, columns: int) -> str:
    """Return as much of the start of the text as fits in this many columns."""
    text = text[: max(0, columns)]
    while width_of(text) > max(0, columns):
        text = text[:-1]
    return text


def _lookalike(char: str) -> str:
    dots = ord(char) - BLANK_BRAILLE
    if 0 <= dots <= 0xFF:
        return _ASCII_BY_DOT_COUNT[dots.bit_count()]
    return _ASCII.get(char, "?")


def _lookalikes(error: UnicodeError) -> tuple[str, int]:
    """Return ASCII for the characters that could not be encoded, and where to go on encoding."""
    assert isinstance(error, UnicodeEncodeError)
    return "".join(map(_lookalike, error.object[error.start : error.end])), error.end


codecs.register_error(LOOKALIKES, _lookalikes)
