"""`gol before` and `gol find`: patterns that a solver finds, or proves not to exist."""

import json
import re
import sys
from collections.abc import Callable
from functools import partial
from typing import Protocol

import click
from attrs import evolve, frozen

from gol.adapters.cli.loading import load_source
from gol.adapters.cli.options import Callback, option
from gol.adapters.cli.output import FORMAT, OUTPUT, Output, output_of
from gol.adapters.cli.progress import working
from gol.adapters.cli.services import Services
from gol.adapters.cli.source import (
    JSON,
    SIDE,
    SourceOptions,
    pattern_options,
    spec_of,
    with_options,
)
from gol.adapters.cli.streams import say, warn
from gol.adapters.cli.values import parse_count, parse_seed, parse_size
from gol.adapters.patterns.save import lines_for
from gol.application.finding import universes, wording
from gol.application.finding.find import Finder, Finding, find_periodic, find_predecessor
from gol.domain.constraints.questions import SYMMETRIES, Periodic
from gol.domain.errors import GolError
from gol.domain.geometry import Cell, Size
from gol.domain.rules.rule_names import NAMED
from gol.domain.universes.pattern import Pattern

_STATUS = {"found": 0, "none": 3, "unknown": 4}
_STATUS_HELP = "The exit status is 3 if it is proved that there is none, and 4 if time runs out."
_MARGIN = "How far it may reach beyond PATTERN's bounds, on the plane.  [default: N + 1]"
_RULE = "Any rule of two states and range 1, without B0.  [default: B3/S23]"
_POSITIVE = partial(parse_count, least=1)


def _parse_move(text: str) -> Cell:
    match = re.fullmatch(r"([-+]?[0-9]{1,99}), ?([-+]?[0-9]{1,99})", text)
    if not match:
        raise GolError(f"{text!r} is no move; give the cells to the right and down, like 0,2")
    return int(match[1]), int(match[2])


def _parse_seconds(text: str) -> float:
    match = re.fullmatch(r"([0-9]*\.?[0-9]+) ?s?", text)
    if not match or not float(match[1]):
        raise GolError(f"{text!r} is no time limit; give seconds above 0, like 60 or 0.5")
    return float(match[1])


_SHARED = [
    click.option("--smallest", is_flag=True, help="Find the one with the fewest cells."),
    option("--time-limit SECONDS", _parse_seconds, "Give up then, and keep the best so far."),
    option("--seed N", parse_seed, "Look in another order, for another answer."),
    OUTPUT,
    FORMAT,
    JSON,
]


class FindServices(Services, Protocol):
    def new_finder(self) -> Finder:
        """Return a finder with a solver, or refuse if none is installed."""


def _shared_options(command: Callback) -> Callback:
    return with_options(command, _SHARED)


@click.command(epilog=_STATUS_HELP)
@option("-g --generations N", _POSITIVE, "How many generations to go back.", "1")
@option("--margin M", parse_count, _MARGIN)
@_shared_options
@SIDE
@pattern_options
@click.pass_obj
def before(
    services: FindServices,
    source: SourceOptions,
    generations: int,
    margin: int | None,
    smallest: bool,
    time_limit: float | None,
    output: str | None,
    format: str | None,
    as_json: bool,
) -> None:
    """Find a pattern that becomes PATTERN, or prove that none does.

    PATTERN is as for `gol`. On a board or a torus, the whole grid is searched.
    """
    finder = services.new_finder()
    finder = evolve(finder, smallest=smallest, time_limit=time_limit, seed=source.seed)
    destination = _destination(output, format, as_json)
    target = load_source(services, evolve(source, seed=None))
    if destination:
        destination.check(target)
    question = universes.predecessor_question(target.universe, generations, margin)
    report = _Report(
        lambda cells: Pattern(universes.earlier(target.universe, generations, cells)),
        partial(wording.no_predecessor, question),
        destination,
        as_json,
        has_orphan=True,
    )
    _solve(partial(find_predecessor, question), finder, report)


@click.command(epilog=_STATUS_HELP)
@option("--period P", _POSITIVE, "The exact period; 1 for a still life.", required=True)
@option("--size WxH", parse_size, "The box that holds every phase.", required=True)
@option("--move DX,DY", _parse_move, "How far it goes in a period, right and down.", "0,0")
@option("--symmetry S", list(SYMMETRIES), f"One of {', '.join(SYMMETRIES)}.")
@option("--rule R", str, _RULE, completions=NAMED)
@_shared_options
@click.pass_obj
def find(
    services: FindServices,
    period: int,
    size: Size,
    move: Cell,
    symmetry: str | None,
    rule: str | None,
    smallest: bool,
    time_limit: float | None,
    seed: int | None,
    output: str | None,
    format: str | None,
    as_json: bool,
) -> None:
    """Find a still life, an oscillator or a spaceship to order."""
    finder = evolve(services.new_finder(), smallest=smallest, time_limit=time_limit, seed=seed)
    destination = _destination(output, format, as_json)
    plane = universes.empty_plane(services.with_engine(spec_of(rule, None)))
    question = Periodic(plane.rule, period, size, move, symmetry)
    report = _Report(
        lambda cells: Pattern(universes.earlier(plane, 0, cells)),
        lambda _: wording.no_periodic(question),
        destination,
        as_json,
    )
    _solve(partial(find_periodic, question), finder, report)


def _destination(output: str | None, format: str | None, as_json: bool) -> Output | None:
    """Return where the pattern goes, or None if it goes only into the JSON."""
    destination = output_of(output, format)
    if destination.path or not as_json:
        return destination
    if output or format:
        raise click.UsageError("--json takes standard output; give -o FILE for the pattern")
    return None


@frozen
class _Report:
    pattern_of: Callable[[frozenset[Cell]], Pattern]
    why_none: Callable[[Finding], str]
    destination: Output | None
    as_json: bool
    has_orphan: bool = False

    def give(self, finding: Finding) -> None:
        pattern = None if finding.cells is None else self.pattern_of(finding.cells)
        if not pattern:
            say(self.why_none(finding) if finding.result == "none" else wording.OUT_OF_TIME)
        elif finding.out_of_time:
            warn(wording.NOT_PROVED_SMALLEST)
        if pattern and self.destination:
            self.destination.write(pattern)
        if self.as_json:
            facts = {
                "result": finding.result,
                "rle": pattern and "".join(lines_for(pattern, "rle", warn)),
                "population": pattern and pattern.population,
            }
            print(json.dumps(facts | ({"orphan": finding.orphan} if self.has_orphan else {})))
        sys.stdout.flush()  # A signal may be about to end the process.


def _solve(ask: Callable[[Finder], Finding], finder: Finder, report: _Report) -> None:
    """Search, report, and end with the status. Even Ctrl-C reports the best answer so far."""
    best: frozenset[Cell] | None = None

    def keep_best(cells: frozenset[Cell] | None) -> None:
        nonlocal best
        best = cells

    def doing() -> str:
        return "searching" if best is None else f"found {len(best):,} cells; searching for fewer"

    try:
        with working(doing):
            finding = ask(evolve(finder, progress=keep_best))
    except BaseException:
        if best is not None:
            report.give(Finding("found", best, out_of_time=True))
        raise
    report.give(finding)
    click.get_current_context().exit(_STATUS[finding.result])
