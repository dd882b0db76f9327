"""The colours of a recording's dots, which are the same in every format."""

from gol.adapters.rendering.shades import EMPTY, Shades, Shading
from gol.adapters.rendering.themes import Colour, Theme, distance, mixed, rgb
from gol.application.viewing.fixed_view import ViewFrame
from gol.domain.geometry import Rect
from gol.domain.rules.rule import Rule
from gol.domain.state_grid import StateGrid

WHITE, DARK = "ffffff", "15131c"
_LINE_STRENGTH = 0.25  # A grid line is this far from the background, toward its opposite.
_TOO_PALE = 3 * 48**2  # A colour that is nearer to white than this is lost on paper.
_BYTES = range(256)


class Painter:
    """Colours for frames that come in order, since a theme colours a dot by its past.

    The `paper` is the background, unless the theme or the rule has its own.
    """

    def __init__(self, rule: Rule, theme: Theme, paper: str | None = None) -> None:
        self._states = rule.states
        self._shading = Shading(rule, theme)
        self._shades: Shades | None = None
        background = rgb(theme.background or paper or _paper_for(theme))
        by_shade = [colour or background for colour in self._shading.colours()]
        self.colours = list(dict.fromkeys(by_shade))
        """Each colour once, beginning with the background."""
        self.indices = bytes(map(self.colours.index, by_shade))
        """The index in `colours` of each shade."""

    @property
    def line_colour(self) -> Colour:
        return line_colour_on(self.colours[EMPTY])

    def paint(self, frame: ViewFrame) -> StateGrid:
        """Return a grid that holds, for each dot of the frame, the index of its colour."""
        area = Rect(0, 0, frame.grid.width, frame.grid.height)
        self._shades = self._shading.shades(frame.states, area, self._shades, has_stepped=True)
        return StateGrid(*area.size, self._shades.data.translate(self.indices))

    def next_shades(self) -> bytes:
        """Return a table of the shade that a dot gets, at `256 * state + its shade before`.

        The table is made by shading a picture that has each of those cases once.
        """
        area = Rect(0, 0, len(_BYTES), self._states)
        states = StateGrid.from_rows([state] * area.width for state in range(area.height))
        before = Shades(bytes(_BYTES) * area.height, area)
        return self._shading.shades(states, area, before, has_stepped=True).data


def line_colour_on(background: Colour) -> Colour:
    """Return a colour that shows faintly on this background."""
    opposite = max(WHITE, DARK, key=lambda colour: distance(rgb(colour), background))
    return mixed(bytes(background).hex(), opposite, _LINE_STRENGTH)


def css(colour: Colour) -> str:
    """Spell a colour as SVG and web pages do."""
    return f"#{bytes(colour).hex()}"


def _paper_for(theme: Theme) -> str:
    """Return white, which prints best, unless the theme's live cells would be lost on it."""
    is_pale = any(distance(rgb(live), rgb(WHITE)) < _TOO_PALE for live in theme.live.values())
    return DARK if is_pale else WHITE
