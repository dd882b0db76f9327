"""Pictures in which each glyph has its own colours, and only those that changed are written.

A style combines the shades of a glyph's dots into a look of two bytes, and says what ink to write
for each look. For speed, all the glyphs are worked on at once, as strings of bytes.
"""

import sys
from abc import abstractmethod
from functools import lru_cache
from itertools import compress

from attrs import evolve, field, frozen

from gol.adapters.rendering.shades import EMPTY, Shades
from gol.adapters.terminal import ansi
from gol.adapters.terminal.explorer.colours import MONOCHROME, ThemeCodes
from gol.adapters.terminal.explorer.style import Canvas, Ink, Picture, TerminalStyle
from gol.application.explorer.frame import ExplorerFrame
from gol.application.viewing.viewport import Place
from gol.domain.geometry import Rect

Layers = tuple[bytes, bytes]
"""The first byte of every look, row by row, and the second."""

_BEHIND_STAMP = f"{ansi.CSI}48;5;240m"


class ThemedStyle(TerminalStyle):
    """A style of text whose glyphs take the colours of their dots."""

    @abstractmethod
    def layers(self, shades: Shades, area: Rect, codes: ThemeCodes, /) -> Layers:
        """Return the looks of the glyphs that show this area of dots."""

    @abstractmethod
    def ink(self, first: int, second: int, codes: ThemeCodes, /) -> Ink:
        """Return what to write for the look of these two bytes."""

    @abstractmethod
    def highlights(self, frame: ExplorerFrame, canvas: Canvas) -> dict[Place, str]:
        """Return the glyphs of the cursor, a selection's edge or a stamp of one colour."""

    def border(self, _frame: ExplorerFrame, /) -> Rect | None:
        """Return the glyphs that just surround a bounded board, if a line is to run there."""
        return None

    def draw(self, frame: ExplorerFrame, canvas: Canvas) -> Picture:
        window, colouring, ages = canvas
        codes = colouring.codes
        if self not in colouring.inks:
            colouring.inks[self] = _Inks(codes, self)
        shades = ages.shade(frame, colouring.shading)
        shades = evolve(shades, data=shades.data.translate(codes.alike))
        area = evolve(frame.viewport.dots, height=window.height * self.down)
        if frame.stamp_has_states:
            highlights = self._stamp_in_states(frame, shades, area, codes)
        else:
            highlights = self.highlights(frame, canvas)
        layers, border = self.layers(shades, area, codes), self.border(frame)
        return ThemedPicture(layers, window, border, highlights, self, codes, colouring.inks[self])

    def _stamp_in_states(
        self, frame: ExplorerFrame, shades: Shades, area: Rect, codes: ThemeCodes
    ) -> dict[Place, str]:
        """Return the glyphs of a stamp in this area of dots, in its states' colours and on grey."""
        # Only the stamp's own dots are drawn, or others in the same glyph would seem a part of it.
        own = bytearray(len(shades.data))
        for x, y in frame.highlights:
            own[y * frame.grid.width + x] = shades.data[y * frame.grid.width + x]
        first, second = self.layers(evolve(shades, data=bytes(own)), area, codes)
        across = area.width // self.across
        highlights = {}
        for place in highlight_places(frame):
            if (index := place[1] * across + place[0]) < len(first):
                front, back, text = self.ink(first[index], second[index], codes)
                if back == codes.backgrounds[EMPTY]:
                    back = _BEHIND_STAMP if codes.has_colour else MONOCHROME.stamp
                highlights[place] = ansi.styled((front or "") + back, text)
        return highlights


class _Inks(dict[int, Ink]):
    """The ink of each look, worked out on first use. A key is a look in native byte order."""

    def __init__(self, codes: ThemeCodes, style: ThemedStyle) -> None:
        self._codes, self._style = codes, style

    def __missing__(self, look: int) -> Ink:
        first, second = look.to_bytes(2, sys.byteorder)
        ink = self[look] = self._style.ink(first, second, self._codes)
        return ink


@frozen
class ThemedPicture:
    """The look of every glyph."""

    layers: Layers
    window: Rect
    """The columns and rows that the picture fills."""
    border: Rect | None
    highlights: dict[Place, str]
    """The glyphs of the cursor or the stamp, which are drawn over the looks."""
    style: ThemedStyle
    codes: ThemeCodes
    inks: dict[int, Ink] = field(eq=False)

    @property
    def layout(self) -> object:
        return self.codes, self.border, self.window

    @property
    def bottom(self) -> int:
        return self.window.height

    def render(self, before: object) -> str:
        if isinstance(before, ThemedPicture):
            text = ""
            old = before.layers
            uncovered = before.highlights.keys() - self.highlights.keys()
        else:
            text = self._render_blank()
            empty_layer = bytes(len(self.layers[0]))
            old = (empty_layer, empty_layer)
            uncovered = set()
        changed = bytearray(_differences(old, self.layers))
        for x, y in uncovered:
            changed[y * self._across + x] = 1
        text += self._render_looks(changed)
        background = self.codes.backgrounds[EMPTY]
        if self.highlights:
            text += ansi.PLAIN  # The last look may have left the text dim.
        for (x, y), highlight in self.highlights.items():
            text += ansi.move_to(x * self.style.columns, y) + background + highlight
        return text + ansi.PLAIN if text else ""

    @property
    def _across(self) -> int:
        return self.window.width // self.style.columns

    def _render_blank(self) -> str:
        """Draw the theme's background and the border of the board."""
        codes, window = self.codes, self.window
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
        moves = _moves(across, self.window.height, self.style.columns)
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


def highlight_places(frame: ExplorerFrame) -> set[Place]:
    """Return which glyphs hold the dots of the cursor or the stamp."""
    style = frame.viewport.style
    left, top = frame.corner
    return {((left + x) // style.across, (top + y) // style.down) for x, y in frame.highlights}


def render_border(border: Rect | None, window: Rect) -> str:
    """Draw as much of the border as is in the window."""
    if border is None:
        return ""
    seen = border.overlap(window)
    parts = []
    for y in range(seen.y, seen.bottom):
        if y == border.y:
            left, middle, right = "╭─╮"
        elif y == border.bottom - 1:
            left, middle, right = "╰─╯"
        else:
            left, middle, right = "│ │"
        ends = {border.x: left, border.right - 1: right}
        line = "".join(ends.get(x, middle) for x in range(seen.x, seen.right))
        parts.append(ansi.render_line(y, "", " " * seen.x + line))
    return "".join(parts)


def _differences(old: Layers, new: Layers) -> bytes:
    """Return a byte for each glyph, which is 0 if its look has not changed."""
    first, second = (int.from_bytes(a) ^ int.from_bytes(b) for a, b in zip(old, new, strict=True))
    return (first | second).to_bytes(len(new[0]))


@lru_cache(maxsize=1)
def _moves(across: int, down: int, glyph_columns: int) -> list[str]:
    """Return the sequence that moves the cursor to each glyph, row by row."""
    return [ansi.move_to(x * glyph_columns, y) for y in range(down) for x in range(across)]
