"""What commands get from the composition root by `click.pass_obj`, and loading by way of it."""

from typing import TYPE_CHECKING, Protocol

import click
from attrs import evolve

from gol.adapters.cli.help import COMMANDS
from gol.adapters.cli.messages import warn, working
from gol.adapters.cli.options import SourceOptions
from gol.adapters.rendering.glyphs import Glyphs
from gol.application.explorer.ports import RandomSource
from gol.application.explorer.start import Settings, first_soup
from gol.application.universes import CompiledEngine, UniverseSpec
from gol.application.viewport import Window
from gol.domain.pattern import Pattern
from gol.domain.universe import Progress

if TYPE_CHECKING:
    from concurrent.futures import Executor
    from contextlib import AbstractContextManager

    from gol.adapters.rendering.gif_options import GifOptions

_DEFAULT = click.core.ParameterSource.DEFAULT


class Services(Protocol):
    def terminal_window(self) -> Window | None:
        """None when the output is not a terminal."""

    def play_in_terminal(self, settings: Settings, seed: int | None, glyphs: Glyphs) -> None: ...

    def play_screensaver(self, settings: Settings, seed: int | None, glyphs: Glyphs) -> None: ...

    def play_in_pipe(self, settings: Settings, seed: int | None, glyphs: Glyphs) -> None: ...

    def record(
        self, settings: Settings, path: str, options: "GifOptions", progress: Progress
    ) -> None:
        """Play into a GIF file."""

    def compiled_engine(self) -> CompiledEngine | None:
        """None where it was not built."""

    def worker_pool(
        self, workers: int | None, most: int
    ) -> "tuple[AbstractContextManager[Executor], int]":
        """Processes to search in, and how many. None asks for one on each core."""

    def random_source(self, seed: int | None) -> RandomSource: ...


def load_source(services: Services, source: SourceOptions) -> Pattern:
    """The pattern that was named, or else a soup."""
    if source.name is None:
        with working("loading"):
            return first_soup(source.spec, services.random_source(source.seed), source.density)
    pattern, _ = load_named(source.name, source.spec)
    warn_of_soup_options(source, pattern)
    return pattern


def warn_of_soup_options(source: SourceOptions, pattern: Pattern) -> None:
    """For a command that was given a PATTERN, and will make no soup."""
    given = {
        "--seed": source.seed is not None,
        "--density": click.get_current_context().get_parameter_source("density") is not _DEFAULT,
        "a size on an infinite grid": source.spec.size and not pattern.universe.topology.board,
    }
    for option in filter(given.get, given):
        warn(f"{option} is only for a soup, and a PATTERN was given")


def advanced(pattern: Pattern, generations: int) -> Pattern:
    with working("running", pattern.generation, generations) as progress:
        return evolve(pattern, universe=pattern.universe.advance(generations, progress))


def load_named(name: str, spec: UniverseSpec) -> tuple[Pattern, list[str]]:
    """A PATTERN, and the warnings that were given about it."""
    from gol.adapters.patterns import catalog, load  # Plain `gol` starts sooner without these.

    warnings: list[str] = []
    try:
        with working("loading"):
            pattern = load.load_pattern(name, spec, warnings.append)
    except load.UnknownPatternError as error:
        if name in COMMANDS:
            raise click.UsageError(f"{name} is a command; put it first: gol {name} ...") from error
        near = catalog.nearest(name, also=COMMANDS)
        advice = f"did you mean {' or '.join(near)}?" if near else "see `gol patterns`, or `gol -h`"
        raise click.UsageError(f"{error}; {advice}") from error
    for warning in warnings:
        warn(warning)
    return pattern, warnings
