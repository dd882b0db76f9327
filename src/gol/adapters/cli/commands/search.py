"""`gol search`: a census of many soups, run in worker processes."""

import json
import os
import sys
import time
from concurrent.futures import Executor
from contextlib import AbstractContextManager, nullcontext
from functools import partial
from pathlib import Path
from typing import Protocol

import click
from attrs import asdict, evolve, frozen

from gol.adapters import files
from gol.adapters.cli.census_file import read_census, write_census
from gol.adapters.cli.file_lock import locked
from gol.adapters.cli.options import option
from gol.adapters.cli.progress import working
from gol.adapters.cli.search_report import report
from gol.adapters.cli.services import Services
from gol.adapters.cli.source import JSON, was_given
from gol.adapters.cli.streams import say, warn
from gol.adapters.cli.values import parse_count
from gol.adapters.patterns.find_rule import typed_spec
from gol.adapters.rendering.text import printable
from gol.adapters.shell import quoted
from gol.application.analysis.batch import Tally
from gol.application.analysis.search import Search
from gol.application.universes.spec import UniverseSpec
from gol.domain.analysis.apgsearch import GPU_SYMMETRIES, SYMMETRIES
from gol.domain.errors import GolError
from gol.domain.rules.catagolue_spelling import catagolue_spelling
from gol.domain.rules.rule_names import NAMED

_SECONDS_PER_SAVE = 55  # A save waits for the end of a batch, and a minute is the most to lose.
_MOST_WORKERS = 1024
_BATCHES_PER_WORKER = 4  # With several batches queued, one slow batch leaves no worker idle.
_RULE = "As in Golly: B36/S23, B2-a/S12; or a name like highlife.  [default: B3/S23]"
_SYMMETRY = f"As on Catagolue: {', '.join(SYMMETRIES)}. G and H stand for C and D."
_CENSUS = "Keep the result in this file. If it exists, add --soups more to it; 0 only prints it."
_WORKERS = "How many processes share the soups.  [default: one a core]"


class SearchServices(Services, Protocol):
    """What `gol search` needs from the composition root."""

    def worker_pool(
        self, workers: int | None, most: int
    ) -> tuple[AbstractContextManager[Executor], int]:
        """Return processes to search in, and their number. With None, each core gets one."""


@click.command()
@option("--soups N", parse_count, "How many soups to run.", "10,000")
@option("--seed TEXT", str, "A soup's ID is this and its number.  [default: random]")
@option("--start K", parse_count, "The number of the first soup.", "0")
@option("--symmetry S", (*SYMMETRIES, *GPU_SYMMETRIES), _SYMMETRY, "C1")
@option("--rule R", typed_spec, _RULE, completions=NAMED)
@click.option("--marks/--no-marks", hidden=True)
@option("--workers N", partial(parse_count, least=1, most=_MOST_WORKERS), _WORKERS)
@option("--engine E", ("auto", "python"), "auto or python.  [default: GOL_ENGINE, or auto]")
@option("--census FILE", Path, _CENSUS)
@click.option("--all", "show_all", is_flag=True, help="List every kind of object.")
@JSON
@click.pass_obj
def search(
    services: SearchServices,
    soups: int,
    seed: str | None,
    start: int,
    symmetry: str,
    rule: UniverseSpec | None,
    marks: bool,
    workers: int | None,
    engine: str | None,
    census: Path | None,
    show_all: bool,
    as_json: bool,
) -> None:
    """Run many soups, and count what they make.

    They are apgsearch's soups. Ctrl-C prints what has been found so far.
    """
    if marks:
        raise click.UsageError("a search keeps no marks; leave out --marks")
    if not (soups or census):
        raise click.UsageError("--soups 0 only prints a census; give its file with --census")
    if seed is None:
        seed = f"gol_{services.random_source(None).next_seed()}_"
    spec = services.with_engine(rule.without_marks() if rule else UniverseSpec(), engine)
    asked, total = Search(seed, range(start, start + soups), symmetry, spec), Tally()
    output = _Output(census if soups else None, show_all, as_json)
    if output.census:
        files.check_writable(output.census)
    with locked(output.census) if output.census else nullcontext():
        if census and (os.path.exists(census) or not soups):  # noqa: PTH110 - it never raises.
            saved, total = read_census(census)
            asked = _continued(saved, asked, census)
        if soups:
            total = _run(services, workers, asked, total, output)
    output.show(asked, total)
    if reason := asked.why_given_up(total):
        raise GolError(reason)


@frozen
class _Output:
    """Where a result is kept, and how it is printed."""

    census: Path | None
    show_all: bool
    as_json: bool

    def save(self, asked: Search, total: Tally) -> None:
        if self.census:
            write_census(self.census, asked.result(total))

    def save_or_warn(self, asked: Search, total: Tally) -> None:
        try:
            self.save(asked, total)
        except GolError as error:
            warn(str(error))

    def save_or_show(self, asked: Search, total: Tally) -> None:
        try:
            self.save(asked, total)
        except GolError:
            self.show(asked, total)  # The work would otherwise be lost.
            raise

    def show(self, asked: Search, total: Tally) -> None:
        result = asked.result(total)
        if self.as_json:
            print(json.dumps(asdict(result)))
        else:
            lines = report(result, asked.rule, sys.stdout.encoding, self.show_all)
            print(*map(printable, lines), sep="\n")
        sys.stdout.flush()  # After Ctrl-C the signal ends the process, and Python flushes nothing.

    def show_stopped(self, asked: Search, total: Tally) -> None:
        """Show what a stopped search has found, and the command that searches the rest."""
        try:
            self.show(asked, total)
        except OSError as error:  # The terminal may have hung up, and the signal must still end us.
            say(f"stopped, and the result could not be written: {error.strerror}")
            return
        if left := asked.numbers[total.soups :]:
            words = ["--census", str(self.census)] if self.census else _options_for(asked, left)
            words += ["--soups", str(len(left))]
            words += ["--all"] * self.show_all + ["--json"] * self.as_json
            say(f"stopped; to go on: gol search {' '.join(map(quoted, words))}")


def _run(
    services: SearchServices, workers: int | None, asked: Search, total: Tally, output: _Output
) -> Tally:
    """Search the soups that `total` lacks, and keep what is found however the search ends."""
    left = len(asked.numbers) - total.soups
    pool, workers = services.worker_pool(workers, min(left, _MOST_WORKERS))
    output.save(asked, total)  # A file that cannot be written is found out before the work.
    saved_at = time.monotonic()
    try:
        with pool as executor, working("searching", total.soups, left, "soup") as progress:
            for latest in asked.tallies(executor, _BATCHES_PER_WORKER * workers, total):
                total = latest
                progress(total.soups)
                if time.monotonic() - saved_at >= _SECONDS_PER_SAVE:
                    saved_at = time.monotonic()
                    output.save_or_warn(asked, total)  # The disk may have room at the next try.
        output.save_or_show(asked, total)
    except Exception:
        if total.soups < len(asked.numbers):
            output.save_or_warn(asked, total)
        raise  # A failure must not look like a smaller search.
    except BaseException:  # Ctrl-C or another signal has stopped the search.
        output.save_or_warn(asked, total)
        output.show_stopped(asked, total)
        raise
    return total


def _continued(saved: Search, asked: Search, path: Path) -> Search:
    """Return a file's search with the soups that were asked for added, if the options agree."""
    first, following = saved.numbers.start, saved.numbers.stop
    agreements = (
        ("rule", saved.rule, catagolue_spelling(asked.rule) == catagolue_spelling(saved.rule)),
        ("symmetry", saved.symmetry, asked.symmetry == saved.symmetry),
        ("seed", quoted(saved.seed), asked.seed == saved.seed),
        ("start", first, asked.numbers.start in (first, following)),
    )
    for name, value, agrees in agreements:
        if was_given(name) and not agrees:
            raise click.UsageError(
                f"{path} is a census with --{name} {value}; leave out --{name}, or use another file"
            )
    numbers = range(first, following + len(asked.numbers))
    return evolve(saved, numbers=numbers, spec=evolve(asked.spec, rule=saved.rule))


def _options_for(asked: Search, numbers: range) -> list[str]:
    """Return the options that lead a new search to the first of these soups."""
    words = ["--seed", asked.seed, "--start", str(numbers.start)]
    if asked.symmetry != "C1":
        words += ["--symmetry", asked.symmetry]
    if asked.spec.rule:
        words += ["--rule", str(asked.spec.rule)]
    return words
