"""What a pattern turned out to be."""

from __future__ import annotations

from math import gcd
from typing import TYPE_CHECKING, Literal

from attrs import field, frozen

from gol.domain.geometry import Cell, Size
from gol.domain.rules.life_like import CONWAY
from gol.domain.rules.rule import Rule

if TYPE_CHECKING:  # The game starts without the analysis.
    from gol.domain.analysis.flight import Flight

Kind = Literal["dies", "still life", "oscillator", "spaceship", "settles", "grows", "unknown"]


def periodic_kind(period: int, moves: bool) -> Kind:
    if moves:
        return "spaceship"
    return "oscillator" if period > 1 else "still life"


@frozen
class CensusEntry:
    """The count of one kind of object."""

    apgcode: str
    name: str | None
    count: int
    places: tuple[Cell, ...] = field(default=(), eq=False, repr=False, kw_only=True)
    """The top left corners of the first few, in reading order.

    They are not compared, so that two censuses of the same objects are equal wherever those lie.
    """


@frozen
class Measures:
    """The measures of an oscillator or a spaceship. One that does not apply is None."""

    heat: float | None = None
    """The mean number of cells that change in a generation."""
    mod: int | None = None
    """The generations until the pattern is back in some orientation."""
    box: Size | None = None
    """The size of the rectangle around all the phases of an oscillator."""
    rotor: int | None = None
    """The number of an oscillator's cells that change at some time."""
    stator: int | None = None
    """The number of an oscillator's live cells that never change."""

    @property
    def volatility(self) -> float | None:
        """The share of an oscillator's cells that are in its rotor."""
        if not self.rotor or self.stator is None:
            return None
        return self.rotor / (self.rotor + self.stator)


@frozen
class Growth:
    """A kind of linear growth."""

    code: str
    """Catagolue's `yl` code."""
    name: str | None
    period: int
    """The period of the population."""
    flight: Flight | None
    """The period and the step of the gun or the puffer itself, if they were found."""


@frozen
class Identification:
    """All that was learnt by watching a pattern."""

    kind: Kind
    populations: tuple[int, ...]
    """One for each generation that was watched, from the first on."""
    period: int | None = None
    displacement: Cell | None = None
    apgcode: str | None = None
    name: str | None = None
    settled_at: int | None = None
    """The first generation watched at which the pattern was dead or settled."""
    gain: int | None = None
    """The cells that a growing pattern gains in each period."""
    growth: Growth | None = None
    growing_parts: tuple[Growth, ...] = ()
    """The guns and puffers, if there are several."""
    most_cells: int | None = None
    """The limit on the population, if watching stopped early because the pattern passed it."""
    too_slow: bool = False
    """Whether watching stopped early, at the limit on its work."""
    crosses_twist: bool = False
    """Whether cells reach a twisted or shifted edge, which leaves no apgcode or census."""
    census: tuple[CensusEntry, ...] = ()
    """The objects that the pattern ends up as, the commonest first."""
    fires: tuple[CensusEntry, ...] = ()
    """The ships that a gun fires in one period."""
    objects: tuple[CensusEntry, ...] | None = None
    """The objects that stand clear of other cells now, or None if they were not looked for."""
    measures: Measures | None = None
    rule: Rule = CONWAY
    """The rule under which the apgcodes spell these objects."""

    @property
    def is_periodic(self) -> bool:
        """Whether the pattern comes back to its first shape, in any place."""
        return self.displacement is not None

    @property
    def was_already_settled(self) -> bool:
        """Whether the pattern was dead or settled from the first generation watched.

        It may have been so for long before `settled_at`. The populations end at that generation.
        """
        return self.settled_at is not None and len(self.populations) == 1

    @property
    def parts(self) -> tuple[CensusEntry, ...]:
        """The census, unless that would only say again that the pattern is one object."""
        is_one_object = self.kind != "settles" and sum(entry.count for entry in self.census) == 1
        return () if is_one_object else self.census

    @property
    def has_other_objects_now(self) -> bool:
        """Whether there are objects now that differ from those of the census."""
        return bool(self.objects) and self.objects != self.census and not self.is_periodic

    @property
    def speed(self) -> str | None:
        """The speed of a spaceship or a puffer, or of puffers that all have the same."""
        if not self.growth:
            return _speed(self.period, self.displacement)
        flights = (part.flight for part in self.growing_parts or [self.growth])
        speeds = {_speed(each.period, each.displacement) if each else None for each in flights}
        return speeds.pop() if len(speeds) == 1 else None


def _speed(period: int | None, displacement: Cell | None) -> str | None:
    """Write a speed, like `c/4 diagonal`, `2c/7 orthogonal` or `(2,1)c/6 oblique`."""
    if not (period and displacement and any(displacement)):
        return None
    short, long = sorted(map(abs, displacement))
    if 0 < short < long:
        return f"({long},{short})c/{period} oblique"
    common = gcd(long, period)
    cells, generations = long // common, period // common
    numerator = f"{cells}c" if cells > 1 else "c"
    denominator = f"/{generations}" if generations > 1 else ""
    direction = "diagonal" if short else "orthogonal"
    return f"{numerator}{denominator} {direction}"
