"""Which cells a window shows, and how closely.

A window is made of glyphs, a glyph of dots, and a dot of 2^scale cells a side. Zooming out first
puts more dots in each glyph, by going through the window's styles, and then more cells in each dot.
In a terminal:

    zoom            0      1       2        3        4
    style           emoji  blocks  braille  braille  braille
    dots a glyph    1x1    1x2     2x4      2x4      2x4
    cells a dot     1      1       1        2x2      4x4

Where the terminal has graphics, braille gives way to a zoom for each whole number of pixels a cell.
"""

from collections.abc import Sequence
from functools import cached_property
from typing import Protocol

from attrs import evolve, frozen

from gol.domain.geometry import EMPTY_RECT, Cell, Rect, Size
from gol.domain.limits import COORDINATE_BITS
from gol.domain.rules.rule import Rule
from gol.domain.universes.universe import Universe

Place = tuple[int, int]
"""Where a pointer is on the display. Only the `Window` can interpret it."""

# Fitting may choose any number of pixels a cell, but zooming by steps stops only at these.
_STEP_SIDES = (1, 2, 3, 4, 6, 8, 12, 16, 24, 32, 48)
LARGEST_SIDE = _STEP_SIDES[-1]


@frozen
class Style:
    """A kind of glyph, which holds this many dots across and down."""

    name: str
    across: int = 1
    down: int = 1
    digits: int = 0
    """If not 0, a glyph shows its cell's count of neighbours, of up to this many digits."""
    pixels: int = 0
    """If not 0, a glyph is one dot in a picture, and this many pixels wide."""
    slanted: bool = False
    """Whether each row lies half a dot to the left of the one above, as hexagons do."""

    def under(self, _rule: Rule, /) -> "Style":
        """Return the style that takes this one's place for a rule."""
        return self

    def pointed_at(self, dot: Cell) -> Rect:
        """Return the dots that a pointer cannot tell apart, when it is said to be at this one."""
        return Rect(*dot, self.across, self.down)

    def dots_in(self, window: "Window") -> Size:
        across, down = window.glyphs(self)
        return across * self.across, down * self.down


TEXT_STYLES = EMOJI, BLOCKS, BRAILLE = Style("emoji"), Style("blocks", 1, 2), Style("braille", 2, 4)
"""The styles of plain text, as in a pipe. A `Window` has its own."""
PIXELS = Style("pixels", pixels=1)
"""The style to ask for, to have pixels at every zoom."""


class Window(Protocol):
    """The size of a display and the styles that it can draw, as an immutable value."""

    @property
    def styles(self) -> Sequence[Style]:
        """The style of each zoom at which a dot is one cell, from the closest on."""

    def styles_for(self, _asked: Style | None, /) -> Sequence[Style]:
        """Return the `styles` for a player who has asked for one by name."""
        return self.styles

    def counts_style(self, digits: int, /) -> Style:
        """Return the style that shows counts of neighbours with up to this many digits."""

    def glyphs(self, style: Style, /) -> Size:
        """Return how many glyphs of this style fit across and down."""

    def glyph_at(self, place: Place, style: Style, /) -> Cell:
        """Return which glyph is at this place, counted from the top left."""

    @property
    def middle(self) -> Place: ...

    def middle_in(self, _style: Style, /) -> Place:
        """Return the middle of the part of the window that this style can fill."""
        return self.middle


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
    asked: Style | None = None
    """The style that the player asked for, on which the styles of the other zooms depend."""
    rule: Rule | None = None
    """The rule in view, which may give the cells another shape."""

    @classmethod
    def in_style(cls, window: Window, asked: Style | None) -> "Viewport":
        """Return a view at the closest zoom in a style, or in the finest if the window lacks it."""
        if not asked:
            return cls(window)
        names = [style.name for style in window.styles_for(asked)]
        zoom = names.index(asked.name) if asked.name in names else len(names) - 1
        return cls(window, zoom, asked=asked)

    @property
    def styles(self) -> Sequence[Style]:
        return self.window.styles_for(self.asked)

    @property
    def middle(self) -> Place:
        return self.window.middle_in(self.style)

    @cached_property
    def style(self) -> Style:
        if self.digits and not self.zoom:
            return self.window.counts_style(self.digits)
        style = self.styles[min(self.zoom, self._finest)]
        return style.under(self.rule) if self.rule else style

    @property
    def _finest(self) -> int:
        """The last zoom at which a dot is one cell."""
        return len(self.styles) - 1

    @property
    def _farthest(self) -> int:
        return self._finest + COORDINATE_BITS + 1

    @cached_property
    def scale(self) -> int:
        """A dot is 2^scale cells a side."""
        return max(0, self.zoom - self._finest)

    @property
    def dots(self) -> Rect:
        """The area in view, counted in dots. A slanted view leaves out two of its corners."""
        return Rect(self.x >> self.scale, self.y >> self.scale, *self.style.dots_in(self.window))

    @property
    def cells(self) -> Rect:
        """The area in view, counted in cells."""
        dots, scale = self.dots, self.scale
        return Rect(dots.x << scale, dots.y << scale, dots.width << scale, dots.height << scale)

    @property
    def drawn(self) -> Rect:
        """The `dots`, and in pixels one more across and down, of which a part may show."""
        x, y, width, height = self.dots
        return Rect(x, y, width + (self.style.pixels > 1), height + (self.style.pixels > 1))

    def dots_on(self, universe: Universe) -> Rect:
        """Return the dots to draw, without those that lie beyond the edges of a bounded grid."""
        extent = universe.topology.extent
        return self.drawn.overlap(extent.shrunk(self.scale)) if extent else self.drawn

    def cell_at(self, place: Place) -> Cell:
        """Return the top left cell of the glyph at this place."""
        style = self.style
        x, y = self.window.glyph_at(place, style)
        return self.x + (x * style.across << self.scale), self.y + (y * style.down << self.scale)

    def glyph_at(self, place: Place) -> Rect:
        """Return the dots of the glyph at this place."""
        x, y = self.cell_at(place)
        return self.style.pointed_at((x >> self.scale, y >> self.scale))

    def shows(self, area: Rect) -> bool:
        """Return whether all of these cells are in view."""
        dots = area.shrunk(self.scale)
        if self.style.slanted:
            corners = (dots.x, dots.bottom - 1), (dots.right - 1, dots.y)
            return all(self.nearest(corner) == corner for corner in corners)
        return self.dots.encloses(dots)

    def nearest(self, cell: Cell) -> Cell:
        """Return the cell in view that is closest to the given one."""
        if not self.style.slanted:
            return self.cells.nearest(cell)
        # The window's edges cut the outermost hexagons, so those do not count.
        width, height = self.dots.size
        row = max(1, min(cell[1] - self.y, height - 2))
        first, last = 1 + row // 2, width - 2 - height // 2 + (row + 1) // 2
        return self.x + max(first, min(cell[0] - self.x, last)), self.y + row

    def in_window(self, window: Window) -> "Viewport":
        """Keep the style and the scale in another window or, if it lacks the style, the cells."""
        view = evolve(self, window=window)
        own = self.styles[min(self.zoom, self._finest)]
        for zoom, style in enumerate(view.styles):
            if (style.name, style.pixels) == (own.name, own.pixels):
                return evolve(view, zoom=zoom + self.scale)
        return view.fitted(self.cells)

    def holding(self, cell: Cell, place: Place) -> "Viewport":
        """Move the view so that this cell is at this place."""
        x, y = self.cell_at(place)
        return evolve(self, x=self.x + cell[0] - x, y=self.y + cell[1] - y)

    def panned(self, across: int, down: int) -> "Viewport":
        """Move the view by a number of dots."""
        return evolve(self, x=self.x + (across << self.scale), y=self.y + (down << self.scale))

    def zoomed(self, zoom: int, place: Place | None = None) -> "Viewport":
        """Change the zoom, and keep the cell at this place, or else in the middle, where it is."""
        view = evolve(self, zoom=max(0, min(zoom, self._farthest)))
        return view.holding(self.cell_at(place or self.middle), place or view.middle)

    def zoom_after(self, steps: int) -> int:
        """Return the zoom that is this many steps further out, or further in if negative."""
        zoom, styles, direction = self.zoom, self.styles, 1 if steps > 0 else -1
        for _ in range(abs(steps)):
            zoom += direction
            while 0 < zoom < len(styles) and styles[zoom].pixels not in (0, *_STEP_SIDES):
                zoom += direction
        return zoom

    def zoom_with(self, side: int) -> int:
        """Return the last zoom with at least this many pixels a cell, or else the closest."""
        return max(
            (zoom for zoom, each in enumerate(self.styles) if each.pixels >= side), default=0
        )

    def centred_on(self, area: Rect) -> "Viewport":
        """Move the view so that these cells are in its middle."""
        view = area.shrunk(self.scale).resized(*self.dots.size)
        return evolve(self, x=view.x << self.scale, y=view.y << self.scale)

    def revealing(self, cell: Cell) -> "Viewport":
        """Move the view no more than it takes to show this cell."""
        (x, y), (near_x, near_y), scale = cell, self.nearest(cell), self.scale
        return self.panned((x >> scale) - (near_x >> scale), (y >> scale) - (near_y >> scale))

    def fitted(self, area: Rect, closest: int = 0) -> "Viewport":
        """Centre these cells, at the first zoom from `closest` on that shows them all."""
        # No window is 2^16 dots a side, so the zooms before this one need no trying.
        closest = max(closest, max(area.size).bit_length() - 16)
        zooms = range(closest, self._farthest)
        views = (evolve(self, zoom=zoom).centred_on(area) for zoom in zooms)
        return next((view for view in views if view.shows(area)), self.centred_on(area))

    def fitted_to(self, universe: Universe, closest: int = 0) -> "Viewport":
        """Fit the live cells, and show the whole of a bounded board if that fits too."""
        view = evolve(self, rule=universe.rule)
        view = view.fitted(universe.bounds or universe.topology.board or EMPTY_RECT, closest)
        return view.on_whole_board(universe) or view

    def on_whole_board(self, universe: Universe) -> "Viewport | None":
        """Show all of a bounded board at this zoom, or return None if that cannot be done.

        In the closest style of text the board goes at the top left, and in any other it is centred.
        """
        if (board := universe.topology.board) is None:
            return None
        is_centred = self.zoom or self.style.pixels
        view = self.centred_on(board) if is_centred else evolve(self, x=board.x, y=board.y)
        return view if view.shows(board) else None
