"""Which cells the window shows, and how closely.

A window is made of glyphs, a glyph of dots, and a dot of 2^scale cells a side.
"""

from typing import NamedTuple, Protocol

from attrs import evolve, frozen

from gol.domain.geometry import EMPTY_RECT, Cell, Rect, Size
from gol.domain.limits import COORDINATE_BITS
from gol.domain.universe import Universe

Place = tuple[int, int]
"""Where a pointer is. Only the `Window` can interpret it."""


class Style(NamedTuple):
    name: str
    across: int
    down: int
    """How many dots a glyph holds."""

    def dots_in(self, window: "Window") -> Size:
        across, down = window.glyphs(self)
        return across * self.across, down * self.down


class Window(Protocol):
    """A display's account of its own size, as a value."""

    def glyphs(self, style: Style, /) -> Size:
        """How many fit across and down."""

    def glyph_at(self, place: Place, style: Style, /) -> Cell:
        """Which one is at this place, counted from the top left."""

    @property
    def middle(self) -> Place: ...


class FixedWindow(NamedTuple):
    """For a display that shows as much as it is given."""

    size: Size

    def glyphs(self, _style: Style, /) -> Size:
        return self.size

    def glyph_at(self, place: Place, _style: Style, /) -> Cell:
        return place

    @property
    def middle(self) -> Place:
        return self.size[0] // 2, self.size[1] // 2


STYLES = EMOJI, BLOCKS, BRAILLE = (
    Style("emoji", across=1, down=1),
    Style("blocks", across=1, down=2),
    Style("braille", across=2, down=4),
)
FINEST = len(STYLES) - 1
"""The last zoom at which a dot is one cell."""
FARTHEST = FINEST + COORDINATE_BITS + 1


@frozen
class Viewport:
    window: Window
    zoom: int = 0
    x: int = 0
    y: int = 0
    """The cell at the top left."""

    @classmethod
    def framing(cls, area: Rect, zoom: int) -> "Viewport":
        """With a window just large enough for these cells."""
        view = cls(FixedWindow((0, 0)), zoom, area.x, area.y)
        style, dots = view.style, area.shrunk(view.scale)
        glyphs = -(-dots.width // style.across), -(-dots.height // style.down)
        return evolve(view, window=FixedWindow(glyphs))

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

    def dots_on(self, universe: Universe) -> Rect:
        """Return the dots in view, without those that lie beyond the edges of a bounded grid."""
        extent = universe.topology.extent
        return self.dots.overlap(extent.shrunk(self.scale)) if extent else self.dots

    def cell_at(self, place: Place) -> Cell:
        """The top left cell of the glyph at this place."""
        style = self.style
        x, y = self.window.glyph_at(place, style)
        return self.x + (x * style.across << self.scale), self.y + (y * style.down << self.scale)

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

    def fitted(self, area: Rect, closest: int = 0) -> "Viewport":
        """At the first zoom from `closest` on that shows all of these cells."""
        # No window is 2^16 dots a side, so the zooms before this one need no trying.
        closest = max(closest, max(area.size).bit_length() - 16)
        views = (evolve(self, zoom=zoom).centred_on(area) for zoom in range(closest, FARTHEST))
        return next((view for view in views if view.shows(area)), self.centred_on(area))

    def fitted_to(self, universe: Universe, closest: int = 0) -> "Viewport":
        view = self.fitted(universe.bounds or universe.topology.board or EMPTY_RECT, closest)
        return view.on_whole_board(universe) or view

    def on_whole_board(self, universe: Universe) -> "Viewport | None":
        """A bounded board at this zoom, if it fits: emoji at the top left, dots centred."""
        if (board := universe.topology.board) is None:
            return None
        view = self.centred_on(board) if self.zoom else evolve(self, x=board.x, y=board.y)
        return view if view.shows(board) else None
