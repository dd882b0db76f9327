"""The widths of unusual glyphs, kept apart because wcwidth is slow to import."""

import unicodedata

import wcwidth

from gol.adapters.rendering.glyphs import Glyph
from gol.domain.errors import GolError

_JOINER = "\u200d"
_SKIN_TONE_CATEGORY = "Sk"


def measure_glyph(text: str) -> Glyph:
    """Measure a glyph such as ❤️ or 👍🏽, on whose width terminals disagree."""
    width = wcwidth.wcswidth(text)
    is_one_character = len(list(wcwidth.iter_graphemes(text))) == 1 and not text.endswith(_JOINER)
    if not is_one_character or width not in (1, 2):
        raise GolError(f"{text!r} is not one visible character; give one, such as '#' or 🟩")
    # A terminal that cannot combine the parts draws each of them, up to two columns wide.
    parts = sum(
        wcwidth.wcwidth(char) > 0 or unicodedata.category(char) == _SKIN_TONE_CATEGORY
        for char in text
    )
    return Glyph(text, width, certain=False, reach=2 * parts)
