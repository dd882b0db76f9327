"""What the command line asks of the composition root."""

from typing import Protocol

from gol.adapters.glyphs import Glyphs
from gol.application.ports import RandomSource
from gol.application.settings import Settings


class Services(Protocol):
    def window(self) -> tuple[int, int] | None:
        """The terminal's columns and rows; None when the output is not a terminal."""

    def random_source(self, seed: int | None) -> RandomSource: ...

    def play(self, settings: Settings, seed: int | None, glyphs: Glyphs) -> None: ...
