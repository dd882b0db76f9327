"""A picture in a theme, and the painter that remembers ages from one frame to the next."""

import sys
from functools import lru_cache
from itertools import compress

from attrs import evolve, field, frozen

from gol.adapters.rendering.glyphs import CELL_COLUMNS
from gol.adapters.rendering.shades import EMPTY, JUST_DIED, Shades
from gol.adapters.rendering.themes import Theme
from gol.adapters.terminal import ansi
from gol.adapters.terminal.explorer.dots import dot_marks, render_border, ring_of
from gol.adapters.terminal.explorer.palette import COLOURED
from gol.adapters.terminal.explorer.themed.ages import Ages
from gol.adapters.terminal.explorer.themed.cells import (
    Ink,
    Layers,
    block_layers,
    braille_layers,
    ink_of,
)
from gol.adapters.terminal.explorer.themed.colours import theme_codes
from gol.application.explorer.frame import ExplorerFrame
from gol.application.viewport import BLOCKS, BRAILLE, EMOJI, Place, Style
from gol.domain.geometry import Rect


class Inks(dict[int, Ink]):
    """One theme's inks for one style, by look. Each is worked out when it is first needed."""

    def __init__(self, theme: Theme, style: Style, true_colour: bool) -> None:
        self.theme, self.style, self.codes = theme, style, theme_codes(theme, true_colour)

    def __missing__(self, look: int) -> Ink:
        first, second = look.to_bytes(2, sys.byteorder)
        ink = self[look] = ink_of(first, second, self.style, self.codes)
        return ink


@frozen
class ThemedPicture:
    layers: Layers
    window: Rect
    """In characters."""
    border: Rect | None
    marks: dict[Place, str]
    inks: Inks = field(eq=False)
    layout: object

    def render(self, before: object) -> str:
        blank, count = self.inks.codes.backgrounds[EMPTY], len(self.layers[0])
        if isinstance(before, ThemedPicture):
            text, old, uncovered = "", before.layers, before.marks.keys() - self.marks.keys()
        else:
            text, old, uncovered = self._render_blank(), (bytes(count), bytes(count)), set()
        changed = bytearray(_differences(old, self.layers))
        for x, y in uncovered:
            changed[y * self._across + x] = 1
        text += self._render_looks(changed)
        for (x, y), mark in self.marks.items():
            text += ansi.move_to(x * self._glyph_columns, y) + blank + mark
        return text + ansi.PLAIN if text else ""

    @property
    def _glyph_columns(self) -> int:
        return _glyph_columns(self.inks.style)

    @property
    def _across(self) -> int:
        return self.window.width // self._glyph_columns

    def _render_blank(self) -> str:
        codes, window = self.inks.codes, self.window
        text = codes.backgrounds[EMPTY]
        if self.inks.theme.background:  # Spaces, as not every terminal erases in colour.
            text += "".join(ansi.move_to(0, y) + " " * window.width for y in range(window.height))
        return text + codes.foregrounds[JUST_DIED] + render_border(self.border, window)

    def _render_looks(self, changed: bytearray) -> str:
        """The hot loop. It moves and sets a colour only when it has to."""
        pairs = bytearray(2 * len(self.layers[0]))
        pairs[::2], pairs[1::2] = self.layers
        inks = map(self.inks.__getitem__, compress(memoryview(pairs).cast("H"), changed))
        places, across = compress(range(len(changed)), changed), self._across
        moves = _moves(across, self.window.height, self._glyph_columns)
        parts: list[str] = []
        caret, last_front, last_back = -1, "", ""
        for place, (front, back, text) in zip(places, inks, strict=True):
            if place != caret or not place % across:
                parts.append(moves[place])
            if front is not last_front and front:
                parts.append(last_front := front)
            if back is not last_back:
                parts.append(last_back := back)
            parts.append(text)
            caret = place + 1
        return "".join(parts)


class Painter:
    def __init__(self, true_colour: bool) -> None:
        self._true_colour = true_colour
        self._ages = Ages()
        self._inks: Inks | None = None

    def picture(self, frame: ExplorerFrame, window: Rect, theme: Theme) -> ThemedPicture:
        """As much of the frame as is in this part of the window."""
        style, inks = frame.viewport.style, self._inks
        if inks is None or inks.theme is not theme or inks.style != style:
            inks = self._inks = Inks(theme, style, self._true_colour)
        shades = self._ages.shade(frame)
        area = evolve(frame.viewport.dots, height=window.height * style.down)
        layers = _layers(evolve(shades, data=shades.data.translate(inks.codes.alike)), area, style)
        if style == EMOJI:
            border, marks = None, _square_marks(frame, window.height)
        else:
            border, marks = ring_of(frame), dot_marks(frame, window.height, COLOURED)
        return ThemedPicture(layers, window, border, marks, inks, (theme.name, border, window))


def _layers(shades: Shades, area: Rect, style: Style) -> Layers:
    if not (data := shades.within(area)):
        return b"", b""
    if style == BLOCKS:
        return block_layers(data, area.width)
    if style == BRAILLE:
        return braille_layers(data, area.width)
    return data, evolve(shades, data=b"\1" * len(shades.data)).within(area)


def _square_marks(frame: ExplorerFrame, rows: int) -> dict[Place, str]:
    (left, top), palette = frame.corner, COLOURED
    colour = palette.stamp if frame.stamping else palette.cursor
    return {
        (left + x, top + y): ansi.styled(colour, "▆▆" if frame.grid.is_alive(x, y) else "  ")
        for x, y in frame.marks
        if top + y < rows
    }


def _differences(old: Layers, new: Layers) -> bytes:
    """A byte for each character, which is 0 if its look is the same."""
    first, second = (int.from_bytes(a) ^ int.from_bytes(b) for a, b in zip(old, new, strict=True))
    return (first | second).to_bytes(len(new[0]))


def _glyph_columns(style: Style) -> int:
    return CELL_COLUMNS if style == EMOJI else 1


@lru_cache(maxsize=1)
def _moves(across: int, down: int, glyph_columns: int) -> list[str]:
    return [ansi.move_to(x * glyph_columns, y) for y in range(down) for x in range(across)]
