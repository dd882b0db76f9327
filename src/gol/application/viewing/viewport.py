"""Which cells a window shows, and how closely.

A window is made of glyphs, a glyph of dots, and a dot of 2^scale cells a side. Zooming out first
puts more dots in each glyph, by going through the window's styles, and then more cells in each dot.
In a terminal:

    zoom            0      1       2        3        4
    style           emoji  blocks  braille  braille  braille
    dots a glyph    1x1    1x2     2x4      2x4      2x4
    cells a dot     1      1       1        2x2      4x4
"""

from collections.abc import Sequence
from typing import Protocol

from attrs import evolve, frozen

from gol.domain.geometry import EMPTY_RECT, Cell, Rect, Size
from gol.domain.limits import COORDINATE_BITS
from gol.domain.universes.universe import Universe

Place = tuple[int, int]
"""Where a pointer is on the display. Only the `Window` can interpret it."""


@frozen
class Style:
    """A kind of glyph, which holds this many dots across and down."""

    name: str
    across: int = 1
    down: int = 1
    digits: int = 0
    """If not 0, a glyph shows its cell's count of neighbours, of up to this many digits."""

    def dots_in(self, window: "Window") -> Size:
        across, down = window.glyphs(self)
        return across * self.across, down * self.down


TEXT_STYLES = EMOJI, BLOCKS, BRAILLE = Style("emoji"), Style("blocks", 1, 2), Style("braille", 2, 4)
"""The styles of plain text, as in a pipe. A `Window` has its own."""


class Window(Protocol):
    """The size of a display and the styles that it can draw, as an immutable value."""

    @property
    def styles(self) -> Sequence[Style]:
        """The style of each zoom at which a dot is one cell, from the closest on."""

    def counts_style(self, digits: int, /) -> Style:
        """Return the style that shows counts of neighbours with up to this many digits."""

    def glyphs(self, style: Style, /) -> Size:
        """Return how many glyphs of this style fit across and down."""

    def glyph_at(self, place: Place, style: Style, /) -> Cell:
        """Return which glyph is at this place, counted from the top left."""

    @property
    def middle(self) -> Place: ...


def zoom_of(name: str, window: Window) -> int:
    """Return the closest zoom that has the style of this name."""
    return [style.name for style in window.styles].index(name)


@frozen
class Viewport:
    """A window at some zoom, laid over a part of the universe."""

    window: Window
    zoom: int = 0
    x: int = 0
    y: int = 0
    """The cell at (x, y) is at the top left of the window."""
    digits: int = 0
    """If not 0, the closest zoom shows counts of this many digits in place of its own style."""

    @property
    def style(self) -> Style:
        if self.digits and not self.zoom:
            return self.window.counts_style(self.digits)
        return self.window.styles[min(self.zoom, self._finest)]

    @property
    def _finest(self) -> int:
        """The last zoom at which a dot is one cell."""
        return len(self.window.styles) - 1

    @property
    def _farthest(self) -> int:
        return self._finest + COORDINATE_BITS + 1

    @property
    def scale(self) -> int:
        """A dot is 2^scale cells a side."""
        return max(0, self.zoom - self._finest)

    @property
    def dots(self) -> Rect:
        """The area in view, counted in dots."""
        return Rect(self.x >> self.scale, self.y >> self.scale, *self.style.dots_in(self.window))

    @property
    def cells(self) -> Rect:
        """The area in view, counted in cells."""
        dots, scale = self.dots, self.scale
        return Rect(dots.x << scale, dots.y << scale, dots.width << scale, dots.height << scale)

    def dots_on(self, universe: Universe) -> Rect:
        """Return the dots in view, without those that lie beyond the edges of a bounded grid."""
        extent = universe.topology.extent
        return self.dots.overlap(extent.shrunk(self.scale)) if extent else self.dots

    def cell_at(self, place: Place) -> Cell:
        """Return the top left cell of the glyph at this place."""
        style = self.style
        x, y = self.window.glyph_at(place, style)
        return self.x + (x * style.across << self.scale), self.y + (y * style.down << self.scale)

    def glyph_at(self, place: Place) -> Rect:
        """Return the dots of the glyph at this place."""
        x, y = self.cell_at(place)
        return Rect(x >> self.scale, y >> self.scale, self.style.across, self.style.down)

    def shows(self, area: Rect) -> bool:
        """Return whether all of these cells are in view."""
        dots = area.shrunk(self.scale)
        return self.dots.overlap(dots) == dots

    def holding(self, cell: Cell, place: Place) -> "Viewport":
        """Move the view so that this cell is at this place."""
        x, y = self.cell_at(place)
        return evolve(self, x=self.x + cell[0] - x, y=self.y + cell[1] - y)

    def panned(self, across: int, down: int) -> "Viewport":
        """Move the view by a number of dots."""
        return evolve(self, x=self.x + (across << self.scale), y=self.y + (down << self.scale))

    def zoomed(self, zoom: int, place: Place) -> "Viewport":
        """Change the zoom, and keep the cell that is at this place where it is."""
        zoom = max(0, min(zoom, self._farthest))
        return evolve(self, zoom=zoom).holding(self.cell_at(place), place)

    def centred_on(self, area: Rect) -> "Viewport":
        """Move the view so that these cells are in its middle."""
        view = area.shrunk(self.scale).resized(*self.dots.size)
        return evolve(self, x=view.x << self.scale, y=view.y << self.scale)

    def revealing(self, cell: Cell) -> "Viewport":
        """Move the view no more than it takes to show this cell."""
        dots, x, y = self.dots, cell[0] >> self.scale, cell[1] >> self.scale
        nearest = dots.nearest((x, y))
        return self.panned(x - nearest[0], y - nearest[1])

    def fitted(self, area: Rect, closest: int = 0) -> "Viewport":
        """Centre these cells, at the first zoom from `closest` on that shows them all."""
        # No window is 2^16 dots a side, so the zooms before this one need no trying.
        closest = max(closest, max(area.size).bit_length() - 16)
        zooms = range(closest, self._farthest)
        views = (evolve(self, zoom=zoom).centred_on(area) for zoom in zooms)
        return next((view for view in views if view.shows(area)), self.centred_on(area))

    def fitted_to(self, universe: Universe, closest: int = 0) -> "Viewport":
        """Fit the live cells, and show the whole of a bounded board if that fits too."""
        view = self.fitted(universe.bounds or universe.topology.board or EMPTY_RECT, closest)
        return view.on_whole_board(universe) or view

    def on_whole_board(self, universe: Universe) -> "Viewport | None":
        """Show all of a bounded board at this zoom, or return None if that cannot be done.

        At the closest zoom the board goes at the top left, and at any other it is centred.
        """
        if (board := universe.topology.board) is None:
            return None
        view = self.centred_on(board) if self.zoom else evolve(self, x=board.x, y=board.y)
        return view if view.shows(board) else None
