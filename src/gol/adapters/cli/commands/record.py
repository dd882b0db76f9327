"""`gol record`: a run as a picture, an animation or a web page."""

from pathlib import Path
from typing import Any, Protocol

import click

from gol.adapters.cli.loading import load_source
from gol.adapters.cli.options import option
from gol.adapters.cli.progress import working
from gol.adapters.cli.services import Services
from gol.adapters.cli.source import SIDE, SourceOptions, source_options
from gol.adapters.cli.theme_options import BACKGROUND, THEME
from gol.adapters.cli.values import parse_wait
from gol.adapters.record_options import RecordOptions, parse_pixels, parse_view
from gol.adapters.rendering.own_themes import make_theme
from gol.adapters.rendering.themes import CLASSIC
from gol.application.viewing.recording import Stage
from gol.domain.generation_count import parse_generations
from gol.domain.universes.pattern import Pattern

_FILE_HELP = "Where to write it: a .gif, .png, .svg or .html file."
_COUNT_HELP = "Record N generations after the first.  [default: 100; none in a .png or .svg]"
_FROM_HELP = "The first generation.  [default: the pattern's own]"
_VIEW_HELP = "The area: its top left, and its size.  [default: the action, without escaping ships]"
_SCALE_HELP = "Pixels a cell.  [default: up to 24, for about 640 in all]"
_WAIT_HELP = "Time for a frame of a .gif or .html: 400, 400ms, 0.4 or 0.4s.  [default: 400ms]"
_FILE = click.Path(readable=False, path_type=Path)


class RecordServices(Services, Protocol):
    """What `gol record` needs from the composition root, besides what every command does."""

    def record(self, pattern: Pattern, options: RecordOptions, stage: Stage) -> None:
        """Play a pattern into the file that the options name."""


@click.command()
@click.option("-o", "--output", "path", type=_FILE, metavar="FILE", required=True, help=_FILE_HELP)
@option("-g --generations N", parse_generations, _COUNT_HELP)
@click.option("--loop", is_flag=True, help="Record one period of an oscillator, a ship or a gun.")
@click.option("--follow", is_flag=True, help="Move the view with a spaceship.")
@option("--from first N", parse_generations, _FROM_HELP)
@option("--step K", parse_generations, "Generations a frame.  [default: 1]")
@option("--view X,Y,WxH", parse_view, _VIEW_HELP)
@option("--scale PIXELS", parse_pixels, _SCALE_HELP)
@THEME
@BACKGROUND
@click.option("--caption", is_flag=True, help="Write the generation under each frame.")
@option("-w --wait-time wait T", parse_wait, _WAIT_HELP)
@SIDE
@source_options
@click.pass_obj
def record(
    services: RecordServices,
    /,
    source: SourceOptions,
    theme: str | None,
    background: str | None,
    **given: Any,  # `RecordOptions` types each value.
) -> None:
    """Write a run as a GIF, a picture or a web page.

    A .gif plays in a loop. A .png or .svg is one picture, or with -g the generations side by side.
    A .html page has play, pause, step and a slider.

    PATTERN is as for `gol`; without one, it is a random soup.
    """
    options = RecordOptions(theme=make_theme(theme or CLASSIC.name, background), **given)
    options.check()
    pattern = load_source(services, source)
    options.check_source(pattern)
    services.record(pattern, options, working)
