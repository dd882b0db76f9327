"""The commands get these services from the composition root, by way of `click.pass_obj`."""

from concurrent.futures import Executor
from contextlib import AbstractContextManager
from typing import Protocol

from gol.adapters.cli.commands.simple import GameServices
from gol.adapters.rendering.gif_options import GifOptions
from gol.application.ports import RandomSource
from gol.application.run_game import Settings
from gol.application.universes import CompiledEngine, UniverseSpec
from gol.domain.universe import Progress


class Services(GameServices, Protocol):
    """The commands that need no window use these, on top of the simple game's."""

    def version(self) -> str:
        """Return the version of gol that is installed."""

    def random_source(self, seed: int | None) -> RandomSource:
        """Return the source that makes the soups of this seed, or of a random one."""

    def compiled_engine(self) -> CompiledEngine | None:
        """Return the compiled engine, or None if it was not built."""

    def with_engine(self, spec: UniverseSpec, name: str | None = None) -> UniverseSpec:
        """Put a spec on the named engine, or else on the one that the environment asks for."""

    def record(
        self, settings: Settings, path: str, options: GifOptions, progress: Progress
    ) -> None:
        """Play a game into a GIF file."""

    def worker_pool(
        self, workers: int | None, most: int
    ) -> tuple[AbstractContextManager[Executor], int]:
        """Return processes to search in, and their number. With None, each core gets one."""
