import pytest

from gol.adapters.rendering.glyphs import DEFAULT_GLYPHS, Glyphs
from gol.adapters.rendering.text import printable
from gol.domain.errors import GolError

from support.glyphs import glyph


@pytest.mark.parametrize(
    ("text", "width"),
    [("#", 1), (" ", 1), ("é", 1), ("e\u0301", 1), ("█", 1)]
    + [(text, 2) for text in ["🟪", "⬜️", "漢", "❤️", "👍🏽", "👩‍🔬", "🇫🇮"]],
)
def test_one_visible_character_is_a_glyph(text, width):
    assert glyph(text).width == width


@pytest.mark.parametrize(
    "text",
    ["", "ab", "🟪🟪", "\t", "\x1b", "\x9b", "\u0301", "\u200d", "👍\u200d", "a\u202e", "\udcff"],
)
def test_anything_else_is_refused(text):
    with pytest.raises(GolError):
        glyph(text)


def test_the_default_glyphs_are_as_if_typed():
    assert Glyphs(glyph("🟪"), glyph("⬜️")) == DEFAULT_GLYPHS


def test_control_codes_are_spelled_out():
    assert printable("a\x1b[2J\x9b\n👩‍🔬") == "a\\x1b[2J\\x9b\\n👩‍🔬"
