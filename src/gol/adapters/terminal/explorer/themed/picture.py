"""A `Painter` turns each frame into a `ThemedPicture`, which draws only what has changed.

The module `cells` explains looks, layers and inks.
"""

import sys
from functools import lru_cache
from itertools import compress
from typing import NamedTuple

from attrs import evolve, field, frozen

from gol.adapters.rendering.shades import EMPTY, Shades
from gol.adapters.rendering.state_shades import StateShading
from gol.adapters.rendering.themes import Theme
from gol.adapters.terminal import ansi
from gol.adapters.terminal.explorer.dots import border_of, dot_marks, mark_places, render_border
from gol.adapters.terminal.explorer.palette import COLOURED, MONOCHROME, Palette
from gol.adapters.terminal.explorer.themed.ages import Ages
from gol.adapters.terminal.explorer.themed.cells import (
    Ink,
    Layers,
    block_layers,
    braille_layers,
    ink_of,
)
from gol.adapters.terminal.explorer.themed.colours import ThemeCodes, monochrome_codes, theme_codes
from gol.adapters.terminal.explorer.window import GLYPH_COLUMNS
from gol.application.explorer.frame import ExplorerFrame
from gol.application.viewing.fixed_view import shows_states
from gol.application.viewing.viewport import BLOCKS, BRAILLE, EMOJI, Place, Style
from gol.domain.geometry import Rect
from gol.domain.rules.rule import Rule

_BEHIND_STAMP = f"{ansi.CSI}48;5;240m"


class _Subject(NamedTuple):
    """The subject decides the colours. It has a rule only if that rule's states are shown."""

    theme: Theme
    rule: Rule | None


class Inks(dict[int, Ink]):
    """This maps each look to its ink in one theme and style, and works out each ink on first use.

    A key is the two bytes of a look, read as one number in the machine's byte order.
    """

    def __init__(self, codes: ThemeCodes, style: Style) -> None:
        self.codes = codes
        self.style = style

    def __missing__(self, look: int) -> Ink:
        first, second = look.to_bytes(2, sys.byteorder)
        ink = ink_of(first, second, self.style, self.codes)
        self[look] = ink
        return ink


@frozen
class ThemedPicture:
    """This picture holds the look of every glyph, as it should be on the screen."""

    layers: Layers
    window: Rect
    """The picture fills this part of the terminal, which is measured in columns and rows."""
    border: Rect | None
    marks: dict[Place, str]
    """The glyphs of the cursor or the stamp are drawn over the looks, in their own colours."""
    inks: Inks = field(eq=False)
    layout: object

    def render(self, before: object) -> str:
        """Return the text that turns the picture `before`, or a blank screen, into this one."""
        if isinstance(before, ThemedPicture):
            text = ""
            old = before.layers
            uncovered = before.marks.keys() - self.marks.keys()
        else:
            text = self._render_blank()
            empty_layer = bytes(len(self.layers[0]))
            old = (empty_layer, empty_layer)
            uncovered = set()
        changed = bytearray(_differences(old, self.layers))
        for x, y in uncovered:
            changed[y * self._across + x] = 1
        text += self._render_looks(changed)
        background = self.inks.codes.backgrounds[EMPTY]
        if self.marks:
            text += ansi.PLAIN  # The last look may have left the text dim.
        for (x, y), mark in self.marks.items():
            text += ansi.move_to(x * self._glyph_columns, y) + background + mark
        return text + ansi.PLAIN if text else ""

    @property
    def _glyph_columns(self) -> int:
        return GLYPH_COLUMNS[self.inks.style]

    @property
    def _across(self) -> int:
        """Return how many glyphs there are in a row."""
        return self.window.width // self._glyph_columns

    def _render_blank(self) -> str:
        """Draw the theme's background and the border of the board."""
        codes, window = self.inks.codes, self.window
        text = codes.backgrounds[EMPTY]
        if codes.has_background:
            text += ansi.blank(window.width, window.height)
        return text + codes.faint + render_border(self.border, window)

    def _render_looks(self, changed: bytearray) -> str:
        """Draw each glyph whose byte in `changed` is not 0.

        This is the hot loop, so it moves the cursor or sets a colour only when it has to.
        """
        pairs = bytearray(2 * len(self.layers[0]))
        pairs[::2], pairs[1::2] = self.layers
        looks = memoryview(pairs).cast("H")  # Each pair of bytes is read as one number.
        inks = map(self.inks.__getitem__, compress(looks, changed))
        places = compress(range(len(changed)), changed)
        across = self._across
        moves = _moves(across, self.window.height, self._glyph_columns)
        parts: list[str] = []
        cursor_place = -1
        last_front, last_back = "", ""
        for place, (front, back, text) in zip(places, inks, strict=True):
            if place != cursor_place or not place % across:  # The cursor never wraps to a new row.
                parts.append(moves[place])
            if front is not last_front and front:
                parts.append(front)
                last_front = front
            if back is not last_back:
                parts.append(back)
                last_back = back
            parts.append(text)
            cursor_place = place + 1
        return "".join(parts)


class Painter:
    """A painter makes themed pictures, and keeps the ages and inks from one frame to the next."""

    def __init__(self, palette: Palette, true_colour: bool) -> None:
        self._palette, self._true_colour = palette, true_colour
        self._ages = Ages()
        self._inks: Inks | None = None
        self._subject: _Subject | None = None

    def picture(self, frame: ExplorerFrame, window: Rect, theme: Theme) -> ThemedPicture:
        """Return the picture of as much of the frame as fits in this part of the window."""
        style = frame.viewport.style
        subject = _Subject(theme, frame.rule if shows_states(frame.rule) else None)
        inks = self._inks_for(subject, style)
        shades = self._ages.shade(frame)
        area = evolve(frame.viewport.dots, height=window.height * style.down)
        merged = evolve(shades, data=shades.data.translate(inks.codes.alike))
        if frame.states and frame.stamping:
            marks = _state_stamp(frame, merged, area, inks)
        elif style == EMOJI:
            marks = _square_marks(frame, window.height)
        else:
            marks = dot_marks(frame, window.height, self._palette)
        border = None if style == EMOJI else border_of(frame)
        layout = (subject, border, window)
        return ThemedPicture(_layers(merged, area, inks), window, border, marks, inks, layout)

    def _inks_for(self, subject: _Subject, style: Style) -> Inks:
        """Return the inks, and start the ages again if their shades would mean something else."""
        theme, rule = subject
        if subject != self._subject:
            if rule or (self._subject and self._subject.rule):
                self._ages = Ages(StateShading(rule, theme) if rule else None)
            self._subject, self._inks = subject, None
        if self._inks is None or self._inks.style != style:
            is_plain = self._palette is MONOCHROME
            codes = monochrome_codes() if is_plain else theme_codes(theme, rule, self._true_colour)
            self._inks = Inks(codes, style)
        return self._inks


def _layers(shades: Shades, area: Rect, inks: Inks) -> Layers:
    """Return the looks of the glyphs that show this area of dots."""
    style = inks.style
    if not (data := shades.within(area)):
        return b"", b""
    if style == BLOCKS:
        return block_layers(data, area.width)
    if style == BRAILLE:
        return braille_layers(data, area.width, inks.codes.is_live)
    # `within` pads with 0, so the ones remain only where the board is.
    is_on_board = evolve(shades, data=b"\1" * len(shades.data)).within(area)
    return data, is_on_board


def _square_marks(frame: ExplorerFrame, rows: int) -> dict[Place, str]:
    """Return the squares of the cursor or the stamp that are in the top `rows` of the window."""
    left, top = frame.corner
    colour = COLOURED.stamp if frame.stamping else COLOURED.cursor
    live = "███" if frame.stamping else " █ "  # The cursor's own colour shows on either side.
    return {
        (left + x, top + y): ansi.styled(colour, live if frame.grid.is_alive(x, y) else "   ")
        for x, y in frame.marks
        if top + y < rows
    }


def _state_stamp(frame: ExplorerFrame, shades: Shades, area: Rect, inks: Inks) -> dict[Place, str]:
    """Return the glyphs of a stamp in this area of dots, in its states' colours and on grey."""
    style, codes = inks.style, inks.codes
    # Only the stamp's own dots are drawn, or others in the same glyph would seem a part of it.
    own = bytearray(len(shades.data))
    for x, y in frame.marks:
        own[y * frame.grid.width + x] = shades.data[y * frame.grid.width + x]
    first, second = _layers(evolve(shades, data=bytes(own)), area, inks)
    across = area.width // style.across
    marks = {}
    for place in mark_places(frame):
        if (index := place[1] * across + place[0]) < len(first):
            front, back, text = ink_of(first[index], second[index], style, codes)
            if back == codes.backgrounds[EMPTY]:
                back = _BEHIND_STAMP if codes.has_colour else MONOCHROME.stamp
            marks[place] = ansi.styled((front or "") + back, text)
    return marks


def _differences(old: Layers, new: Layers) -> bytes:
    """Return a byte for each glyph, which is 0 if its look has not changed."""
    first, second = (int.from_bytes(a) ^ int.from_bytes(b) for a, b in zip(old, new, strict=True))
    return (first | second).to_bytes(len(new[0]))


@lru_cache(maxsize=1)
def _moves(across: int, down: int, glyph_columns: int) -> list[str]:
    """Return the sequence that moves the cursor to each glyph, row by row."""
    return [ansi.move_to(x * glyph_columns, y) for y in range(down) for x in range(across)]
