"""Reports on one PATTERN or several, as text, JSON or CSV."""

import sys
from collections.abc import Callable, Mapping, Sequence

import click
from attrs import define

from gol.adapters.cli.failures import message_for
from gol.adapters.cli.source import SourceOptions
from gol.adapters.cli.streams import say
from gol.adapters.rendering.text import printable
from gol.domain.errors import GolError


def for_each(sources: Sequence[SourceOptions], report: Callable[[SourceOptions], None]) -> None:
    """Report on each source. If there are several, the command fails only after the last."""
    if len(sources) == 1:
        report(sources[0])
        return
    failures = 0
    for source in sources:
        try:
            report(source)
        except (GolError, click.ClickException, MemoryError) as error:
            say(source.about(message_for(error)))
            failures += 1
    if failures:
        raise GolError(f"{failures:,} of {len(sources):,} patterns failed")


@define
class Printer:
    """A writer of reports that flushes each, and names its PATTERN if there are several."""

    _has_printed: bool = False

    def text(self, source: SourceOptions, text: str) -> None:
        """Print a report for people to read, with a blank line between it and the one before."""
        if self._has_printed:
            print()
        if source.label is not None:
            print(f"Pattern     {printable(source.label)}")
        print(text, flush=True)
        self._has_printed = True

    def json(self, source: SourceOptions, facts: Mapping[str, object]) -> None:
        """Print facts as one line of JSON."""
        import json

        label = {} if source.label is None else {"pattern": source.label}
        print(json.dumps({**label, **facts}), flush=True)

    def csv(self, source: SourceOptions, facts: Mapping[str, object]) -> None:
        """Print facts as one line of CSV. The first line comes after a header."""
        import csv

        label = {} if source.label is None else {"pattern": printable(source.label)}
        writer = csv.DictWriter(sys.stdout, [*label, *facts], lineterminator="\n")
        if not self._has_printed:
            writer.writeheader()
        writer.writerow({**label, **facts})
        sys.stdout.flush()
        self._has_printed = True
