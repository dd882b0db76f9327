"""What the command line asks of the composition root."""

from collections.abc import Callable
from typing import Protocol

from gol.adapters.glyphs import Glyphs
from gol.application.ports import RandomSource
from gol.application.settings import Settings
from gol.domain.geometry import Size
from gol.domain.universe import Progress

Recorder = Callable[[Settings, str, int, Progress], None]
"""Plays a game into a GIF file, at so many milliseconds a frame."""


class Services(Protocol):
    def window(self) -> Size | None:
        """The terminal's columns and rows; None when the output is not a terminal."""

    def random_source(self, seed: int | None) -> RandomSource: ...

    def recorder(self) -> Recorder:
        """Raises `GolError` if recording is not installed."""

    def play(self, settings: Settings, seed: int | None, glyphs: Glyphs) -> None: ...
