"""`gol run`: a pattern advanced, and written to a file or to standard output."""

import click

from gol.adapters.cli.loading import advanced, load_source
from gol.adapters.cli.output import FORMAT, OUTPUT, output_of
from gol.adapters.cli.services import Services
from gol.adapters.cli.source import ADVANCE, SIDE, SourceOptions, source_options


@click.command()
@ADVANCE
@OUTPUT
@FORMAT
@SIDE
@source_options
@click.pass_obj
def run(
    services: Services,
    source: SourceOptions,
    generations: int,
    output: str | None,
    format: str | None,
) -> None:
    """Advance a pattern and write it out, or convert it.

    PATTERN is as for `gol`; without one, it is a random soup.
    """
    destination = output_of(output, format)
    pattern = load_source(services, source)
    destination.check(pattern)
    destination.write(advanced(pattern, generations))
