"""`gol play`: the game with all its options, which in a terminal is the explorer."""

from collections.abc import Callable, Iterable
from typing import TYPE_CHECKING, Any, Protocol

import click

from gol.adapters.cli import options, theme_options
from gol.adapters.cli.help import FrontPage, show_short_help, show_version
from gol.adapters.cli.options import option
from gol.adapters.cli.play_options import PlayOptions
from gol.adapters.cli.services import Services
from gol.adapters.cli.source import load_named, source_options, warn_of_soup_options
from gol.adapters.cli.streams import warn
from gol.adapters.patterns import catalog
from gol.adapters.patterns.save import can_save_over
from gol.adapters.rendering.glyphs import Glyphs
from gol.adapters.rendering.own_themes import themes_with
from gol.adapters.rendering.themes import Theme
from gol.application.plain_board import Playable
from gol.application.ports import Frame
from gol.application.run_game import Settings
from gol.application.universes.soups import first_soup
from gol.application.viewing.fixed_view import whole_view
from gol.application.viewing.viewport import EMOJI, TEXT_STYLES, Style, Window, zoom_of
from gol.domain.errors import GolError
from gol.domain.generation_count import check_generations
from gol.domain.rules.life_like import CONWAY
from gol.domain.rules.rule import Rule
from gol.domain.universes.pattern import Pattern

if TYPE_CHECKING:
    from gol.application.explorer.start import ExplorerSettings

_STYLE_HELP = (
    "emoji, blocks or braille: 1, 2 or 8 cells a character.  "
    "[default: emoji; for a PATTERN or a --size, the closest that fits]"
)
_SCREENSAVER_HELP = "Fill the window with soups until a key is pressed; in trails, at 120ms."


class PlayServices(Services, Protocol):
    """What `gol play` needs from the composition root, besides what every command does."""

    def window_of(self, size: tuple[int, int]) -> Window:
        """Return the explorer's window in a terminal of these columns and rows."""

    def explore(
        self,
        settings: "ExplorerSettings",
        seed: int | None,
        glyphs: Glyphs,
        themes: dict[str, Theme],
    ) -> None:
        """Run the explorer, or the screensaver, in the terminal."""

    def print_frames(self, settings: Settings, draw: Callable[[Frame], Iterable[str]]) -> None:
        """Print each generation as the lines that `draw` makes of it."""


@click.command(
    cls=FrontPage,
    context_settings={"help_option_names": ["--help"]},
    short_help="Play. It is what `gol` does without a command.",
)
@options.SIDE_LENGTH
@options.WAIT
@options.LIVE_EMOJI
@options.DEAD_EMOJI
@options.GENERATIONS
@click.option("--paused", is_flag=True, help="Start paused.")
@click.option("--restart", is_flag=True, help="Start a new soup when the board has settled.")
@click.option("--follow", is_flag=True, help="Keep the action in view.")
@click.option("--explain", is_flag=True, help="Show each cell's count of neighbours, and its fate.")
@option("--style S", [style.name for style in TEXT_STYLES], _STYLE_HELP)
@theme_options.THEME
@theme_options.BACKGROUND
@click.option("--screensaver", is_flag=True, help=_SCREENSAVER_HELP)
@source_options
@click.option(
    "--version",
    is_flag=True,
    expose_value=False,
    is_eager=True,
    callback=show_version,
    help="Show the version and the engine, and exit.",
)
@click.option(
    "-h",
    is_flag=True,
    expose_value=False,
    is_eager=True,
    callback=show_short_help,
    help="Show one screen of help, and exit.",
)
@click.pass_obj
def play(services: PlayServices, /, **given: Any) -> None:  # `PlayOptions` types each value.
    """Conway's Game of Life in the terminal. Press ? for the keys; q or Ctrl-C ends it.

    PATTERN is a file, a built-in name, an apgcode, or - for standard input. Without one, the
    start is a random soup.
    """
    asked = PlayOptions(**given).without_overruled_preferences()
    size = services.terminal_size()
    asked.check(has_terminal=size is not None)
    if size:
        _explore(services, asked, size)
    else:
        _play_in_pipe(services, asked)


def _explore(services: PlayServices, asked: PlayOptions, size: tuple[int, int]) -> None:
    from gol.application.explorer.start import ExplorerSettings
    from gol.application.explorer.state import Look

    source, name, window = asked.source, asked.chosen_style(), services.window_of(size)
    style = window.styles[zoom_of(name, window)] if name else None
    pattern, warnings = _load(asked, has_terminal=True)
    rule = pattern.universe.rule if pattern else source.spec.rule
    drawn_in = _counts_style(rule or CONWAY, window) if asked.explain else style or window.styles[0]
    if source.side:
        options.check_side_fits(source.side, min(drawn_in.dots_in(window)), size)
    is_blank_page = (source.name or "").lower() == catalog.EMPTY and not asked.screensaver
    theme = asked.chosen_theme(rule)
    themes = themes_with(theme, asked.background)
    settings = ExplorerSettings(
        window=window,
        look=Look(tuple(themes), theme, explain=asked.explain),
        pattern=pattern,
        file_name=source.name if source.name and can_save_over(source.name) else None,
        generations=asked.generations,
        wait=asked.chosen_wait(),
        density=source.density,
        spec=source.explorer_spec,
        style=style,
        paused=asked.paused or is_blank_page,
        restart=asked.restart,
        follow=asked.follow,
        screensaver=asked.screensaver,
        warnings=tuple(warnings),
    )
    glyphs = options.choose_glyphs(asked.live_emoji, asked.dead_emoji)
    services.explore(settings, source.seed, glyphs, themes)


def _counts_style(rule: Rule, window: Window) -> Style:
    """Return the style in which `--explain` draws this rule, or refuse the option."""
    from gol.application.explorer.explaining import digits_for

    try:
        return window.counts_style(digits_for(rule))
    except GolError as error:
        raise click.UsageError(f"{error}; leave out --explain") from error


def _play_in_pipe(services: PlayServices, asked: PlayOptions) -> None:
    from gol.adapters.rendering.state_glyphs import PlainText

    source, name = asked.source, asked.chosen_style()
    style = next((each for each in TEXT_STYLES if each.name == name), EMOJI)
    pattern, _ = _load(asked, has_terminal=False)
    if pattern and not asked.restart:
        warn_of_soup_options(source, pattern)
    soups = services.random_source(source.seed)
    pattern = pattern or first_soup(source.spec, soups, source.density)
    check_generations(asked.generations or 0, pattern.generation)
    view = whole_view(pattern, style)
    start: Playable = view
    if asked.restart:
        from gol.application.viewing.restart import Restarting

        start = Restarting(view, soups, source.spec.board_size, source.density, asked.wait_time)
    settings = Settings(start=start, wait=asked.wait_time, generations=asked.generations)
    glyphs = options.choose_glyphs(asked.live_emoji, asked.dead_emoji)
    services.print_frames(settings, PlainText(pattern.universe.rule, style, glyphs).lines)


def _load(asked: PlayOptions, has_terminal: bool) -> tuple[Pattern | None, list[str]]:
    """Load the PATTERN if there is one. Print the warnings about it and about the options."""
    name = asked.source.name
    spec = asked.source.explorer_spec if has_terminal else asked.source.spec
    pattern, warnings = (None, []) if name is None else load_named(name, spec)
    for warning in asked.warnings(has_terminal):
        warn(warning)
        warnings.append(warning)
    return pattern, warnings
