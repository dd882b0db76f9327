"""`gol info`: a pattern's rule, population, bounds and notes."""

import sys
from collections.abc import Callable, Mapping
from contextlib import nullcontext
from functools import partial
from itertools import chain, repeat

import click
from attrs import asdict

from gol.adapters.cli.loading import advanced, load_source
from gol.adapters.cli.options import option
from gol.adapters.cli.progress import working
from gol.adapters.cli.reports import Printer, for_each
from gol.adapters.cli.services import Services
from gol.adapters.cli.source import ADVANCE, JSON, SIDE, SourceOptions, several_source_options
from gol.adapters.cli.streams import is_terminal
from gol.adapters.rendering.notes import comments_of
from gol.adapters.rendering.text import printable
from gol.domain.errors import GolError
from gol.domain.generation_count import check_generations, parse_generations
from gol.domain.universes.pattern import Pattern
from gol.domain.universes.universe import Universe, no_progress

_EVERY = "Print the population every K generations, as CSV; with --json, an object a line."


def _parse_interval(text: str) -> int:
    if not (count := parse_generations(text)):
        raise GolError(f"{text!r} is no interval; give 1 generation or more")
    return count


@click.command()
@ADVANCE
@option("--every K", _parse_interval, _EVERY)
@JSON
@SIDE
@several_source_options
@click.pass_obj
def info(
    services: Services,
    sources: list[SourceOptions],
    generations: int,
    every: int | None,
    as_json: bool,
) -> None:
    """Advance a pattern and describe it.

    PATTERN is as for `gol`, and there may be several; without one, it is a random soup.
    """
    printer = Printer()

    def report(source: SourceOptions) -> None:
        pattern = load_source(services, source)
        if every:
            print_line = partial(printer.json if as_json else printer.csv, source)
            _print_populations(pattern.universe, generations, every, print_line)
        elif as_json:
            printer.json(source, _facts(advanced(pattern, generations)))
        else:
            printer.text(source, _table(advanced(pattern, generations)))

    for_each(sources, report)


def _print_populations(
    universe: Universe,
    generations: int,
    every: int,
    print_line: Callable[[Mapping[str, object]], None],
) -> None:
    """Print the population now, and again after each interval of `every` generations."""
    check_generations(generations, universe.generation)
    # On a terminal the lines show the progress, and a bar would be drawn over them.
    bar = working("running", universe.generation, generations)
    reporting = nullcontext(no_progress) if is_terminal(sys.stdout) else bar
    with reporting as progress:
        print_line(_sample(universe))
        for _ in range(generations // every):
            universe = universe.advance(every, progress)
            print_line(_sample(universe))


def _sample(universe: Universe) -> dict[str, int]:
    return {"generation": universe.generation, "population": universe.population}


def _facts(pattern: Pattern) -> dict[str, object]:
    """Return the object that `--json` prints."""
    return {
        "name": pattern.name,
        "rule": pattern.rule,
        "edges": pattern.edges,
        "generation": pattern.generation,
        "population": pattern.population,
        "bounds": pattern.bounds and asdict(pattern.bounds),
        "grid": pattern.grid,
        "seed": pattern.soup and pattern.soup.seed,
        "states": pattern.universe.rule.states,
        "by_state": pattern.universe.by_state(),
    }


def _table(pattern: Pattern) -> str:
    """Return the facts as a table for people to read, without the rows that have no value."""
    board, box = pattern.universe.topology.board, pattern.bounds
    edges = f"{pattern.edges}, {board.width}x{board.height}" if board else pattern.edges
    rows = [
        ("Name", pattern.name),
        ("Author", pattern.author),
        ("Rule", pattern.rule),
        ("Grid", pattern.grid) if pattern.edges == "other" else ("Edges", edges),
        ("Generation", f"{pattern.generation:,}"),
        ("Population", f"{pattern.population:,}"),
        *_state_rows(pattern.universe),
        ("Bounds", box and f"{box.width:,} x {box.height:,} at ({box.x}, {box.y})"),
    ]
    lines = [f"{label:<12}{printable(value)}" for label, value in rows if value]
    # The comments go below the name and the author, either of which may be missing.
    above = bool(pattern.name) + bool(pattern.author)
    return "\n".join([*lines[:above], *_about(pattern), *lines[above:]])


def _state_rows(universe: Universe) -> list[tuple[str, str]]:
    """Return a row of the table for each state that has cells, if the rule has more than two."""
    rule = universe.rule
    if rule.states == 2:
        return []
    names = {state: f" ({name})" for state, name in rule.state_names.items()}
    counts = enumerate(universe.by_state(), 1)
    return [(f"State {state}", f"{n:,}{names.get(state, '')}") for state, n in counts if n]


def _about(pattern: Pattern) -> list[str]:
    """Return the comments, indented so that none of them can pass for a row of the table."""
    text = "\n".join(printable(line.expandtabs()).rstrip() for line in comments_of(pattern))
    lines = text.strip("\n").splitlines()
    labels = chain(["About"], repeat(""))
    return [f"{label:<12}{line}".rstrip() for label, line in zip(labels, lines, strict=False)]
