"""`gol`: play."""

import os
import sys

import click

from gol.adapters.cli.help import FrontPage
from gol.adapters.cli.messages import warn
from gol.adapters.cli.options import WAIT, SourceOptions, source_options
from gol.adapters.cli.services import Services, load_named, warn_of_soup_options
from gol.adapters.cli.values import THEME_NAMES, option, parse_side
from gol.adapters.support.glyphs import DEFAULT_GLYPHS, Glyph, Glyphs, parse_glyph
from gol.adapters.support.text import can_encode
from gol.application.start import Settings
from gol.application.universes import MIN_SIDE
from gol.application.viewport import BLOCKS, EMOJI, STYLES, Style, Window
from gol.domain.errors import GolError
from gol.domain.generations import parse_generations

_SIDE_HELP = "Side of the square grid, from 3 to what fits the window.  [default: 20]"
_STYLE_HELP = (
    "emoji, blocks or braille: 1, 2 or 8 cells a character.  "
    "[default: emoji; for a PATTERN or a --size, the closest that fits]"
)
_THEME_HELP = f"{', '.join(THEME_NAMES)}.  [default: classic]"
_SCREENSAVER_HELP = "Fill the window with soups until a key is pressed; in trails, at 120ms."
_SCREENSAVER_THEME, _SCREENSAVER_WAIT = "trails", 0.12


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
@click.version_option(package_name="terminal-game-of-life", message="gol %(version)s")
@click.pass_obj
def play(
    services: Services,
    source: SourceOptions,
    wait_time: float,
    live_emoji: Glyph | None,
    dead_emoji: Glyph | None,
    generations: int | None,
    style: str | None,
    paused: bool,
    restart: bool,
    follow: bool,
    theme: str | None,
    screensaver: bool,
) -> None:
    """Conway's Game of Life in the terminal. Press ? for the keys; q or Ctrl-C ends it.

    PATTERN is a file, a built-in name, an apgcode, or - for standard input. Without one, the
    start is a random soup.
    """
    window, chosen = services.terminal_window(), next((s for s in STYLES if s.name == style), None)
    has_glyphs = bool(live_emoji or dead_emoji)
    if not window:
        _refuse_without_terminal(theme, follow, screensaver)
    _check_looks(theme, has_glyphs, screensaver, paused)
    if screensaver:
        theme = theme or (None if has_glyphs or chosen == EMOJI else _SCREENSAVER_THEME)
        wait_time = wait_time if _was_given("wait_time") else _SCREENSAVER_WAIT
    elif _is_coloured(theme) and source.name is None and not source.spec.board_size:
        chosen = chosen or BLOCKS
    if window and source.side:
        _check_side(source.side, window, chosen or EMOJI)
    pattern, warnings = (None, []) if source.name is None else load_named(source.name, source.spec)
    if _is_coloured(theme) and _was_given("theme") and os.environ.get("NO_COLOR"):
        warnings.append("NO_COLOR is set, so --theme does not show")
        warn(warnings[-1])
    if has_glyphs:
        chosen = chosen or EMOJI
        if chosen != EMOJI:
            warnings.append(f"-l and -d show only in the emoji style, and --style is {style}")
            warn(warnings[-1])
    if paused and not window:
        warn("--paused needs a terminal, so the game is running")
    if pattern and not (window or restart):
        warn_of_soup_options(source, pattern)
    settings = Settings(
        pattern=pattern,
        generations=generations,
        wait=wait_time,
        density=source.density,
        spec=source.spec,
        window=window,
        style=chosen,
        paused=paused and window is not None,
        restart=restart,
        follow=follow,
        screensaver=screensaver,
        theme=THEME_NAMES.index(theme) if theme else 0,
        notice="; ".join(warnings) or None,
    )
    live = live_emoji or _default(DEFAULT_GLYPHS.live, "#O", dead_emoji)
    dead = dead_emoji or _default(DEFAULT_GLYPHS.dead, ".-", live_emoji)
    start = services.play_in_terminal if window else services.play_in_pipe
    (services.play_screensaver if screensaver else start)(settings, source.seed, Glyphs(live, dead))


def _is_coloured(theme: str | None) -> bool:
    return theme not in (None, "classic")


def _was_given(parameter: str) -> bool:
    origin = click.get_current_context().get_parameter_source(parameter)
    return origin is not click.core.ParameterSource.DEFAULT


def _refuse_without_terminal(theme: str | None, follow: bool, screensaver: bool) -> None:
    given = {"--screensaver": screensaver, "--follow": follow, "--theme": _is_coloured(theme)}
    if flag := next(filter(given.get, given), None):
        raise click.UsageError(f"{flag} needs a terminal; leave it out, or use `gol record`")


def _check_looks(theme: str | None, has_glyphs: bool, screensaver: bool, paused: bool) -> None:
    if _is_coloured(theme) and has_glyphs:
        raise click.UsageError(f"--theme {theme} draws its own cells; leave out -l and -d")
    if screensaver and paused:
        raise click.UsageError("any key ends --screensaver, so it cannot start --paused")


def _check_side(side: int, window: Window, style: Style) -> None:
    if side > (largest := min(style.dots_in(window))):
        fix = f"the largest that fits is {largest}" if largest >= MIN_SIDE else "enlarge it"
        raise click.UsageError(
            f"-s {side} is too large for this {window} window; {fix}, or use --size"
        )


def _default(emoji: Glyph, fallbacks: str, other: Glyph | None) -> Glyph:
    """The emoji; or, in a locale without it, a fallback that differs from the other glyph."""
    if can_encode(emoji.text, sys.stdout.encoding):
        return emoji
    return parse_glyph(next(char for char in fallbacks if not other or char != other.text))
