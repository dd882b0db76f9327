"""What a game needs from the outside world."""

from typing import Protocol

from gol.application.commands import Command
from gol.application.frame import Frame


class Clock(Protocol):
    def now(self) -> float:
        """Seconds since any fixed moment. Never goes back."""

    def sleep(self, seconds: float) -> None: ...


class RandomSource(Protocol):
    def next_seed(self) -> int:
        """Begin a new sequence of flips, and return the seed that would repeat it."""

    def flips(self, count: int, chance: float) -> int:
        """An integer of `count` bits, each of them set with the given chance."""


class Display(Protocol):
    def show(self, frame: Frame) -> None:
        """Present a frame. It is whole: what changed is for the display to work out."""


class Controls(Protocol):
    def poll(self) -> Command | None:
        """The player's next command, if there is one. Never blocks."""
