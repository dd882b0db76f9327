"""Glyphs that tell states apart where text has no colour, and whole frames of them for a pipe."""

from collections.abc import Iterable, Iterator
from functools import cache
from itertools import zip_longest

from gol.adapters.rendering.dot_lines import dot_lines
from gol.adapters.rendering.glyphs import DEFAULT_GLYPHS, Glyph, Glyphs
from gol.adapters.rendering.state_colours import state_colours
from gol.adapters.rendering.text import BLANK_BRAILLE, BRAILLE_BITS, HALF_BLOCKS
from gol.adapters.rendering.themes import Colour, distance, rgb
from gol.application.ports import Frame
from gol.application.viewing.fixed_view import ViewFrame
from gol.application.viewing.viewport import BLOCKS, EMOJI, Style
from gol.domain.rules.rule import Rule
from gol.domain.state_grid import states_of_bits

# Each colour of emoji comes as a square and as a circle.
_EMOJI = {
    "ab47bc": "🟪🟣",
    "1976d2": "🟦🔵",
    "4caf50": "🟩🟢",
    "ffdc32": "🟨🟡",
    "ff9800": "🟧🟠",
    "f42a26": "🟥🔴",
    "9c6b4c": "🟫🟤",
    "202020": "⬛⚫",
    "f0f0f0": "⬜⚪",
}
_COLOURS = {emoji: rgb(colour) for colour, pair in _EMOJI.items() for emoji in pair}
STATE_EMOJI = frozenset(_COLOURS)
_SQUARES = [pair[0] for pair in _EMOJI.values()]
_CIRCLES = [pair[1] for pair in _EMOJI.values()]

# A cell is half of a braille glyph, which is four dots. Each state from 1 up has a texture, with a
# bit for each dot in reading order. Higher states go round again from state 2's.
_TEXTURES = (15, 9, 1, 6, 3, 5, 12, 10, 8, 2, 4, 7, 11, 13, 14)


def state_glyphs(rule: Rule, glyphs: Glyphs) -> list[Glyph]:
    """Return the glyph of each state in the emoji style.

    The player's own glyphs stand for states 0 and 1. If either is narrow, as a letter is, the other
    states show their numbers. Otherwise each has the nearest emoji that no lower state has taken,
    or its number once all are taken. No two states look alike, so that the text can be read back.
    """
    given = [glyphs.dead, glyphs.live]
    if rule.states == 2 and not rule.colours:
        return given
    if min(glyphs.dead.width, glyphs.live.width) == 1:
        return given + [_number(state) for state in range(2, rule.states)]
    defaults = DEFAULT_GLYPHS.dead, DEFAULT_GLYPHS.live
    own = {state: glyph for state, glyph in enumerate(given) if glyph is not defaults[state]}
    taken = {glyph.text[0] for glyph in own.values()}
    chosen: list[Glyph] = []
    for state, colour in enumerate(state_colours(rule)):
        glyph = own.get(state) or (_emoji(state, colour, taken) if colour else glyphs.dead)
        chosen.append(glyph)
        taken.add(glyph.text[0])
    return chosen


def _number(state: int) -> Glyph:
    text = str(state)
    return Glyph(text, len(text), certain=True, reach=len(text))


def _emoji(state: int, colour: Colour, taken: set[str]) -> Glyph:
    """Return the nearest square that is free, or else circle, or else the state's number."""
    free_squares = [emoji for emoji in _SQUARES if emoji not in taken]
    free_circles = [emoji for emoji in _CIRCLES if emoji not in taken]
    if not (choices := free_squares or free_circles):
        return _number(state)
    nearest = min(choices, key=lambda emoji: distance(_COLOURS[emoji], colour))
    return Glyph(nearest, width=2, certain=True, reach=2)


def block_glyph(upper: int, lower: int) -> str:
    """Return a half block for two cells, or a texture for each if either is above state 1."""
    if max(upper, lower) <= 1:
        return HALF_BLOCKS[upper + 2 * lower]
    bits = _texture(upper) | _texture(lower) << 4
    return chr(
        BLANK_BRAILLE + sum((bits >> dot & 1) << bit for dot, bit in enumerate(BRAILLE_BITS))
    )


def _texture(state: int) -> int:
    if state <= 1:
        return state * _TEXTURES[0]
    return _TEXTURES[1 + (state - 2) % (len(_TEXTURES) - 1)]


class PlainText:
    """The frames of one game as lines of text without colour, for a pipe."""

    def __init__(self, rule: Rule, style: Style, glyphs: Glyphs) -> None:
        self._style = style
        self._cells = [glyph.padded for glyph in state_glyphs(rule, glyphs)]
        self._block_glyph = cache(block_glyph)

    def lines(self, frame: Frame) -> Iterable[str]:
        assert isinstance(frame, ViewFrame)
        grid, rows = frame.grid, _state_rows(frame)
        if self._style == EMOJI:
            return ("".join([self._cells[state] for state in row]) for row in rows)
        if self._style == BLOCKS and frame.rule.states > 2:
            pairs = zip_longest(rows, rows, fillvalue=bytes(grid.width))
            return ("".join(map(self._block_glyph, upper, lower)) for upper, lower in pairs)
        return dot_lines(grid.rows, grid.width, self._style)


def _state_rows(frame: ViewFrame) -> Iterator[bytes]:
    """Yield the states a row at a time, as a huge grid of bits may not fit in memory as bytes."""
    if frame.rule.states > 2:
        yield from frame.states.rows()
    else:
        yield from (states_of_bits(row, frame.grid.width) for row in frame.grid.rows)
