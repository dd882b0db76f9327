"""`gol record`."""

from pathlib import Path

import click

from gol.adapters.cli.messages import working
from gol.adapters.cli.options import SIDE, WAIT, generations_option, with_start
from gol.adapters.cli.start import Start
from gol.adapters.files import check_writable
from gol.application.recording import view_of_run
from gol.application.settings import Settings

MOST_GENERATIONS = 10_000
_MOST_DOTS = 1024
# A GIF counts hundredths of a second, in 16 bits; and browsers slow down anything under two.
_SHORTEST_DELAY, _LONGEST_DELAY = 2, 2**16 - 1


@click.command()
@click.option(
    "-o",
    "--output",
    type=click.Path(readable=False, path_type=Path),
    metavar="FILE.gif",
    required=True,
    help="Where to write it.",
)
@generations_option("Record N generations after the first, at most 10,000.", default="100")
@WAIT
@SIDE
@with_start
def record(start: Start, output: Path, generations: int, wait: float) -> None:
    """Write a run as a looping GIF, framed to hold all of it.

    PATTERN is as for `gol`; without one, it is a random soup.
    """
    delay = max(_SHORTEST_DELAY, round(wait * 100))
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
    write = start.services.recorder()
    pattern = start.pattern()
    with working("framing", pattern.generation, generations) as progress:
        viewport = view_of_run(pattern.universe, generations, _MOST_DOTS, progress)
    with working("recording", pattern.generation, generations) as progress:
        write(
            Settings(pattern=pattern, generations=generations, wait=0, viewport=viewport),
            str(output),
            10 * delay,
            progress,
        )
