"""The wiring of a recording: `RunGame`, with the display for the file's format."""

from collections.abc import Callable
from typing import BinaryIO

from gol.adapters.clock import SleepClock
from gol.adapters.files import replacing
from gol.adapters.pictures.page import PageDisplay
from gol.adapters.pictures.scene import FileDisplay, Reporting, Scene, plan_pictures
from gol.adapters.pictures.svg import SvgDisplay
from gol.adapters.randomness import SeededRandom
from gol.adapters.record_options import RecordOptions
from gol.application.run_game import RunGame
from gol.application.viewing.recording import Stage
from gol.domain.universes.pattern import Pattern


def record(pattern: Pattern, options: RecordOptions, stage: Stage) -> None:
    """Play a pattern into a file, which is written whole or not at all."""
    plan, scene = plan_pictures(pattern, options, stage)
    played = plan.generations
    with (
        stage("recording", played.start, played.stop - played.start) as progress,
        replacing(options.path) as file,
    ):
        display = _display_for(options.format)(file, scene)
        RunGame(SleepClock(), SeededRandom(), Reporting(display, progress)).run(plan.settings)
        display.finish()


def _display_for(file_format: str) -> Callable[[BinaryIO, Scene], FileDisplay]:
    if file_format in ("gif", "png"):  # Pillow is optional, and slow to load.
        from gol.adapters.pictures.gif_png import GifDisplay, PngDisplay

        return GifDisplay if file_format == "gif" else PngDisplay
    return SvgDisplay if file_format == "svg" else PageDisplay
