"""`gol info`."""

import json

import click
from attrs import asdict

from gol.adapters.cli.options import ADVANCE, JSON, SIDE, SourceOptions, source_options
from gol.adapters.cli.services import Services, advanced, load_source
from gol.adapters.support.descriptions import comments_of
from gol.adapters.support.text import printable
from gol.domain.pattern import Pattern


@click.command()
@ADVANCE
@JSON
@SIDE
@source_options
@click.pass_obj
def info(services: Services, source: SourceOptions, generations: int, as_json: bool) -> None:
    """Advance a pattern and describe it.

    PATTERN is as for `gol`; without one, it is a random soup.
    """
    pattern = advanced(load_source(services, source), generations)
    print(json.dumps(_facts(pattern)) if as_json else _table(pattern))


def _facts(pattern: Pattern) -> dict[str, object]:
    return {
        "name": pattern.name,
        "rule": pattern.rule,
        "edges": pattern.edges,
        "generation": pattern.generation,
        "population": pattern.population,
        "bounds": pattern.bounds and asdict(pattern.bounds),
        "grid": pattern.grid,
        "seed": pattern.soup and pattern.soup.seed,
    }


def _table(pattern: Pattern) -> str:
    board, box = pattern.universe.topology.board, pattern.bounds
    edges = f"{pattern.edges}, {board.width}x{board.height}" if board else pattern.edges
    rows = [
        ("Name", pattern.name),
        ("Author", pattern.author),
        ("Rule", pattern.rule),
        ("Grid", pattern.grid) if pattern.edges == "other" else ("Edges", edges),
        ("Generation", f"{pattern.generation:,}"),
        ("Population", f"{pattern.population:,}"),
        ("Bounds", box and f"{box.width:,} x {box.height:,} at ({box.x}, {box.y})"),
    ]
    lines = [f"{label:<12}{printable(value)}" for label, value in rows if value]
    place = bool(pattern.name) + bool(pattern.author)
    return "\n".join([*lines[:place], *_about(pattern), *lines[place:]])


def _about(pattern: Pattern) -> list[str]:
    """Every comment, indented so that none can pass for a row of the table."""
    text = "\n".join(printable(line.expandtabs()).rstrip() for line in comments_of(pattern))
    lines = text.strip("\n").splitlines()
    return [f"{'' if row else 'About':<12}{line}".rstrip() for row, line in enumerate(lines)]
