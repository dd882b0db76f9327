"""What commands get from the composition root by `click.pass_obj`, and loading by way of it."""

from typing import Protocol

import click
from attrs import evolve

from gol.adapters.cli.help import COMMANDS
from gol.adapters.cli.messages import warn, working
from gol.adapters.cli.options import SourceOptions
from gol.adapters.support.glyphs import Glyphs
from gol.application.ports import RandomSource
from gol.application.start import Settings, first_soup
from gol.application.universes import UniverseSpec
from gol.application.viewport import Window
from gol.domain.pattern import Pattern
from gol.domain.universe import Progress


class Services(Protocol):
    def terminal_window(self) -> Window | None:
        """None when the output is not a terminal."""

    def play_in_terminal(self, settings: Settings, seed: int | None, glyphs: Glyphs) -> None: ...

    def play_in_pipe(self, settings: Settings, seed: int | None, glyphs: Glyphs) -> None: ...

    def record(self, settings: Settings, path: str, milliseconds: int, progress: Progress) -> None:
        """Play into a GIF file, at so many milliseconds a frame."""

    def random_source(self, seed: int | None) -> RandomSource: ...


def load_source(services: Services, source: SourceOptions) -> Pattern:
    """The pattern that was named, or else a soup."""
    with working("loading"):
        if source.name is None:
            return first_soup(source.spec, services.random_source(source.seed), source.density)
        return _load(source.name, source.spec)


def advanced(pattern: Pattern, generations: int) -> Pattern:
    with working("running", pattern.generation, generations) as progress:
        return evolve(pattern, universe=pattern.universe.advance(generations, progress))


def _load(name: str, spec: UniverseSpec) -> Pattern:
    from gol.adapters.patterns import catalog, load  # Plain `gol` starts sooner without these.

    try:
        return load.load_pattern(name, spec, warn)
    except load.UnknownPatternError as error:
        if name in COMMANDS:
            raise click.UsageError(f"{name} is a command; put it first: gol {name} ...") from error
        near = catalog.nearest(name, also=COMMANDS)
        advice = f"did you mean {' or '.join(near)}?" if near else "see `gol patterns`, or `gol -h`"
        raise click.UsageError(f"{error}; {advice}") from error
