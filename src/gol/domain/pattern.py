"""A universe with a name on it."""

from collections.abc import Iterator
from operator import index

from attrs import evolve, field, frozen

from gol.domain.geometry import Cell, Rect, cells_of
from gol.domain.universe import Edges, Universe


@frozen(eq=False)
class Pattern:
    """Live cells at one generation, with what their file said of them. Immutable."""

    universe: Universe = field(repr=False)
    name: str | None = None
    author: str | None = None
    comments: tuple[str, ...] = ()

    @property
    def rule(self) -> str:
        """As in `B3/S23`."""
        return str(self.universe.rule)

    @property
    def edges(self) -> Edges:
        return self.universe.edges

    @property
    def generation(self) -> int:
        return self.universe.generation

    @property
    def population(self) -> int:
        return self.universe.population

    @property
    def bounds(self) -> Rect | None:
        """`x`, `y`, `width` and `height` of the live cells; None if there are none."""
        return self.universe.bounds

    def cells(self) -> Iterator[Cell]:
        """Each live cell as `(x, y)`, in reading order. x grows to the right, and y downward."""
        return cells_of(self.universe.spans())

    def advance(self, generations: int = 1) -> "Pattern":
        """This pattern, that many generations later."""
        return evolve(self, universe=self.universe.advance(index(generations)))
