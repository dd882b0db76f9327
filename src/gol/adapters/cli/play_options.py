"""What `gol play` makes of a PATTERN, and of the options that plain `gol` does without."""

import os
from collections.abc import Iterator
from typing import TypedDict

import click
from attrs import evolve

from gol.adapters.cli.messages import warn
from gol.adapters.cli.options import SourceOptions
from gol.adapters.cli.services import load_named, warn_of_soup_options
from gol.adapters.cli.values import THEME_NAMES
from gol.application.explorer.start import Settings
from gol.application.universes import MIN_SIDE
from gol.application.viewport import BLOCKS, EMOJI, STYLES, Style, Window

_SCREENSAVER_THEME, _SCREENSAVER_WAIT = "trails", 0.12


class FurtherOptions(TypedDict):
    style: str | None
    paused: bool
    restart: bool
    follow: bool
    theme: str | None
    screensaver: bool


def with_further_options(
    settings: Settings, source: SourceOptions, has_glyphs: bool, options: FurtherOptions
) -> Settings:
    """Each is obeyed, refused or warned of."""
    window, theme, screensaver = settings.window, options["theme"], options["screensaver"]
    if not window:
        _refuse_without_terminal(theme, options["follow"], screensaver)
    _check_looks(theme, has_glyphs, screensaver, options["paused"])
    style = next((style for style in STYLES if style.name == options["style"]), None)
    if screensaver:
        theme = theme or (None if has_glyphs or style == EMOJI else _SCREENSAVER_THEME)
    elif _is_coloured(theme) and source.name is None and not source.spec.board_size:
        style = style or BLOCKS
    if window and source.side:
        _check_side(source.side, window, style or EMOJI)
    pattern, warnings = (None, []) if source.name is None else load_named(source.name, source.spec)
    for warning in _warnings(options, has_glyphs, window):
        warn(warning)
        warnings.append(warning)
    if pattern and not (window or options["restart"]):
        warn_of_soup_options(source, pattern)
    is_blank_page = (source.name or "").lower() == "empty" and not screensaver
    return evolve(
        settings,
        pattern=pattern,
        file_name=_file_to_save_to(source.name) if window and source.name else None,
        wait=_SCREENSAVER_WAIT if screensaver and not _was_given("wait_time") else settings.wait,
        style=style or (EMOJI if has_glyphs else None),
        paused=window is not None and (options["paused"] or is_blank_page),
        restart=options["restart"],
        follow=options["follow"],
        screensaver=screensaver,
        theme=THEME_NAMES.index(theme) if theme else 0,
        notice="; ".join(warnings) or None,
    )


def _file_to_save_to(name: str) -> str | None:
    from gol.adapters.patterns.save import can_save_over

    return name if can_save_over(name) else None


def _warnings(options: FurtherOptions, has_glyphs: bool, window: Window | None) -> Iterator[str]:
    if _is_coloured(options["theme"]) and os.environ.get("NO_COLOR"):
        yield "NO_COLOR is set, so --theme does not show"
    if has_glyphs and options["style"] not in (None, EMOJI.name):
        yield f"-l and -d show only in the emoji style, and --style is {options['style']}"
    if options["paused"] and not window:
        yield "--paused needs a terminal, so the game is running"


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
