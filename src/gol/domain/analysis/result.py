"""These values record what a pattern turned out to be."""

from math import gcd
from typing import Literal

from attrs import field, frozen

from gol.domain.geometry import Cell, Size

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
    places: tuple[Cell, ...] = field(default=(), eq=False, repr=False, kw_only=True)
    """These are the top left corners of the first few, in reading order.

    They are not compared, so that two censuses of the same objects are equal wherever those lie.
    """


@frozen
class Measures:
    """These are the measures of an oscillator or a spaceship. One that does not apply is None."""

    heat: float | None = None
    """The heat is the mean number of cells that change in a generation."""
    mod: int | None = None
    """The pattern is back in some orientation after this many generations."""
    box: Size | None = None
    """This is the size of the rectangle around all the phases of an oscillator."""
    rotor: int | None = None
    """This many cells of an oscillator change at some time."""
    stator: int | None = None
    """This many live cells of an oscillator never change."""

    @property
    def volatility(self) -> float | None:
        """The volatility is the share of an oscillator's cells that are in its rotor."""
        if not self.rotor or self.stator is None:
            return None
        return self.rotor / (self.rotor + self.stator)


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
    measures: Measures | None = None
    """None means that the pattern has not been measured."""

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
    def parts(self) -> tuple[CensusEntry, ...]:
        """This is the census, unless that would only say again that the pattern is one object."""
        is_one_object = self.kind != "settles" and sum(entry.count for entry in self.census) == 1
        return () if is_one_object else self.census

    @property
    def has_other_objects_now(self) -> bool:
        """This is true if there are objects now, and they are not the ones in the census."""
        return bool(self.objects) and self.objects != self.census and not self.is_periodic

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
