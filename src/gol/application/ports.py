"""The simple game's three ports, and the `Frame` that it shows."""

from typing import Protocol

from attrs import frozen

from gol.domain.grid import Grid
from gol.domain.soup import Soup


@frozen
class Frame:
    """One generation, as a display is given it."""

    grid: Grid
    generation: int
    population: int
    """All live cells, even where the grid shows only part of a pattern."""
    soup: Soup | None = None
    """How to make the same start again, if it was random."""


class Clock(Protocol):
    """The time, and a way to wait."""

    def now(self) -> float:
        """Return the seconds since any fixed moment. The time never goes back."""

    def sleep(self, seconds: float) -> None: ...


class RandomSource(Protocol):
    """Coin flips, in sequences that can be repeated."""

    def next_seed(self) -> int:
        """Begin a new sequence of flips, and return the seed that would repeat it."""

    def flips(self, count: int, chance: float) -> int:
        """Return an integer of `count` bits, each of which is set with the given chance."""


class Display(Protocol):
    """Where the game is shown."""

    def show(self, frame: Frame) -> None:
        """Present a whole frame. Finding what changed is up to the display."""
