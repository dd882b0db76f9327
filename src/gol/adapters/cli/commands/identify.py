"""`gol identify`: what a pattern is, and what it becomes."""

import click
from attrs import asdict

from gol.adapters.cli.loading import load_source
from gol.adapters.cli.options import option
from gol.adapters.cli.progress import working
from gol.adapters.cli.reports import Printer, for_each
from gol.adapters.cli.services import Services
from gol.adapters.cli.source import JSON, SIDE, SourceOptions, several_source_options
from gol.adapters.patterns import catalog
from gol.adapters.rendering.descriptions import describe
from gol.adapters.rendering.notes import soup_options
from gol.application.analysis.examine import IdentifyResult, examine, result_of
from gol.domain.generation_count import parse_generations
from gol.domain.limits import DEFAULT_WATCH_LIMIT

_LIMIT_HELP = "How long to watch before the answer is unknown."


@click.command()
@option("--max-generations N", parse_generations, _LIMIT_HELP, f"{DEFAULT_WATCH_LIMIT:,}")
@JSON
@SIDE
@several_source_options
@click.pass_obj
def identify(
    services: Services, sources: list[SourceOptions], max_generations: int, as_json: bool
) -> None:
    """Say what a pattern is, and what it becomes.

    PATTERN is as for `gol`, and there may be several; without one, it is a random soup.
    """
    printer = Printer()

    def report(source: SourceOptions) -> None:
        pattern = load_source(services, source)
        universe, soup = pattern.universe, pattern.soup
        with working("watching", universe.generation, max_generations) as progress:
            found = examine(universe, catalog, max_generations, progress, source.spec)
        if as_json:
            printer.json(source, _facts(result_of(found, soup)))
        else:
            recipe = [f"Soup        {soup_options(soup)}"] if soup else []
            printer.text(source, "\n".join([*describe(found), *recipe]))

    for_each(sources, report)


def _facts(result: IdentifyResult) -> dict[str, object]:
    """Return the object that `--json` prints. The ships that a gun will fire have no places."""
    facts = asdict(result)
    for entry in facts["fires"] or ():
        del entry["places"]
    return facts
