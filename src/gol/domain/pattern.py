"""Patterns as people exchange them: a universe with its notes, and a quadtree as plain data."""

from collections.abc import Iterator, Sequence
from operator import index
from typing import Literal, NamedTuple

from attrs import evolve, field, frozen

from gol.domain.geometry import Cell, Rect, cells_of
from gol.domain.grid import Grid
from gol.domain.soup import Soup
from gol.domain.universe import Edges, Universe


@frozen(eq=False)
class Pattern:
    """Live cells at one generation, with what their file said of them. Immutable."""

    universe: Universe = field(repr=False)
    name: str | None = None
    author: str | None = None
    comments: tuple[str, ...] = ()
    soup: Soup | None = field(default=None, repr=False)

    @property
    def rule(self) -> str:
        """As in `B3/S23`."""
        return str(self.universe.rule)

    @property
    def edges(self) -> Edges | Literal["other"]:
        return self.universe.topology.edges

    @property
    def grid(self) -> str | None:
        """As in `T64,48`; None for the infinite plane."""
        return self.universe.topology.suffix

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


class Branch(NamedTuple):
    """A square 2^level cells a side. Its quarters are numbers of earlier nodes, or 0 if empty."""

    level: int
    quarters: tuple[int, ...]


@frozen
class NodeList:
    """Squares numbered from 1, with the root last, as in a Macrocell file.

    The top left of the root's south-east quarter is (0, 1).
    """

    nodes: Sequence[Grid | Branch]


def level_of(node: Grid | Branch) -> int:
    return node.level if isinstance(node, Branch) else node.width.bit_length() - 1
