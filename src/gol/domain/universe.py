"""The one obj that the rest of the program knows about engines."""

from collections.abc import Callable, Iterable, Iterator
from math import inf
from typing import Literal, Protocol

from gol.domain.geometry import Rect, Span
from gol.domain.grid import Grid
from gol.domain.rules import Rule

Edges = Literal["dead", "wrap", "infinite"]

Progress = Callable[[int], None]
"""Called often during long work, with the generation reached. It may raise, to stop the work."""


def no_progress(_generation: int) -> None:
    """A `Progress` that ignores its reports."""


class Universe(Protocol):
    """Live cells under a rule, at one generation. Immutable: every change is a new universe."""

    @property
    def rule(self) -> Rule: ...

    @property
    def generation(self) -> int: ...

    @property
    def edges(self) -> Edges: ...

    @property
    def extent(self) -> Rect | None:
        """Where cells can be; None for anywhere."""

    @property
    def population(self) -> int: ...

    @property
    def bounds(self) -> Rect | None:
        """The smallest rectangle around the live cells; None if there are none."""

    def advance(
        self, generations: int, progress: Progress = no_progress, per_second: float = inf
    ) -> "Universe":
        """`per_second` is how many generations the caller needs each second. It changes only
        which engine does the work."""

    def window(self, area: Rect, scale: int = 0) -> Grid:
        """A picture of `area`, in dots of 2^scale cells a side. A dot is on if any cell is."""

    def spans(self) -> Iterator[Span]:
        """The live cells, in reading order."""

    def paste(self, spans: Iterable[Span], alive: bool = True) -> "Universe":
        """Bring these cells to life, or kill them. Cells beyond the extent are dropped."""

    def cleared(self, generation: int = 0) -> "Universe":
        """The same kind of universe, with no live cells."""

    def has_cells_of(self, other: "Universe") -> bool:
        """Whether another state of this universe has just the same live cells."""


def each_generation(universe: Universe, progress: Progress) -> Iterator[Universe]:
    """This state, and each one after it."""
    while True:
        yield universe
        universe = universe.advance(1, progress)
