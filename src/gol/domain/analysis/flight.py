"""The period and the move of something that repeats, and where it has flown at any time."""

from fractions import Fraction
from math import floor

from attrs import frozen

from gol.domain.geometry import Cell, Rect


@frozen
class Flight:
    """A displacement in each period, spread evenly over its generations."""

    period: int = 1
    displacement: Cell = (0, 0)

    @property
    def moves(self) -> bool:
        return any(self.displacement)

    def distance(self, generations: int) -> tuple[Fraction, Fraction]:
        dx, dy = self.displacement
        return Fraction(dx * generations, self.period), Fraction(dy * generations, self.period)

    def shift(self, generations: int) -> Cell:
        """Return the distance in whole cells, rounded down."""
        x, y = self.distance(generations)
        return floor(x), floor(y)

    def carried(self, area: Rect, generations: int) -> Rect:
        x, y = self.shift(generations)
        return Rect(area.x + x, area.y + y, *area.size)

    def back(self) -> "Flight":
        """Return the flight in the opposite direction."""
        dx, dy = self.displacement
        return Flight(self.period, (-dx, -dy))

    def shrunk(self, scale: int) -> "Flight":
        """Return the same flight in dots that are 2^scale cells a side."""
        return Flight(self.period << scale, self.displacement)


AT_REST = Flight()
