"""`gol record` checks its options, and then plays a pattern into an animated GIF."""

from pathlib import Path
from typing import Protocol

import click

from gol.adapters.cli.more_values import parse_pixels, parse_view
from gol.adapters.cli.options import WAIT, option
from gol.adapters.cli.progress import working
from gol.adapters.cli.services import Services
from gol.adapters.cli.source import SIDE, SourceOptions, load_source, source_options
from gol.adapters.files import check_writable
from gol.adapters.rendering.gif_options import GifOptions
from gol.adapters.rendering.pillow import check_pillow
from gol.adapters.rendering.shades import JUST_DIED
from gol.adapters.rendering.themes import CLASSIC, THEMES
from gol.application.recording import Recording, plan_recording
from gol.application.run_game import Settings
from gol.domain.generations import check_generations, parse_generations
from gol.domain.geometry import Rect
from gol.domain.pattern import Pattern
from gol.domain.universe import Progress

MOST_STEPS = 10_000
_COUNT_HELP = "Record N generations after the first, in at most 10,000 steps."
_FROM_HELP = "The first generation.  [default: the pattern's own]"
_VIEW_HELP = "The area: its top left, and its size.  [default: the action, without escaping ships]"
_SCALE_HELP = "Pixels a cell.  [default: up to 24, for about 640 in all]"
_FILE = click.Path(readable=False, path_type=Path)
_MOST_DOTS, _MOST_PIXELS = 1024, 4096
# A GIF holds a frame's delay as 16 bits, in hundredths of a second. Browsers slow down any delay
# that is under two hundredths.
_SHORTEST_DELAY, _LONGEST_DELAY = 2, 2**16 - 1


class RecordServices(Services, Protocol):
    """`gol record` needs this from the composition root, besides what every command needs."""

    def record(
        self, settings: Settings, path: str, options: GifOptions, progress: Progress
    ) -> None:
        """Play a game into a GIF file."""


@click.command()
@click.option(
    "-o", "--output", type=_FILE, metavar="FILE.gif", required=True, help="Where to write it."
)
@option("-g --generations N", parse_generations, _COUNT_HELP, "100")
@option("--from first N", parse_generations, _FROM_HELP)
@option("--step K", parse_generations, "Generations a frame.", "1")
@option("--view X,Y,WxH", parse_view, _VIEW_HELP)
@option("--scale PIXELS", parse_pixels, _SCALE_HELP)
@option("--theme NAME", list(THEMES), f"{', '.join(THEMES)}.", CLASSIC.name)
@WAIT
@SIDE
@source_options
@click.pass_obj
def record(
    services: RecordServices,
    source: SourceOptions,
    output: Path,
    generations: int,
    first: int | None,
    step: int,
    view: Rect | None,
    scale: int | None,
    theme: str,
    wait_time: float,
) -> None:
    """Write a run as a looping GIF, framed to hold the action.

    PATTERN is as for `gol`; without one, it is a random soup.
    """
    delay = max(_SHORTEST_DELAY, round(wait_time * 100))
    _check_steps(generations, step)
    if delay > _LONGEST_DELAY:
        raise click.UsageError("that is past the limit of 655s for one frame of a GIF")
    if output.suffix.lower() not in (".gif", "") or str(output) == "-":
        raise click.UsageError("a recording is a GIF file; give it a name like life.gif")
    check_writable(output)
    check_pillow("recording")
    pattern = load_source(services, source)
    first = pattern.generation if first is None else first
    _check_first(first, generations, pattern)
    recording = Recording(
        first=first,
        generations=generations,
        stride=step,
        area=view,
        most_dots=_MOST_PIXELS if scale else _MOST_DOTS,
        lead_in=0 if theme == CLASSIC.name else JUST_DIED,  # No trail lasts longer than that.
    )
    plan = plan_recording(pattern, recording, working)
    _check_area(plan.area, scale, pattern.universe.topology.extent)
    played = plan.generations
    milliseconds = 10 * delay
    gif = GifOptions(milliseconds, theme, scale, first)
    with working("recording", played.start, played.stop - played.start) as progress:
        services.record(plan.settings, str(output), gif, progress)


def _check_steps(generations: int, step: int) -> None:
    """Refuse a `--step` that would give no steps, or more than a GIF may have."""
    if not step:
        raise click.UsageError("--step 0 would never move on; give 1 generation or more")
    if step > max(1, generations):
        raise click.UsageError(f"--step {step} is longer than the run of {generations}; raise -g")
    if generations > MOST_STEPS * step:
        raise click.UsageError(
            f"that is past the limit of {MOST_STEPS:,} steps in a GIF; "
            "start later with --from, or skip generations with --step"
        )


def _check_first(first: int, generations: int, pattern: Pattern) -> None:
    """Refuse a recording that starts before the pattern does, or ends past the limit."""
    if first < pattern.generation:
        raise click.UsageError(f"the pattern starts at {pattern.generation}; give a later --from")
    check_generations(generations, first)


def _check_area(area: Rect, scale: int | None, extent: Rect | None) -> None:
    """Refuse an area that reaches past the grid, or that would take too many pixels."""
    if extent and area.overlap(extent) != area:
        board = f"{extent.x},{extent.y},{extent.width}x{extent.height}"
        within = board if max(extent.size) < 2**64 else "its edges"  # A tube has no end.
        raise click.UsageError(f"--view reaches past the grid; keep it within {within}")
    if scale and scale * max(area.size) > _MOST_PIXELS:
        raise click.UsageError(
            f"{area.width}x{area.height} cells at --scale {scale} is past the limit of "
            f"{_MOST_PIXELS:,} pixels a side; give a smaller --scale or --view"
        )
