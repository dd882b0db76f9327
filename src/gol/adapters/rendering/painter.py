"""The colours of a picture's dots, which are the same in every format and in the terminal."""

from gol.adapters.rendering.shades import EMPTY, Shades, shading_for
from gol.adapters.rendering.themes import Colour, Theme, distance, mixed, rgb
from gol.application.viewing.fixed_view import ViewFrame
from gol.domain.geometry import Cell, Rect
from gol.domain.rules.rule import Rule
from gol.domain.state_grid import StateGrid

WHITE, DARK = "ffffff", "15131c"
_LINE_STRENGTH = 0.25  # A grid line is this far from the background, toward its opposite.
_TOO_PALE = 3 * 48**2  # A colour that is nearer to white than this is lost on paper.


class Painter:
    """Colours for frames that come in order, since a theme colours a dot by its past.

    The `paper` is the background, unless the theme or the rule has its own. A dot is 2^scale
    cells a side.
    """

    def __init__(self, rule: Rule, theme: Theme, paper: str | None = None, scale: int = 0) -> None:
        self._shading = shading_for(rule, theme, scale)
        self.values, self.value_count = self._shading.values, self._shading.value_count
        self._shades: Shades | None = None
        background = rgb(theme.background or paper or _paper_for(theme))
        by_shade = [colour or background for colour in self._shading.colours(background)]
        self.colours = list(dict.fromkeys(by_shade))
        """Each colour once, beginning with the background."""
        self.indices = bytes(map(self.colours.index, by_shade))
        """The index in `colours` of each shade."""

    @property
    def line_colour(self) -> Colour:
        return line_colour_on(self.colours[EMPTY])

    def paint(self, frame: ViewFrame, corner: Cell = (0, 0)) -> StateGrid:
        """Return a grid that holds, for each dot of the frame, the index of its colour.

        A view that moves gives its `corner`, in dots, so that ages and trails stay in place.
        """
        area = Rect(*corner, frame.grid.width, frame.grid.height)
        self._shades = self._shading.shades(
            self.values(frame), area, self._shades, has_stepped=True, look_up=frame.raster.look_up
        )
        return StateGrid(*area.size, self._shades.data.translate(self.indices))

    def next_shades(self) -> bytes:
        """Return a table of the shade that a dot gets, at `256 * value + its shade before`."""
        return self._shading.next_shades(has_stepped=True)


def line_colour_on(background: Colour) -> Colour:
    """Return a colour that shows faintly on this background."""
    opposite = max(rgb(WHITE), rgb(DARK), key=lambda colour: distance(colour, background))
    return mixed(background, opposite, _LINE_STRENGTH)


def css(colour: Colour) -> str:
    """Spell a colour as SVG and web pages do."""
    return f"#{bytes(colour).hex()}"


def _paper_for(theme: Theme) -> str:
    """Return white, which prints best, unless the theme's live cells would be lost on it."""
    is_pale = any(distance(rgb(live), rgb(WHITE)) < _TOO_PALE for live in theme.live.values())
    return DARK if is_pale else WHITE
