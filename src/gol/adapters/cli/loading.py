"""Loading and advancing a command's source, with progress and warnings on standard error."""

import click
from attrs import evolve

from gol.adapters.cli.commands import COMMANDS
from gol.adapters.cli.progress import working
from gol.adapters.cli.services import Services
from gol.adapters.cli.source import SourceOptions, was_given
from gol.adapters.cli.streams import warn
from gol.adapters.patterns.load import UnknownPatternError, load_pattern
from gol.domain.universes.pattern import Pattern


def load_source(services: Services, source: SourceOptions) -> Pattern:
    """Load the pattern that was named, or else make a soup."""
    if source.name is None:
        from gol.application.universes.soups import first_soup

        with working("loading"):
            return first_soup(source.spec, services.random_source(source.seed), source.density)
    pattern, _ = load_named(source.name, source)
    warn_of_soup_options(source, pattern)
    return pattern


def load_named(name: str, source: SourceOptions) -> tuple[Pattern, list[str]]:
    """Load a PATTERN and print any warnings. They are returned too, for a game to show again."""
    warnings: list[str] = []
    try:
        with working("loading"):
            pattern = load_pattern(name, source.spec, warnings.append)
    except UnknownPatternError as error:
        if name in COMMANDS:
            raise click.UsageError(f"{name} is a command; put it first: gol {name} ...") from error
        from gol.adapters.patterns import catalog

        near = catalog.nearest(name, also=COMMANDS)
        advice = f"did you mean {' or '.join(near)}?" if near else "see `gol patterns`, or `gol -h`"
        raise click.UsageError(f"{error}; {advice}") from error
    source.check_marks(pattern.universe.rule)
    for warning in warnings:
        warn(source.about(warning))
    return pattern, warnings


def warn_of_soup_options(source: SourceOptions, pattern: Pattern) -> None:
    """Warn of each option that is only for a soup, in a command that will make none."""
    given = {
        "--seed": source.seed is not None,
        "--density": was_given("density"),
        "a size on an infinite grid": source.spec.size and not pattern.universe.topology.board,
    }
    for name, is_given in given.items():
        if is_given:
            warn(source.about(f"{name} is only for a soup, and a PATTERN was given"))


def advanced(pattern: Pattern, generations: int) -> Pattern:
    """Advance a pattern, with a line of progress if that takes long."""
    with working("running", pattern.generation, generations) as progress:
        return evolve(pattern, universe=pattern.universe.advance(generations, progress))
