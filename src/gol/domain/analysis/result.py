"""What a pattern turned out to be."""

from math import gcd
from typing import Literal

from attrs import frozen

from gol.domain.geometry import Cell

Kind = Literal["dies", "still life", "oscillator", "spaceship", "settles", "grows", "unknown"]


@frozen
class CensusEntry:
    apgcode: str
    name: str | None
    count: int


@frozen
class Identification:
    kind: Kind
    populations: tuple[int, ...]
    """At each generation that was looked at."""
    period: int | None = None
    displacement: Cell | None = None
    apgcode: str | None = None
    name: str | None = None
    settled_at: int | None = None
    growth: int | None = None
    """Cells gained each period."""
    too_large: bool = False
    """Whether it was given up on for its size, before time ran out."""
    crosses_twist: bool = False
    """Whether cells reach a twisted or shifted edge, so that it has no apgcode and no census."""
    census: tuple[CensusEntry, ...] = ()
    """What it consists of in the end, commonest first."""
    fires: tuple[CensusEntry, ...] = ()
    """For a gun, the ships of one period."""
    objects: tuple[CensusEntry, ...] | None = None
    """Those that stand clear of other cells now; None if there are too many cells to look."""

    @property
    def is_periodic(self) -> bool:
        return self.displacement is not None

    @property
    def speed(self) -> str | None:
        """A speed is like `c/4 diagonal`, `2c/7 orthogonal` or `(2,1)c/6 oblique`."""
        if not (self.period and self.displacement and any(self.displacement)):
            return None
        short, long = sorted(map(abs, self.displacement))
        if 0 < short < long:
            return f"({long},{short})c/{self.period} oblique"
        cells, generations = (number // gcd(long, self.period) for number in (long, self.period))
        fraction = f"{cells if cells > 1 else ''}c{f'/{generations}' if generations > 1 else ''}"
        return f"{fraction} {'diagonal' if short else 'orthogonal'}"
