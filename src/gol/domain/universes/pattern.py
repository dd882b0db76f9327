"""The `Pattern` that a pattern file holds."""

from collections.abc import Iterator
from typing import Literal

from attrs import evolve, field, frozen

from gol.domain.geometry import Cell, Rect, cells_of
from gol.domain.soup import Soup
from gol.domain.topology import Edges
from gol.domain.universes.universe import Universe

_RECIPE = ("A soup: --", "A soup: gol.soup(")  # How the comment in a saved soup may begin.


@frozen
class Origin:
    """The file that a pattern was read from, and what writing over that file would lose."""

    file_id: tuple[int, ...] | None = None
    losses: tuple[str, ...] = ()
    """What the file holds and the pattern does not, such as "a second pattern"."""
    had_marks: bool = False
    had_generation: bool = False
    had_position: bool = False


@frozen(eq=False)
class Pattern:
    """Live cells at one generation, with their name and notes. Immutable."""

    universe: Universe = field(repr=False)
    name: str | None = None
    author: str | None = None
    comments: tuple[str, ...] = ()
    soup: Soup | None = field(default=None, repr=False)
    """The random soup that the pattern began as, if it did."""
    rule_sections: tuple[str, ...] = field(default=(), repr=False)
    """The text of each `@RULE` in its file, used or not, which a save carries along."""
    origins: frozenset[Origin] = field(default=frozenset(), repr=False)
    """One for each text that its cells came from."""

    @property
    def rule(self) -> str:
        """The rule's spelling, such as `B3/S23`."""
        return str(self.universe.rule)

    @property
    def states(self) -> int:
        """The number of the rule's states, which are numbered from 0."""
        return self.universe.rule.states

    @property
    def edges(self) -> Edges | Literal["other"]:
        """One of "dead", "wrap" or "infinite", or "other" for any other kind of grid."""
        return self.universe.topology.edges

    @property
    def grid(self) -> str | None:
        """The grid as Golly spells it, such as `T64,48`, or None on the infinite plane."""
        return self.universe.topology.suffix

    @property
    def generation(self) -> int:
        return self.universe.generation

    @property
    def population(self) -> int:
        """The number of live cells."""
        return self.universe.population

    @property
    def bounds(self) -> Rect | None:
        """The smallest rectangle around the live cells, or None if there are none.

        The rectangle has `x`, `y`, `width` and `height`.
        """
        return self.universe.bounds

    def cells(self) -> Iterator[Cell]:
        """Yield each live cell as `(x, y)`, in reading order. x grows rightward, y downward."""
        return cells_of(self.universe.spans())

    def advance(self, generations: int = 1) -> "Pattern":
        """Return this pattern as it is that many generations later."""
        return evolve(self, universe=self.universe.advance(generations))


def without_recipe(pattern: Pattern) -> Pattern:
    """Return a pattern that no longer claims to be a seed's soup, even in its file's comments."""
    comments = tuple(line for line in pattern.comments if not line.startswith(_RECIPE))
    return evolve(pattern, soup=None, comments=comments)
