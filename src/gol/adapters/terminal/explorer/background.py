"""The classic theme's pictures have no background of their own, so this module adds one."""

from typing import NamedTuple, Protocol

from gol.adapters.terminal import ansi
from gol.domain.geometry import Rect


class Picture(Protocol):
    @property
    def layout(self) -> object:
        """A picture can be drawn as changes to another only if their layouts are equal."""

    def render(self, before: object) -> str:
        """Return the text that draws the picture over `before`, or over a blank screen if None."""


class OnBackground(NamedTuple):
    """This picture is another picture, drawn on a window that is filled with one colour."""

    picture: Picture
    window: Rect
    background: str
    """This escape sequence sets the colour."""

    @property
    def layout(self) -> object:
        return self.picture.layout, self.window, self.background

    def render(self, before: object) -> str:
        if isinstance(before, OnBackground):
            text = self.picture.render(before.picture)
        else:
            text = ansi.blank(self.window.width, self.window.height) + self.picture.render(None)
        # Wherever the picture goes back to plain text, the background has to be set again.
        return ansi.styled(self.background, text.replace(ansi.PLAIN, ansi.PLAIN + self.background))
