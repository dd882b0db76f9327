"""What the pixel style needs to know of a terminal's graphics, whichever protocol it has."""

from abc import ABC, abstractmethod
from collections.abc import Sequence

from attrs import frozen

from gol.adapters.rendering.themes import Colour
from gol.adapters.terminal import ansi
from gol.domain.geometry import Size
from gol.domain.state_grid import StateGrid


@frozen
class Graphics(ABC):
    character: Size
    """The pixels across and down one character."""
    largest: Size
    """The most pixels across and down that one picture may have."""

    @abstractmethod
    def show(self, pixels: StateGrid, colours: Sequence[Colour], number: int) -> str:
        """Return the text that draws a picture at the window's top left, in place of the last.

        Each pixel is an index into the colours. Pictures are numbered in the order shown.
        """

    @abstractmethod
    def erase(self) -> str:
        """Return the text that removes whatever picture clearing the screen would leave."""

    def abort(self) -> str:
        """Return the text that ends a picture of which only a part may have been sent."""
        return ansi.STRING_END
