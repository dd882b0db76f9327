"""`gol record`."""

import os
from importlib.util import find_spec
from pathlib import Path

import click

from gol.adapters.cli.messages import working
from gol.adapters.cli.options import SIDE, WAIT, SourceOptions, source_options
from gol.adapters.cli.services import Services, load_source
from gol.adapters.cli.values import option
from gol.adapters.support.files import check_writable
from gol.application.recording import view_of_run
from gol.application.start import Settings
from gol.domain.errors import GolError
from gol.domain.generations import parse_generations

MOST_GENERATIONS = 10_000
_COUNT_HELP = "Record N generations after the first, at most 10,000."
_INSTALL = "run pip install '.[gif]' in gol's source folder"
_FILE = click.Path(readable=False, path_type=Path)
_MOST_DOTS = 1024
# A GIF counts hundredths of a second, in 16 bits; and browsers slow down anything under two.
_SHORTEST_DELAY, _LONGEST_DELAY = 2, 2**16 - 1


@click.command()
@click.option(
    "-o", "--output", type=_FILE, metavar="FILE.gif", required=True, help="Where to write it."
)
@option("-g --generations N", parse_generations, _COUNT_HELP, "100")
@WAIT
@SIDE
@source_options
@click.pass_obj
def record(
    services: Services, source: SourceOptions, output: Path, generations: int, wait_time: float
) -> None:
    """Write a run as a looping GIF, framed to hold all of it.

    PATTERN is as for `gol`; without one, it is a random soup.
    """
    delay = max(_SHORTEST_DELAY, round(wait_time * 100))
    if generations > MOST_GENERATIONS:
        raise click.UsageError(
            f"that is past the limit of {MOST_GENERATIONS:,} generations in a GIF; "
            "to start later, pipe in `gol run PATTERN -g N`"
        )
    if delay > _LONGEST_DELAY:
        raise click.UsageError("that is past the limit of 655s for one frame of a GIF")
    if output.suffix.lower() not in (".gif", "") or str(output) == "-":
        raise click.UsageError("a recording is a GIF file; give it a name like life.gif")
    check_writable(output)
    if not find_spec("PIL"):
        # A container image says how to get it there, where pip cannot be run.
        raise GolError(f"recording needs Pillow; {os.environ.get('GOL_GIF_ADVICE', _INSTALL)}")
    pattern = load_source(services, source)
    with working("framing", pattern.generation, generations) as progress:
        viewport = view_of_run(pattern.universe, generations, _MOST_DOTS, progress)
    with working("recording", pattern.generation, generations) as progress:
        settings = Settings(pattern=pattern, generations=generations, wait=0, viewport=viewport)
        services.record(settings, str(output), 10 * delay, progress)
