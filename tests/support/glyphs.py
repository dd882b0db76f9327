"""Glyphs, as the command line makes them."""

from gol.adapters.glyph_widths import measure_glyph
from gol.adapters.rendering.glyphs import parse_glyph


def glyph(text):
    return parse_glyph(text, measure_glyph)
