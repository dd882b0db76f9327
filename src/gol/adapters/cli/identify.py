"""`gol identify`."""

import json

import click

from gol.adapters.cli.messages import working
from gol.adapters.cli.options import SIDE, with_start
from gol.adapters.cli.start import Start
from gol.adapters.cli.values import parsed
from gol.adapters.verdicts import describe, speed
from gol.application.numbers import parse_generations
from gol.domain import analysis
from gol.domain.identification import Identification
from gol.domain.limits import DEFAULT_PATIENCE


@click.command()
@click.option(
    "--max-generations",
    "patience",
    type=parsed(parse_generations),
    metavar="N",
    default=f"{DEFAULT_PATIENCE:,}",
    show_default=True,
    help="How long to watch before the answer is unknown.",
)
@click.option("--json", "as_json", is_flag=True, help="Print one JSON object.")
@SIDE
@with_start
def identify(start: Start, patience: int, as_json: bool) -> None:
    """Say what a pattern is, and what it becomes.

    PATTERN is as for `gol`; without one, it is a random soup.
    """
    universe = start.pattern().universe
    with working("watching", universe.generation, patience) as progress:
        found = analysis.identify(universe, patience, progress, itemise=not as_json)
    print(json.dumps(_facts(found)) if as_json else "\n".join(describe(found)))


def _facts(found: Identification) -> dict[str, object]:
    census = [{"apgcode": t.apgcode, "name": t.name, "count": t.copies} for t in found.census]
    return {
        "kind": found.kind,
        "period": found.period,
        "displacement": found.displacement,
        "speed": speed(found),
        "apgcode": found.apgcode,
        "name": found.name,
        "settled_at": found.settled_at,
        "census": census if found.kind == "settles" else None,
    }
