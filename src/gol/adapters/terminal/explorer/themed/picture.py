"""A `Painter` turns each frame into a `ThemedPicture`, which draws only what has changed.

The module `cells` explains looks, layers and inks.
"""

import sys
from functools import lru_cache
from itertools import compress

from attrs import evolve, field, frozen

from gol.adapters.rendering.shades import EMPTY, JUST_DIED, Shades
from gol.adapters.rendering.themes import Theme
from gol.adapters.terminal import ansi
from gol.adapters.terminal.explorer.dots import border_of, dot_marks, render_border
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
from gol.adapters.terminal.explorer.window import GLYPH_COLUMNS
from gol.application.explorer.frame import ExplorerFrame
from gol.application.viewport import BLOCKS, BRAILLE, EMOJI, Place, Style
from gol.domain.geometry import Rect


class Inks(dict[int, Ink]):
    """This maps each look to its ink in one theme and style, and works out each ink on first use.

    A key is the two bytes of a look, read as one number in the machine's byte order.
    """

    def __init__(self, theme: Theme, style: Style, true_colour: bool) -> None:
        self.theme = theme
        self.style = style
        self.codes = theme_codes(theme, true_colour)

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
        if self.inks.theme.background:
            # The window is filled with spaces, because not every terminal erases in colour.
            text += "".join(ansi.move_to(0, y) + " " * window.width for y in range(window.height))
        return text + codes.foregrounds[JUST_DIED] + render_border(self.border, window)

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

    def __init__(self, true_colour: bool) -> None:
        self._true_colour = true_colour
        self._ages = Ages()
        self._inks: Inks | None = None

    def picture(self, frame: ExplorerFrame, window: Rect, theme: Theme) -> ThemedPicture:
        """Return the picture of as much of the frame as fits in this part of the window."""
        style, inks = frame.viewport.style, self._inks
        if inks is None or inks.theme is not theme or inks.style != style:
            inks = Inks(theme, style, self._true_colour)
            self._inks = inks
        shades = self._ages.shade(frame)
        area = evolve(frame.viewport.dots, height=window.height * style.down)
        merged = evolve(shades, data=shades.data.translate(inks.codes.alike))
        layers = _layers(merged, area, style)
        if style == EMOJI:
            border = None
            marks = _square_marks(frame, window.height)
        else:
            border = border_of(frame)
            marks = dot_marks(frame, window.height, COLOURED)
        layout = (theme.name, border, window)
        return ThemedPicture(layers, window, border, marks, inks, layout)


def _layers(shades: Shades, area: Rect, style: Style) -> Layers:
    """Return the looks of the glyphs that show this area of dots."""
    if not (data := shades.within(area)):
        return b"", b""
    if style == BLOCKS:
        return block_layers(data, area.width)
    if style == BRAILLE:
        return braille_layers(data, area.width)
    # `within` pads with 0, so the ones remain only where the board is.
    is_on_board = evolve(shades, data=b"\1" * len(shades.data)).within(area)
    return data, is_on_board


def _square_marks(frame: ExplorerFrame, rows: int) -> dict[Place, str]:
    """Return the squares of the cursor or the stamp that are in the top `rows` of the window."""
    left, top = frame.corner
    colour = COLOURED.stamp if frame.stamping else COLOURED.cursor
    return {
        (left + x, top + y): ansi.styled(colour, "▆▆" if frame.grid.is_alive(x, y) else "  ")
        for x, y in frame.marks
        if top + y < rows
    }


def _differences(old: Layers, new: Layers) -> bytes:
    """Return a byte for each glyph, which is 0 if its look has not changed."""
    first, second = (int.from_bytes(a) ^ int.from_bytes(b) for a, b in zip(old, new, strict=True))
    return (first | second).to_bytes(len(new[0]))


@lru_cache(maxsize=1)
def _moves(across: int, down: int, glyph_columns: int) -> list[str]:
    """Return the sequence that moves the cursor to each glyph, row by row."""
    return [ansi.move_to(x * glyph_columns, y) for y in range(down) for x in range(across)]
