"""`gol identify`."""

import json

import click

from gol.adapters.cli.messages import working
from gol.adapters.cli.options import JSON, SIDE, SourceOptions, source_options
from gol.adapters.cli.services import Services, load_source
from gol.adapters.cli.values import option
from gol.adapters.support.descriptions import describe, soup_options, speed
from gol.domain.analysis.identify import identify as identify_universe
from gol.domain.analysis.result import Identification
from gol.domain.generations import parse_generations
from gol.domain.limits import DEFAULT_WATCH_LIMIT

_LIMIT_HELP = "How long to watch before the answer is unknown."


@click.command()
@option("--max-generations N", parse_generations, _LIMIT_HELP, f"{DEFAULT_WATCH_LIMIT:,}")
@JSON
@SIDE
@source_options
@click.pass_obj
def identify(
    services: Services, source: SourceOptions, max_generations: int, as_json: bool
) -> None:
    """Say what a pattern is, and what it becomes.

    PATTERN is as for `gol`; without one, it is a random soup.
    """
    pattern = load_source(services, source)
    universe, soup = pattern.universe, pattern.soup
    with working("watching", universe.generation, max_generations) as progress:
        found = identify_universe(universe, max_generations, progress, with_census=not as_json)
    if as_json:
        print(json.dumps(_facts(found) | {"seed": soup and soup.seed}))
    else:
        print(*describe(found), *([f"Soup        {soup_options(soup)}"] if soup else []), sep="\n")


def _facts(found: Identification) -> dict[str, object]:
    census = [{"apgcode": t.apgcode, "name": t.name, "count": t.count} for t in found.census]
    return {
        "kind": found.kind,
        "period": found.period,
        "displacement": found.displacement,
        "speed": speed(found),
        "apgcode": found.apgcode,
        "name": found.name,
        "settled_at": found.settled_at,
        "census": census if census and found.kind == "settles" else None,
    }
