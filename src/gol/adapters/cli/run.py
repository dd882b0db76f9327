"""`gol run`."""

import sys
from contextlib import nullcontext
from pathlib import Path

import click

from gol.adapters.cli.messages import warn, working
from gol.adapters.cli.options import SIDE, generations_option, with_start
from gol.adapters.cli.start import Start
from gol.adapters.files import check_writable
from gol.adapters.formats.writing import WRITERS, format_of, lines_for, save_pattern
from gol.domain.errors import GolError


@click.command()
@generations_option("Advance by N generations, like 1000, 1e12 or 2^40.", default="0")
@click.option(
    "-o",
    "--output",
    type=click.Path(readable=False),
    metavar="FILE",
    help="Write here, as .rle, .cells, .lif or .mc; add .gz to compress.",
)
@click.option(
    "--format",
    "file_format",
    type=click.Choice(list(WRITERS), case_sensitive=False),
    metavar="F",
    help="rle, cells, life106 or mc, whatever the extension.  [default: rle]",
)
@SIDE
@with_start
def run(start: Start, generations: int, output: str | None, file_format: str | None) -> None:
    """Advance a pattern and write it out, or convert it.

    PATTERN is as for `gol`; without one, it is a random soup.
    """
    if output is None or output in ("-", "/dev/stdout"):
        lines = lines_for(start.advanced(generations), file_format or "rle", warn)
        with nullcontext() if sys.stdout.isatty() else working("writing"):
            sys.stdout.writelines(lines)
        return
    if output.endswith("/"):
        raise GolError(f"cannot write {output}: that names a folder")
    path = Path(output)
    check_writable(path)
    try:
        file_format = file_format or format_of(path)
    except GolError as error:
        raise click.UsageError(f"{error}, or give --format") from error
    pattern = start.advanced(generations)
    with working("writing"):
        save_pattern(pattern, path, file_format, warn)
