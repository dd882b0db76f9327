"""`-o` and `--format`: where a command writes its pattern."""

import sys
from contextlib import nullcontext
from pathlib import Path

import click
from attrs import frozen

from gol.adapters.cli.progress import working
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

_FORMATS = click.Choice(list(WRITERS), case_sensitive=False)
_FORMAT_HELP = "rle, cells, life106 or mc, whatever the extension.  [default: rle]"
_OUTPUT_HELP = "Write here, as .rle, .cells, .lif or .mc; add .gz to compress."

OUTPUT = click.option(
    "-o", "--output", type=click.Path(readable=False), metavar="FILE", help=_OUTPUT_HELP
)
FORMAT = click.option("--format", type=_FORMATS, metavar="F", help=_FORMAT_HELP)


@frozen
class Output:
    path: Path | None
    """None for standard output."""
    format: str

    def check(self, source: Pattern) -> None:
        """Refuse, before any long work, if what is made from this pattern could not be written."""
        check_format(self.format, source.universe.rule)
        if self.path:
            check_no_loss(self.path, source, self.format)

    def write(self, pattern: Pattern) -> None:
        if self.path:
            with working("writing"):
                save_pattern(pattern, self.path, self.format, warn)
            return
        lines = lines_for(pattern, self.format, warn)
        # On a terminal, a line of progress would be drawn over the pattern.
        reporting = nullcontext() if is_terminal(sys.stdout) else working("writing")
        with reporting:
            size = sum(sys.stdout.write(line) for line in lines)
        if size > MAX_TEXT_BYTES:
            warn("gol could not open this again: it is past the limit of 128 MiB of text")


def output_of(name: str | None, format: str | None) -> Output:
    """Read the two options, and refuse a file that cannot be written."""
    if name is None or name in ("-", "/dev/stdout"):
        return Output(None, format or "rle")
    if name.endswith(tuple(SEPARATORS)):
        raise GolError(f"cannot write {name}: that names a folder")
    path = Path(name)
    check_writable(path)
    try:
        return Output(path, format or format_of(path))
    except GolError as error:
        raise click.UsageError(f"{error}, or give --format") from error
