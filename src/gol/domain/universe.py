"""All that the rest of the program knows about engines: a `Universe`, and its `Topology`."""

from collections.abc import Callable, Iterable, Iterator
from typing import Literal, Protocol

from attrs import frozen

from gol.domain.geometry import Rect, Span
from gol.domain.grid import Grid
from gol.domain.rules.rule import Rule

Edges = Literal["dead", "wrap", "infinite"]
Shape = Literal["P", "T", "K", "C", "S"]
"""Dead edges, a torus, a Klein bottle, a cross-surface or a sphere."""
_ENDLESS = 2**256  # Past the limit on coordinates.

Progress = Callable[[int], None]
"""Called often during long work, with the generation reached. It may raise, to stop the work."""


def no_progress(_generation: int) -> None:
    """A `Progress` that ignores its reports."""


@frozen
class Topology:
    """Where cells can be, and how the edges are joined. The default is the infinite plane."""

    shape: Shape = "P"
    width: int = 0
    height: int = 0
    """A side of 0 is infinite."""
    sideways: bool = False
    """Whether the twist or the shift is on the left and right edges, not the top and bottom."""
    shift: int = 0

    @property
    def extent(self) -> Rect | None:
        """Where cells can be; None for anywhere."""
        if not (self.width or self.height):
            return None
        return Rect.around_origin(self.width or _ENDLESS, self.height or _ENDLESS)

    @property
    def board(self) -> Rect | None:
        """The extent, if it is finite both ways."""
        return self.extent if self.width and self.height else None

    @property
    def is_twisted(self) -> bool:
        """Whether edges are joined in any other way than straight across."""
        return self.shape not in "PT" or self.shift != 0

    @property
    def edges(self) -> Edges | Literal["other"]:
        if self.is_twisted or bool(self.width) != bool(self.height):
            return "other"
        return "infinite" if not self.width else "wrap" if self.shape == "T" else "dead"

    @property
    def suffix(self) -> str | None:
        """As Golly writes it after a rule and a colon; None for the plane."""
        if self.shape == "S":
            return f"S{self.width}"
        join = ("*" if self.shape == "K" else "") + (f"{self.shift:+}" if self.shift else "")
        across, down = ("", join) if self.sideways else (join, "")
        return f"{self.shape}{self.width}{across},{self.height}{down}" if self.extent else None


class Universe(Protocol):
    """Live cells under a rule, at one generation. Immutable: every change is a new universe."""

    @property
    def rule(self) -> Rule: ...

    @property
    def generation(self) -> int: ...

    @property
    def topology(self) -> Topology: ...

    @property
    def population(self) -> int: ...

    @property
    def bounds(self) -> Rect | None:
        """The smallest rectangle around the live cells; None if there are none."""

    def advance(self, generations: int, progress: Progress = no_progress) -> "Universe":
        """Return this universe as it is that many generations later."""

    def window(self, area: Rect, scale: int = 0) -> Grid:
        """A picture of `area`, in dots of 2^scale cells a side. A dot is on if any cell is."""

    def spans(self) -> Iterator[Span]:
        """The live cells, in reading order."""

    def paste(self, spans: Iterable[Span], alive: bool = True) -> "Universe":
        """Bring these cells to life, or kill them. Cells beyond the extent are dropped."""

    def cleared(self, generation: int = 0) -> "Universe":
        """The same kind of universe, with no live cells."""

    def has_cells_of(self, other: "Universe") -> bool:
        """Whether another state of this universe has the same cells and the same future."""


def each_generation(universe: Universe, progress: Progress) -> Iterator[Universe]:
    """This state, and each one after it."""
    while True:
        yield universe
        universe = universe.advance(1, progress)
