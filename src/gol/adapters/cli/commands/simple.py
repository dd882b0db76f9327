"""Plain `gol`. With a PATTERN or any other option, the `play` command runs instead."""

from typing import Protocol

import click

from gol.adapters.cli import options
from gol.adapters.rendering.glyphs import Glyph, Glyphs, largest_side
from gol.application.run_game import DEFAULT_SIDE, MIN_SIDE, Settings


class GameServices(Protocol):
    """What the simple game needs from the composition root."""

    def terminal_size(self) -> tuple[int, int] | None:
        """Return the columns and rows of the terminal, or None if the output goes elsewhere."""

    def measure_glyph(self, text: str) -> Glyph:
        """Measure a glyph whose width is in doubt."""

    def play_in_terminal(self, settings: Settings, seed: int | None, glyphs: Glyphs) -> None:
        """Play in place, until the game ends or the player quits."""

    def play_in_pipe(self, settings: Settings, seed: int | None, glyphs: Glyphs) -> None:
        """Print each generation as rows of text."""


@click.command(add_help_option=False)  # The help is that of `play`, which has every option.
@options.SIDE_LENGTH
@options.WAIT
@options.LIVE_EMOJI
@options.DEAD_EMOJI
@options.GENERATIONS
@options.SEED
@options.DENSITY
@click.pass_obj
def simple(
    services: GameServices,
    side_length: int | None,
    wait_time: float,
    live_emoji: Glyph | None,
    dead_emoji: Glyph | None,
    generations: int | None,
    seed: int | None,
    density: float,
) -> None:
    """Play a square soup in emoji."""
    window = services.terminal_size()
    side = _choose_side(side_length, window)
    settings = Settings(side=side, density=density, wait=wait_time, generations=generations)
    glyphs = options.choose_glyphs(live_emoji, dead_emoji)
    if window:
        services.play_in_terminal(settings, seed, glyphs)
    else:
        services.play_in_pipe(settings, seed, glyphs)


def _choose_side(asked: int | None, window: tuple[int, int] | None) -> int:
    """Shrink the default side to fit a small window, but refuse a given side that is too large."""
    if window is None:
        return asked or DEFAULT_SIDE
    largest = largest_side(*window)
    if asked is None:
        return max(MIN_SIDE, min(DEFAULT_SIDE, largest))
    options.check_side_fits(asked, largest, window)
    return asked
