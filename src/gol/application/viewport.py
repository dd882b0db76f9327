"""Which cells the window shows, and how closely.

A window is made of glyphs, a glyph of dots, and a dot of 2^scale cells a side.
"""

from typing import NamedTuple

from attrs import evolve, frozen

from gol.domain.geometry import Cell, Rect, Size
from gol.domain.limits import COORDINATE_BITS

Place = tuple[int, int]
"""A column and a row of the window."""


class Style(NamedTuple):
    name: str
    columns: int
    across: int
    down: int

    def dots_in(self, window: Size) -> Size:
        """What a window holds, above its status line."""
        return window[0] // self.columns * self.across, (window[1] - 1) * self.down


STYLES = EMOJI, BLOCKS, BRAILLE = (
    Style("emoji", columns=3, across=1, down=1),
    Style("blocks", columns=1, across=1, down=2),
    Style("braille", columns=1, across=2, down=4),
)
FINEST = len(STYLES) - 1
"""The last zoom at which a dot is one cell."""
FARTHEST = FINEST + COORDINATE_BITS + 1


@frozen
class Viewport:
    window: Size
    zoom: int = 0
    x: int = 0
    y: int = 0
    """The cell at the top left."""

    @classmethod
    def framing(cls, area: Rect, zoom: int) -> "Viewport":
        """With a window just large enough for these cells."""
        view = cls((0, 0), zoom, area.x, area.y)
        style, dots = view.style, area.shrunk(view.scale)
        glyphs, rows = -(-dots.width // style.across), -(-dots.height // style.down)
        return evolve(view, window=(glyphs * style.columns, rows + 1))

    @property
    def style(self) -> Style:
        return STYLES[min(self.zoom, FINEST)]

    @property
    def scale(self) -> int:
        return max(0, self.zoom - FINEST)

    @property
    def dots(self) -> Rect:
        return Rect(self.x >> self.scale, self.y >> self.scale, *self.style.dots_in(self.window))

    @property
    def cells(self) -> Rect:
        dots, scale = self.dots, self.scale
        return Rect(dots.x << scale, dots.y << scale, dots.width << scale, dots.height << scale)

    @property
    def middle(self) -> Place:
        return self.window[0] // 2, (self.window[1] - 1) // 2

    def cell_at(self, place: Place) -> Cell:
        """The top left cell of the glyph at this place."""
        style = self.style
        across, down = place[0] // style.columns * style.across, place[1] * style.down
        return self.x + (across << self.scale), self.y + (down << self.scale)

    def glyph_at(self, place: Place) -> Rect:
        """The dots of the glyph at this place."""
        x, y = self.cell_at(place)
        return Rect(x >> self.scale, y >> self.scale, self.style.across, self.style.down)

    def shows(self, area: Rect) -> bool:
        dots = area.shrunk(self.scale)
        return self.dots.overlap(dots) == dots

    def holding(self, cell: Cell, place: Place) -> "Viewport":
        """Moved so that this cell is at this place."""
        x, y = self.cell_at(place)
        return evolve(self, x=self.x + cell[0] - x, y=self.y + cell[1] - y)

    def panned(self, across: int, down: int) -> "Viewport":
        """By a number of dots."""
        return evolve(self, x=self.x + (across << self.scale), y=self.y + (down << self.scale))

    def zoomed(self, zoom: int, place: Place) -> "Viewport":
        """With the cell at this place still there."""
        return evolve(self, zoom=max(0, min(zoom, FARTHEST))).holding(self.cell_at(place), place)

    def centred_on(self, area: Rect) -> "Viewport":
        view = area.shrunk(self.scale).resized(*self.dots.size)
        return evolve(self, x=view.x << self.scale, y=view.y << self.scale)

    def revealing(self, cell: Cell) -> "Viewport":
        """Moved no more than it takes to show this cell."""
        dots, x, y = self.dots, cell[0] >> self.scale, cell[1] >> self.scale
        nearest = dots.nearest((x, y))
        return self.panned(x - nearest[0], y - nearest[1])

    def fitted(self, area: Rect) -> "Viewport":
        """At the closest zoom that shows all of these cells."""
        # No window is 2^16 dots a side, so the zooms before this one need no trying.
        closest = max(0, max(area.size).bit_length() - 16)
        views = (evolve(self, zoom=zoom).centred_on(area) for zoom in range(closest, FARTHEST))
        return next((view for view in views if view.shows(area)), self.centred_on(area))
