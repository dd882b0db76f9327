"""`gol run`: a pattern advanced, and written to a file or to standard output."""

import sys
from contextlib import nullcontext
from pathlib import Path

import click

from gol.adapters.cli.progress import working
from gol.adapters.cli.services import Services
from gol.adapters.cli.source import (
    ADVANCE,
    SIDE,
    SourceOptions,
    advanced,
    load_source,
    source_options,
)
from gol.adapters.cli.streams import is_terminal, warn
from gol.adapters.files import check_writable
from gol.adapters.paths import SEPARATORS
from gol.adapters.patterns.save import (
    WRITERS,
    check_format,
    check_no_loss,
    format_of,
    lines_for,
    save_pattern,
)
from gol.domain.errors import GolError
from gol.domain.limits import MAX_TEXT_BYTES
from gol.domain.universes.pattern import Pattern

_FORMAT = click.Choice(list(WRITERS), case_sensitive=False)
_FORMAT_HELP = "rle, cells, life106 or mc, whatever the extension.  [default: rle]"
_OUTPUT_HELP = "Write here, as .rle, .cells, .lif or .mc; add .gz to compress."


@click.command()
@ADVANCE
@click.option("-o", "--output", type=click.Path(readable=False), metavar="FILE", help=_OUTPUT_HELP)
@click.option("--format", type=_FORMAT, metavar="F", help=_FORMAT_HELP)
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
    if output is None or output in ("-", "/dev/stdout"):
        pattern = _result(services, source, generations, format or "rle")
        lines = lines_for(pattern, format or "rle", warn)
        # On a terminal, a line of progress would be drawn over the pattern.
        reporting = nullcontext() if is_terminal(sys.stdout) else working("writing")
        with reporting:
            size = sum(sys.stdout.write(line) for line in lines)
        if size > MAX_TEXT_BYTES:
            warn("gol could not open this again: it is past the limit of 128 MiB of text")
        return
    if output.endswith(tuple(SEPARATORS)):
        raise GolError(f"cannot write {output}: that names a folder")
    path = Path(output)
    check_writable(path)
    try:
        format = format or format_of(path)
    except GolError as error:
        raise click.UsageError(f"{error}, or give --format") from error
    pattern = _result(services, source, generations, format, path)
    with working("writing"):
        save_pattern(pattern, path, format, warn)


def _result(
    services: Services,
    source: SourceOptions,
    generations: int,
    format: str,
    path: Path | None = None,
) -> Pattern:
    """Load the pattern and advance it, unless the result could not be written."""
    pattern = load_source(services, source)
    check_format(format, pattern.universe.rule)
    if path:
        check_no_loss(path, pattern, format)
    return advanced(pattern, generations)
