"""The base of the terminal's styles, the canvas that they draw on, and the picture they return."""

from abc import ABC, abstractmethod
from functools import cached_property
from typing import NamedTuple, Protocol

from attrs import frozen

from gol.adapters.rendering.glyphs import Glyph, Glyphs
from gol.adapters.rendering.painter import DARK, Painter
from gol.adapters.rendering.shades import Shades, Shading, shading_for
from gol.adapters.rendering.state_glyphs import state_glyphs
from gol.adapters.rendering.themes import Theme, rgb
from gol.adapters.terminal import ansi
from gol.adapters.terminal.explorer.colours import (
    MONOCHROME,
    Palette,
    ThemeCodes,
    background_code,
    monochrome_codes,
    theme_codes,
)
from gol.application.explorer.frame import ExplorerFrame
from gol.application.viewing.viewport import Place, Style
from gol.domain.geometry import Cell, Rect, Size
from gol.domain.rules.rule import Rule

# Keys that were typed ahead can make several steps in one frame. More than this many is a jump.
_MOST_SKIPPED_STEPS = 8

Ink = tuple[str | None, str, str]
"""A glyph's foreground code (None if any will do), its background code and its text."""


class Picture(Protocol):
    """The cells as they should be on the screen. Equal pictures are not drawn again."""

    @property
    def layout(self) -> object:
        """A picture can be drawn as changes to another only if their layouts are equal."""

    @property
    def bottom(self) -> int:
        """The first row below the picture, where the status line may go."""

    def render(self, before: object) -> str:
        """Return the text that draws the picture over `before`, or over a blank screen if None."""


class Colouring:
    """How one rule looks in one theme on this terminal. Each part is worked out on first use."""

    def __init__(
        self,
        rule: Rule,
        theme: Theme,
        glyphs: Glyphs,
        palette: Palette,
        true_colour: bool,
        scale: int = 0,
    ) -> None:
        self.scale = scale
        self.rule, self.theme, self._glyphs = rule, theme, glyphs
        self.palette, self.true_colour = palette, true_colour
        self.inks: dict[Style, dict[int, Ink]] = {}

    def at_scale(self, scale: int) -> "Colouring":
        """Return the colouring for dots of 2^scale cells a side. It is the same for all above 0."""
        return self._zoomed_out if scale and not self.scale else self

    @cached_property
    def _zoomed_out(self) -> "Colouring":
        return Colouring(self.rule, self.theme, self._glyphs, self.palette, self.true_colour, 1)

    @cached_property
    def shading(self) -> Shading:
        return shading_for(self.rule, self.theme, self.scale)

    @cached_property
    def codes(self) -> ThemeCodes:
        if self.palette is MONOCHROME:
            return monochrome_codes()
        return theme_codes(self.theme, self.rule, self.true_colour, self.scale)

    @cached_property
    def painter(self) -> Painter:
        """The colours of pixels. They hide the terminal's background, so they need their own."""
        return Painter(self.rule, self.theme, DARK, self.scale)

    @cached_property
    def emoji(self) -> list[Glyph]:
        return state_glyphs(self.rule, self._glyphs)


class Ages:
    """The shades of the last frame. They survive a pan or an edit, but not a rewind or a jump."""

    def __init__(self) -> None:
        self._before: Shades | None = None
        self._now: Shades | None = None
        self._generation = 0
        self._meaning: object = None

    def next_frame(self) -> None:
        """Begin a frame. If the last one was not shaded, the ages start again."""
        self._before, self._now = self._now, None

    def shade(self, frame: ExplorerFrame, shading: Shading) -> Shades:
        view = frame.viewport
        dots, (left, top) = view.dots, frame.corner
        area = Rect(dots.x + left, dots.y + top, frame.grid.width, frame.grid.height)
        elapsed = frame.generation - self._generation
        meaning = view.scale, frame.rule.states, shading.has_ages
        follows_on = 0 <= elapsed <= _MOST_SKIPPED_STEPS * frame.pace.stride
        before = self._before if follows_on and meaning == self._meaning else None
        self._now = shading.shades(
            shading.values(frame), area, before, elapsed > 0, frame.raster.look_up
        )
        self._generation, self._meaning = frame.generation, meaning
        return self._now


class Canvas(NamedTuple):
    window: Rect
    """The columns and rows that the picture may fill. A panel may cover the rest of the view."""
    colouring: Colouring
    ages: Ages

    def on_background(self, picture: Picture) -> Picture:
        """Put the theme's background, if it has one, behind a picture that sets none."""
        theme, true_colour = self.colouring.theme, self.colouring.true_colour
        if not theme.background:
            return picture
        code = background_code(rgb(theme.background), true_colour)
        return OnBackground(picture, self.window, code)


@frozen
class TerminalStyle(Style, ABC):
    """A style that draws in a terminal. One whose glyphs are not text overrides their measures."""

    @property
    def columns(self) -> int:
        """The width of a glyph."""
        return 1

    def glyphs(self, columns: int, rows: int) -> Size:
        """Return how many glyphs fit across and down this much of the terminal."""
        return columns // self.columns, rows

    def glyph_at(self, place: Place) -> Cell:
        column, row = place
        return column // self.columns, row

    @abstractmethod
    def draw(self, frame: ExplorerFrame, canvas: Canvas) -> Picture: ...


class OnBackground(NamedTuple):
    """Another picture, drawn on a window that is filled with one colour."""

    picture: Picture
    window: Rect
    background: str
    """The escape sequence that sets the colour."""

    @property
    def layout(self) -> object:
        return self.picture.layout, self.window, self.background

    @property
    def bottom(self) -> int:
        return self.window.height

    def render(self, before: object) -> str:
        if isinstance(before, OnBackground):
            text = self.picture.render(before.picture)
        else:
            text = ansi.blank(self.window.width, self.window.height) + self.picture.render(None)
        # Wherever the picture goes back to plain text, the background has to be set again.
        return ansi.styled(self.background, text.replace(ansi.PLAIN, ansi.PLAIN + self.background))
