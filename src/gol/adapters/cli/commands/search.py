"""`gol search`: a census of many soups, run in worker processes."""

import json
import sys
from collections.abc import Iterable, Iterator, Sequence
from concurrent.futures import Executor
from contextlib import AbstractContextManager
from functools import partial
from itertools import zip_longest
from typing import Protocol

import click
from attrs import asdict

from gol.adapters.cli.more_values import parse_count
from gol.adapters.cli.options import option
from gol.adapters.cli.progress import working
from gol.adapters.cli.services import Services
from gol.adapters.cli.source import JSON
from gol.adapters.cli.streams import say
from gol.adapters.patterns.find_rule import typed_spec
from gol.adapters.rendering.descriptions import counted
from gol.adapters.rendering.text import printable
from gol.adapters.rendering.thumbnails import thumbnail
from gol.adapters.shell import quoted
from gol.application.analysis.batch import Tally
from gol.application.analysis.search import Find, Search, SearchResult
from gol.application.universes.spec import UniverseSpec
from gol.domain.analysis import apgcode
from gol.domain.analysis.apgsearch import GPU_SYMMETRIES, SYMMETRIES
from gol.domain.rules.life_like import CONWAY
from gol.domain.rules.rule_names import NAMED
from gol.domain.text import shortened

_SHOWN = 10
_LONGEST_LABEL = 40  # Every name fits in this, so only an apgcode is ever cut.
_MOST_WORKERS = 1024
_BATCHES_PER_WORKER = 4  # With several batches queued, one slow batch leaves no worker idle.
_RULE = "As in Golly: B36/S23, B2-a/S12; or a name like highlife.  [default: B3/S23]"
_SYMMETRY = f"As on Catagolue: {', '.join(SYMMETRIES)}. G and H stand for C and D."
_WORKERS = "How many processes share the soups.  [default: one a core]"


class SearchServices(Services, Protocol):
    """What `gol search` needs from the composition root."""

    def worker_pool(
        self, workers: int | None, most: int
    ) -> tuple[AbstractContextManager[Executor], int]:
        """Return processes to search in, and their number. With None, each core gets one."""


@click.command()
@option("--soups N", partial(parse_count, least=1), "How many soups to run.", "10,000")
@option("--seed TEXT", str, "A soup's ID is this and its number.  [default: random]")
@option("--start K", parse_count, "The number of the first soup.", "0")
@option("--symmetry S", (*SYMMETRIES, *GPU_SYMMETRIES), _SYMMETRY, "C1")
@option("--rule R", typed_spec, _RULE, completions=NAMED)
@click.option("--marks/--no-marks", hidden=True)
@option("--workers N", partial(parse_count, least=1, most=_MOST_WORKERS), _WORKERS)
@option("--engine E", ("auto", "python"), "auto or python.  [default: GOL_ENGINE, or auto]")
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
    as_json: bool,
) -> None:
    """Run many soups, and count what they make.

    They are apgsearch's soups. Ctrl-C prints what has been found so far.
    """
    if marks:
        raise click.UsageError("a search runs only rules of two states; leave out --marks")
    if seed is None:
        seed = f"gol_{services.random_source(None).next_seed()}_"
    spec = services.with_engine(rule.without_marks() if rule else UniverseSpec(), engine)
    asked, tally = Search(seed, range(start, start + soups), symmetry, spec), Tally()
    pool, workers = services.worker_pool(workers, min(soups, _MOST_WORKERS))
    try:
        with pool as executor, working("searching", 0, soups, "soup") as progress:
            for tally in asked.tallies(executor, _BATCHES_PER_WORKER * workers):
                progress(tally.soups)
    except Exception:
        raise  # A failure must not look like a smaller search.
    except BaseException:  # Ctrl-C or another signal has stopped the search.
        _show_stopped(asked, tally, as_json)
        raise
    _show(asked.result(tally), as_json)


def _show_stopped(asked: Search, tally: Tally, as_json: bool) -> None:
    """Show what a stopped search has found, and the command that searches the rest."""
    try:
        _show(asked.result(tally), as_json)
    except OSError as error:  # The terminal may have hung up, and the signal must still end us.
        say(f"stopped, and the result could not be written: {error.strerror}")
        return
    if asked.numbers[tally.soups :]:
        json_flag = " --json" if as_json else ""
        say(f"stopped; to go on: {_command_for(asked, tally.soups)}{json_flag}")


def _show(result: SearchResult, as_json: bool) -> None:
    lines = [json.dumps(asdict(result))] if as_json else map(printable, _report(result))
    print(*lines, sep="\n")
    sys.stdout.flush()  # After Ctrl-C the signal ends the process, and Python flushes nothing.


def _report(result: SearchResult) -> Iterator[str]:
    """Yield the lines of the report that people read."""
    objects = sum(find.count for find in result.census)
    yield (
        f"{counted(result.soups, 'soup')} made {counted(objects, 'object')}"
        f" of {counted(len(result.census), 'kind')}."
    )
    yield f"Rule {result.rule}, symmetry {result.symmetry}, seed {quoted(result.seed)}."
    commonest, others = result.census[:_SHOWN], result.census[_SHOWN:]
    # Of two objects that were found equally often, one without a name is likely to be the rarer.
    rarest = sorted(others, key=lambda find: (-find.count, find.name is None))[-_SHOWN:]
    labels = {find: _label(find) for find in commonest}
    width = max(map(len, labels.values()), default=0)
    yield from _section(
        "Commonest",
        (
            f"{f.count:>11,}  {labels[f]:<{width}}  {f.count / objects:6.2%}  {quoted(f.soup)}"
            for f in commonest
        ),
    )
    yield from _section("Rarest", _pictured(rarest[::-1], sys.stdout.encoding))
    yield from _section(
        "Longest-lived, in generations",
        (f"{soup.settled_at:>11,}  {quoted(soup.soup)}" for soup in result.longest),
    )
    yield from _section(
        f"Unsettled: {len(result.unsettled):,} grew, or did not settle in time",
        (f"{'':>11}  {quoted(soup)}" for soup in result.unsettled[:_SHOWN]),
    )
    if more := len(result.unsettled[_SHOWN:]):
        yield f"{'':>11}  and {more:,} more, which --json lists"
    if result.soups:
        rule = "" if result.rule == str(CONWAY) else f" --rule {quoted(result.rule)}"
        soup = result.longest[0].soup if result.longest else result.unsettled[0]
        yield from ("", f"To watch one: gol {quoted(soup)}{rule}")


def _pictured(finds: Sequence[Find], encoding: str) -> Iterator[str]:
    """Yield the lines that show each find's count, its picture, and its name above its soup."""
    pictures = [thumbnail(apgcode.decode(find.apgcode), encoding) for find in finds]
    width = max((picture.width for picture in pictures), default=0)
    for index, (find, picture) in enumerate(zip(finds, pictures, strict=True)):
        if index:
            yield ""  # Without a gap, two pictures would look like one object.
        captions = [_label(find), quoted(find.soup)]
        if picture.scale > 1:
            captions.append(f"(a dot is {picture.scale}x{picture.scale} cells)")
        columns = zip_longest([f"{find.count:,}"], picture.lines, captions, fillvalue="")
        for count, dots, caption in columns:
            yield f"{count:>11}  {dots:<{width}}  {caption}".rstrip()


def _section(heading: str, lines: Iterable[str]) -> list[str]:
    """Return the lines under a heading, or nothing at all if there are no lines."""
    body = list(lines)
    return ["", heading, *body] if body else []


def _label(find: Find) -> str:
    return shortened(find.name or find.apgcode, _LONGEST_LABEL)


def _command_for(asked: Search, done: int) -> str:
    """Return the command that searches the soups that are left after the first `done`."""
    numbers = asked.numbers[done:]
    words = ["--seed", asked.seed, "--start", str(numbers.start), "--soups", str(len(numbers))]
    if asked.symmetry != "C1":
        words += ["--symmetry", asked.symmetry]
    if asked.spec.rule:
        words += ["--rule", str(asked.spec.rule)]
    return f"gol search {' '.join(map(quoted, words))}"
