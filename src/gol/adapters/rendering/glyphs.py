"""The characters that stand for live and dead cells."""

import unicodedata

from attrs import frozen

from gol.adapters.rendering.text import is_control
from gol.domain.errors import GolError

CELL_COLUMNS = 3
_EMOJI_STYLE = "\ufe0f"
_JOINER = "\u200d"


@frozen
class Glyph:
    """One visible character, however many code points it takes."""

    text: str
    width: int
    certain: bool
    """Whether all terminals agree on the width."""
    reach: int
    """The most columns that any terminal gives it, by drawing its parts side by side."""

    @property
    def padded(self) -> str:
        return self.text + " " * (CELL_COLUMNS - self.width)


@frozen
class Glyphs:
    live: Glyph
    dead: Glyph

    def of(self, alive: bool) -> Glyph:
        return self.live if alive else self.dead


def parse_glyph(text: str) -> Glyph:
    if any(map(is_control, text)):
        raise GolError(f"{text!r} holds a control character; give a visible one, such as '#'")
    if width := _certain_width(text):
        return Glyph(text, width, certain=True, reach=width)

    import wcwidth  # Slow to import, and the default glyphs never get this far.

    width = wcwidth.wcswidth(text)
    whole = len(list(wcwidth.iter_graphemes(text))) == 1 and not text.endswith(_JOINER)
    if not whole or width not in (1, 2):
        raise GolError(f"{text!r} is not one visible character; give one, such as '#' or 🟩")
    parts = sum(wcwidth.wcwidth(char) > 0 or unicodedata.category(char) == "Sk" for char in text)
    return Glyph(text, width, certain=False, reach=2 * parts)


def _certain_width(text: str) -> int | None:
    if len(text) == 1 and text.isascii():
        return 1
    base = text.removesuffix(_EMOJI_STYLE)
    is_symbol = len(base) == 1 and unicodedata.category(base) in {"So", "Lo"}
    return 2 if is_symbol and unicodedata.east_asian_width(base) == "W" else None


DEFAULT_GLYPHS = Glyphs(live=parse_glyph("🟪"), dead=parse_glyph("⬜️"))
