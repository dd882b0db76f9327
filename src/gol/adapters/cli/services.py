"""What the commands get from the composition root, by way of `click.pass_obj`."""

from typing import Protocol

from gol.adapters.cli.commands.simple import GameServices
from gol.application.ports import RandomSource
from gol.application.universes.compiled import CompiledEngine
from gol.application.universes.spec import UniverseSpec


class Services(GameServices, Protocol):
    """The services that most commands use. One that needs more extends this protocol."""

    def version(self) -> str:
        """Return the installed version of gol."""

    def random_source(self, seed: int | None) -> RandomSource:
        """Return the source that makes the soups of this seed, or of a random one."""

    def compiled_engine(self) -> CompiledEngine | None:
        """Return the compiled engine, or None if it was not built."""

    def with_engine(self, spec: UniverseSpec, name: str | None = None) -> UniverseSpec:
        """Put a spec on the named engine, or else on the one that the environment asks for."""
