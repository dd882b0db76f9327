"""The game reaches the outside world through three ports, and shows itself as frames."""

from typing import Protocol

from attrs import frozen

from gol.domain.grid import Grid
from gol.domain.soup import Soup


@frozen
class Frame:
    """A frame is one generation, as a display is given it."""

    grid: Grid
    generation: int
    population: int
    """The population counts every live cell, even where the grid shows only part of a pattern."""
    soup: Soup | None = None
    """If the game began at random, the soup says how to make the same start again."""


class Clock(Protocol):
    """A clock tells the time, and waits."""

    def now(self) -> float:
        """Return the seconds since any fixed moment. The time never goes back."""

    def sleep(self, seconds: float) -> None:
        """Wait for this many seconds."""


class RandomSource(Protocol):
    """A random source flips coins, in sequences that can be repeated."""

    def next_seed(self) -> int:
        """Begin a new sequence of flips, and return the seed that would repeat it."""

    def flips(self, count: int, chance: float) -> int:
        """Return an integer of `count` bits, each of which is set with the given chance."""


class Display(Protocol):
    """A display presents the game to somebody."""

    def show(self, frame: Frame) -> None:
        """Present a frame. Each frame is whole, so it is for the display to find what changed."""
