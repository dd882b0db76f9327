"""The style that draws a picture by the terminal's graphics, at a whole number of pixels a dot."""

from attrs import define, evolve, field, frozen

from gol.adapters.rendering.lattice import Lattice
from gol.adapters.rendering.painter import Painter
from gol.adapters.rendering.shades import EMPTY
from gol.adapters.rendering.themes import Colour, mixed, rgb
from gol.adapters.terminal.explorer.colours import MONOCHROME, background_code
from gol.adapters.terminal.explorer.style import (
    Ages,
    Canvas,
    OnBackground,
    Picture,
    TerminalStyle,
)
from gol.adapters.terminal.graphics.protocol import Graphics, fewer_colours
from gol.application.explorer.frame import ExplorerFrame
from gol.application.viewing.viewport import Place
from gol.domain.geometry import Cell, Rect, Size, box_around
from gol.domain.rules.rule import Rule
from gol.domain.state_grid import StateGrid

_HIGHLIGHT_ON_EMPTY, _HIGHLIGHT_ON_LIVE = rgb("ffaf00"), rgb("a85400")
_MOST_CELL_COLOURS = 256 - 3  # A pixel is a byte, and those two and the grid lines need room too.
_DARKEST_GREY = 70


@frozen(kw_only=True)
class Pixels(TerminalStyle):
    graphics: Graphics
    room: Size
    """The pixels that the picture fills, unless a panel covers some."""

    @property
    def _lattice(self) -> Lattice:
        """A lattice whose first dot is at the origin, and whose other dots lie around it."""
        return Lattice((1, 1), self.pixels, self.slanted)

    @property
    def _origin(self) -> Cell:
        """The pixel of `_lattice` at the window's top left. Hexagons overhang, to leave no gaps."""
        return (self.pixels // 2, self._lattice.tip) if self.slanted else (0, 0)

    @property
    def middle(self) -> Place:
        (width, height), (across, down) = self.room, self.graphics.character
        return width // across // 2, height // down // 2

    def under(self, rule: Rule) -> "Pixels":
        return evolve(self, slanted=Lattice((1, 1), self.pixels, rule.is_hexagonal).has_hexagons)

    def glyphs(self, _columns: int, _rows: int) -> Size:
        across, down = self.room[0] // self.pixels, self.room[1] // self._lattice.row_height
        if self.slanted:
            return across + 1 + (down + 1) // 2, down + 1
        return max(1, across), max(1, down)

    def glyph_at(self, place: Place) -> Cell:
        """Return the dot in the middle of a character."""
        (column, row), (across, down), (x, y) = place, self.graphics.character, self._origin
        return self._lattice.dot_at((x + column * across + across // 2, y + row * down + down // 2))

    def pointed_at(self, dot: Cell) -> Rect:
        across, down = self.graphics.character
        return Rect(*dot, 1, 1).resized(max(1, across // self.pixels), max(1, down // self.pixels))

    def draw(self, frame: ExplorerFrame, canvas: Canvas) -> Picture:
        window, colouring, ages = canvas
        colouring = colouring.at_scale(frame.viewport.scale)
        painter = colouring.painter
        if colouring.theme.is_classic:  # It shows no ages, and they are slow to work out.
            ages = Ages()
        shades = ages.shade(frame, colouring.shading)
        colours, indices = _cell_colours(painter)
        dots = StateGrid(*shades.area.size, shades.data.translate(indices))
        # The fewer the colours, the faster a picture is sent, so these are added only for use.
        colours, faint = list(colours), len(colours)
        has_surround = shades.area != frame.viewport.drawn
        if frame.highlights or has_surround or self._lattice.has_lines:
            colours.append(_faint_colour(painter))
        if frame.highlights:
            colours += [_HIGHLIGHT_ON_EMPTY, _HIGHLIGHT_ON_LIVE]
            dots = _with_highlights(dots, frame, faint)
        if has_surround:
            dots = _with_surround(dots, frame, faint)
        if colouring.palette is MONOCHROME:
            colours = _greys(colours, faint)
        lattice = evolve(self._lattice, dots=(dots.width, dots.height))
        (left, _), (x, y) = lattice.corner((0, 0)), self._origin
        across, down = self.graphics.character
        area = Rect(left + x, y, self.room[0], min(self.room[1], window.height * down))
        picture = PixelPicture(dots, colours, faint, lattice, area, self.graphics, window.height)
        if colouring.palette is MONOCHROME:
            return picture
        # Where the terminal allows less than a window of pixels, the view's edge has to show.
        is_cut = area.width < window.width * across or area.height < (window.height - 1) * down
        around = _faint_colour(painter) if is_cut else colours[EMPTY]
        return OnBackground(picture, window, background_code(around, true_colour=True))


@define
class PixelPicture:
    """The colour of each dot. The dots become pixels only if the picture has to be sent."""

    dots: StateGrid
    colours: list[Colour]
    line: int
    """The index of the colour of grid lines."""
    lattice: Lattice
    area: Rect
    """The pixels of the lattice that are in view."""
    graphics: Graphics
    bottom: int
    number: int = field(default=0, eq=False)
    """How many pictures were sent before this one, since the screen was cleared."""

    @property
    def layout(self) -> object:
        return self.area.size

    def render(self, before: object) -> str:
        if isinstance(before, PixelPicture):
            self.number = before.number + 1
        if not (self.area.width and self.area.height):
            return ""
        pixels = self.lattice.pixels(self.dots, self.line, self.area)
        return self.graphics.show(pixels, self.colours, self.number)


def _cell_colours(painter: Painter) -> tuple[list[Colour], bytes]:
    """Return the colours of the cells, and the index among them of each shade."""
    if len(painter.colours) <= _MOST_CELL_COLOURS:
        return painter.colours, painter.indices
    colours, nearest = fewer_colours(tuple(painter.colours), _MOST_CELL_COLOURS)
    return colours, painter.indices.translate(nearest)


def _faint_colour(painter: Painter) -> Colour:
    """Return the colour of grid lines and of all that is off the board."""
    return mixed(painter.colours[EMPTY], painter.line_colour, 0.5)


def _with_highlights(dots: StateGrid, frame: ExplorerFrame, faint: int) -> StateGrid:
    """Show the cursor, a selection's edge or a stamp, in the two colours that follow `faint`."""
    data, width, states = bytearray(dots.data), dots.width, frame.states.data
    if frame.stamp_has_states:
        # These cells keep the colours of their states, so the stamp is told by its background.
        box = box_around(frame.highlights)
        for y in range(box.y, box.bottom):
            row = slice(y * width + box.x, y * width + box.right)
            data[row] = data[row].replace(bytes([EMPTY]), bytes([faint]))
    else:
        for x, y in frame.highlights:
            is_on_live = states[y * width + x] and not frame.stamping
            data[y * width + x] = faint + (2 if is_on_live else 1)
    return evolve(dots, data=bytes(data))


def _with_surround(dots: StateGrid, frame: ExplorerFrame, faint: int) -> StateGrid:
    """Extend the dots of a bounded board to the whole view, in a faint colour."""
    (left, top), view = frame.corner, frame.viewport.drawn
    # Cropping pads with 0, so the two indices change places meanwhile.
    swap = bytes.maketrans(bytes([0, faint]), bytes([faint, 0]))
    padded = evolve(dots, data=dots.data.translate(swap)).cropped(Rect(-left, -top, *view.size))
    return evolve(padded, data=padded.data.translate(swap))


def _greys(colours: list[Colour], shades: int) -> list[Colour]:
    """Return greys on black for NO_COLOR. The first `shades` colours are those of the cells."""
    lights = [2 * red + 5 * green + blue for red, green, blue in colours]
    brightest, span = max([1, *lights[1:shades]]), 255 - _DARKEST_GREY
    cells = [_DARKEST_GREY + span * light // brightest for light in lights[1:shades]]
    lines_and_highlights = [40, 120, 190][: len(colours) - shades]
    return [(level,) * 3 for level in (0, *cells, *lines_and_highlights)]
