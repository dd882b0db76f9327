"""These values record what a pattern turned out to be."""

from math import gcd
from typing import Literal

from attrs import frozen

from gol.domain.geometry import Cell

Kind = Literal["dies", "still life", "oscillator", "spaceship", "settles", "grows", "unknown"]


def periodic_kind(period: int, moves: bool) -> Kind:
    """Return the kind of a pattern that comes back to its first shape."""
    if moves:
        return "spaceship"
    return "oscillator" if period > 1 else "still life"


@frozen
class CensusEntry:
    """A `CensusEntry` says how many objects there are of one kind."""

    apgcode: str
    name: str | None
    count: int


@frozen
class Identification:
    """An `Identification` holds all that was learnt by watching a pattern."""

    kind: Kind
    populations: tuple[int, ...]
    """These are the populations of the generations that were watched, from the first on."""
    period: int | None = None
    displacement: Cell | None = None
    apgcode: str | None = None
    name: str | None = None
    settled_at: int | None = None
    """This is the first generation watched at which the pattern was dead or settled."""
    growth: int | None = None
    """A pattern that grows gains this many cells in each period."""
    too_large: bool = False
    """This is true if watching stopped early because the pattern had too many cells."""
    crosses_twist: bool = False
    """This is true if cells reach a twisted or shifted edge. Then there is no apgcode or census."""
    census: tuple[CensusEntry, ...] = ()
    """The census counts the objects that the pattern ends up as, with the commonest first."""
    fires: tuple[CensusEntry, ...] = ()
    """If the pattern is a gun, these are the ships that it fires in one period."""
    objects: tuple[CensusEntry, ...] | None = None
    """These objects stand clear of other cells now. None means that they were not looked for."""

    @property
    def is_periodic(self) -> bool:
        """A pattern is periodic if it comes back to its first shape, in any place."""
        return self.displacement is not None

    @property
    def was_already_settled(self) -> bool:
        """This is true if the pattern was dead or settled from the first generation watched.

        It may have been so for long before `settled_at`. The populations end at that generation.
        """
        return self.settled_at is not None and len(self.populations) == 1

    @property
    def speed(self) -> str | None:
        """A spaceship's speed reads `c/4 diagonal`, `2c/7 orthogonal` or `(2,1)c/6 oblique`."""
        if not (self.period and self.displacement and any(self.displacement)):
            return None
        short, long = sorted(map(abs, self.displacement))
        if 0 < short < long:
            return f"({long},{short})c/{self.period} oblique"
        common = gcd(long, self.period)
        cells, generations = long // common, self.period // common
        numerator = f"{cells}c" if cells > 1 else "c"
        denominator = f"/{generations}" if generations > 1 else ""
        direction = "diagonal" if short else "orthogonal"
        return f"{numerator}{denominator} {direction}"
