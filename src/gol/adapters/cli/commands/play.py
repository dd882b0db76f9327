"""`gol`: play."""

import sys
from typing import Unpack

import click

from gol.adapters.cli.help import FrontPage, show_version
from gol.adapters.cli.options import WAIT, SourceOptions, source_options
from gol.adapters.cli.play_options import FurtherOptions, with_further_options
from gol.adapters.cli.services import Services
from gol.adapters.cli.values import THEME_NAMES, option, parse_side
from gol.adapters.rendering.glyphs import DEFAULT_GLYPHS, Glyph, Glyphs, parse_glyph
from gol.adapters.rendering.text import can_encode
from gol.application.explorer.start import Settings
from gol.application.viewport import STYLES
from gol.domain.errors import GolError
from gol.domain.generations import parse_generations

_SIDE_HELP = "Side of the square grid, from 3 to what fits the window.  [default: 20]"
_STYLE_HELP = (
    "emoji, blocks or braille: 1, 2 or 8 cells a character.  "
    "[default: emoji; for a PATTERN or a --size, the closest that fits]"
)
_THEME_HELP = f"{', '.join(THEME_NAMES)}.  [default: classic]"
_SCREENSAVER_HELP = "Fill the window with soups until a key is pressed; in trails, at 120ms."


def _glyph(text: str) -> Glyph:
    if not can_encode(text, sys.stdout.encoding):
        raise GolError("this locale cannot show it; use a UTF-8 locale, or ASCII like '#'")
    return parse_glyph(text)


@click.command(cls=FrontPage, short_help="Play. It is what `gol` does without a command.")
@option("-s --side-length N", parse_side, _SIDE_HELP)
@WAIT
@option("-l --live-emoji G", _glyph, "Character for a live cell.  [default: 🟪]")
@option("-d --dead-emoji G", _glyph, "Character for a dead cell.  [default: ⬜️]")
@option("-g --generations N", parse_generations, "Stop after N generations.")
@click.option("--paused", is_flag=True, help="Start paused.")
@click.option("--restart", is_flag=True, help="Start a new soup when the board has settled.")
@click.option("--follow", is_flag=True, help="Keep the whole pattern in view.")
@option("--style S", [style.name for style in STYLES], _STYLE_HELP)
@option("--theme NAME", THEME_NAMES, _THEME_HELP)
@click.option("--screensaver", is_flag=True, help=_SCREENSAVER_HELP)
@source_options
@click.option(
    "--version",
    is_flag=True,
    expose_value=False,
    is_eager=True,
    callback=lambda ctx, _, asked: show_version(ctx) if asked else None,
    help="Show the version and the engine, and exit.",
)
@click.pass_obj
def play(
    services: Services,
    source: SourceOptions,
    wait_time: float,
    live_emoji: Glyph | None,
    dead_emoji: Glyph | None,
    generations: int | None,
    **further: Unpack[FurtherOptions],
) -> None:
    """Conway's Game of Life in the terminal. Press ? for the keys; q or Ctrl-C ends it.

    PATTERN is a file, a built-in name, an apgcode, or - for standard input. Without one, the
    start is a random soup.
    """
    window = services.terminal_window()
    settings = Settings(
        generations=generations,
        wait=wait_time,
        density=source.density,
        spec=source.spec,
        window=window,
    )
    has_glyphs = bool(live_emoji or dead_emoji)
    if source.name is not None or source.side or has_glyphs or any(further.values()):
        settings = with_further_options(settings, source, has_glyphs, further)
    live = live_emoji or _default(DEFAULT_GLYPHS.live, "#O", dead_emoji)
    dead = dead_emoji or _default(DEFAULT_GLYPHS.dead, ".-", live_emoji)
    if not window:
        services.play_in_pipe(settings, source.seed, Glyphs(live, dead))
    elif settings.screensaver:
        services.play_screensaver(settings, source.seed, Glyphs(live, dead))
    else:
        services.play_in_terminal(settings, source.seed, Glyphs(live, dead))


def _default(emoji: Glyph, fallbacks: str, other: Glyph | None) -> Glyph:
    """The emoji; or, in a locale without it, a fallback that differs from the other glyph."""
    if can_encode(emoji.text, sys.stdout.encoding):
        return emoji
    return parse_glyph(next(char for char in fallbacks if not other or char != other.text))
