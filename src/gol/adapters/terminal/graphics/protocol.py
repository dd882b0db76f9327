"""What the pixel style needs to know of a terminal's graphics, whichever protocol it has."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from functools import lru_cache

from attrs import frozen

from gol.adapters.rendering.themes import Colour, distance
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


@lru_cache(maxsize=4)
def fewer_colours(colours: tuple[Colour, ...], most: int) -> tuple[list[Colour], bytes]:
    """Return the background and the colours that differ most, and a table of each one's nearest."""
    kept = [colours[0]]
    gaps = [(distance(colour, colours[0]), 0) for colour in colours]
    while len(kept) < most:
        farthest = colours[gaps.index(max(gaps))]
        to_farthest = [(distance(colour, farthest), len(kept)) for colour in colours]
        gaps = list(map(min, gaps, to_farthest))
        kept.append(farthest)
    return kept, bytes(index for _, index in gaps).ljust(256, b"\0")
