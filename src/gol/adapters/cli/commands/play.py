"""`gol play`: the game with all its options, which in a terminal is the explorer."""

import os
from collections.abc import Callable, Iterable, Iterator
from typing import TYPE_CHECKING, Any, Protocol

import click
from attrs import evolve, frozen

from gol.adapters.cli import options, theme_options
from gol.adapters.cli.help import SHORT_HELP, VERSION, FrontPage
from gol.adapters.cli.loading import load_named, warn_of_soup_options
from gol.adapters.cli.options import option
from gol.adapters.cli.services import Services
from gol.adapters.cli.source import SourceOptions, source_options, was_given
from gol.adapters.cli.streams import warn
from gol.adapters.patterns import catalog
from gol.adapters.patterns.save import can_save_over
from gol.adapters.rendering.glyphs import Glyph, Glyphs
from gol.adapters.rendering.own_themes import themes_with
from gol.adapters.rendering.state_colours import has_own_colours
from gol.adapters.rendering.themes import CLASSIC, Theme
from gol.application.plain_board import Playable
from gol.application.ports import Frame
from gol.application.run_game import Settings
from gol.application.universes.soups import first_soup
from gol.application.viewing.fixed_view import whole_view
from gol.application.viewing.viewport import (
    BLOCKS,
    EMOJI,
    PIXELS,
    TEXT_STYLES,
    Style,
    Viewport,
    Window,
)
from gol.domain.errors import GolError
from gol.domain.generation_count import check_generations
from gol.domain.rules.life_like import CONWAY
from gol.domain.rules.rule import Rule
from gol.domain.universes.pattern import Pattern

if TYPE_CHECKING:
    from gol.application.explorer.start import ExplorerSettings

_STYLES = {style.name: style for style in (*TEXT_STYLES, PIXELS)}
_STYLE_HELP = (
    "emoji, blocks or braille: 1, 2 or 8 cells a character; or pixels.  "
    "[default: emoji; for a PATTERN or a --size, the closest that fits]"
)
_SCREENSAVER_HELP = "Fill the window with soups until a key is pressed; in trails, at 120ms."
_SCREENSAVER_THEME = "trails"
_SCREENSAVER_WAIT = 0.12


@frozen(kw_only=True)
class PlayOptions:
    """The options as typed or as the preferences have them, in the help's order."""

    wait_time: float
    live_emoji: Glyph | None
    dead_emoji: Glyph | None
    generations: int | None
    paused: bool
    restart: bool
    follow: bool
    explain: bool
    style: str | None
    theme: str | None
    background: str | None
    screensaver: bool
    source: SourceOptions

    @property
    def has_glyphs(self) -> bool:
        """Whether -l or -d was typed. Glyphs from the preferences choose no style."""
        return _was_typed("live_emoji") or _was_typed("dead_emoji")

    @property
    def has_colours(self) -> bool:
        return self.theme not in (None, CLASSIC.name)

    def without_overruled_preferences(self) -> "PlayOptions":
        """Drop each value from the preferences that a typed option or NO_COLOR conflicts with."""
        overruled = {"theme", "style"} if self.has_glyphs else set()
        if os.environ.get("NO_COLOR"):
            overruled |= {"theme", "background"}
        dropped = {name for name in overruled if not _was_typed(name)}
        return evolve(
            self,
            style=None if "style" in dropped else self.style,
            theme=None if "theme" in dropped else self.theme,
            background=None if "background" in dropped else self.background,
        )

    def chosen_wait(self) -> float:
        """Return the seconds between steps. The screensaver has a quicker default."""
        if self.screensaver and not was_given("wait_time"):
            return _SCREENSAVER_WAIT
        return self.wait_time

    def chosen_style(self) -> str | None:
        """Return the name of the style to start in, or None to leave that to what fits."""
        if self.explain:
            return EMOJI.name  # The counts take the place of the emoji.
        if self.style or self.has_glyphs:
            return self.style or EMOJI.name
        is_unsized_soup = self.source.name is None and not self.source.spec.board_size
        fills_window = self.has_colours and is_unsized_soup and not self.screensaver
        return BLOCKS.name if fills_window else None

    def chosen_theme(self, rule: Rule | None) -> str:
        """Return the theme to start in. The screensaver has its own, unless it is in emoji."""
        if self.theme:
            return self.theme
        if rule and has_own_colours(rule):
            return CLASSIC.name  # Each state of a rule file keeps the colour that it is known by.
        is_in_emoji = self.has_glyphs or self.style == EMOJI.name
        return _SCREENSAVER_THEME if self.screensaver and not is_in_emoji else CLASSIC.name

    def check(self, has_terminal: bool) -> None:
        """Refuse the options that cannot be obeyed here, or cannot be obeyed together."""
        given = {
            "--screensaver": self.screensaver,
            "--follow": self.follow,
            "--style pixels": self.style == PIXELS.name,
            "--theme": self.has_colours,
            "--background": bool(self.background),
        }
        for flag, is_given in given.items():
            if is_given and not has_terminal:
                raise click.UsageError(
                    f"{flag} needs a terminal; leave it out, or use `gol record`"
                )
        if self.explain:
            self._check_explain(has_terminal)
        if self.has_colours and self.has_glyphs:
            raise click.UsageError(f"--theme {self.theme} draws its own cells; leave out -l and -d")
        if self.screensaver and self.paused:
            raise click.UsageError("any key ends --screensaver, so it cannot start --paused")

    def _check_explain(self, has_terminal: bool) -> None:
        if not has_terminal:
            raise click.UsageError("--explain needs a terminal; leave it out")
        if self.screensaver:
            raise click.UsageError("--screensaver shows only the cells; leave out --explain")
        for name in ("style", "theme", "background", "live_emoji", "dead_emoji"):
            if _was_typed(name):
                flag = "--" + name.replace("_", "-")
                raise click.UsageError(f"--explain draws its own cells; leave out {flag}")

    def warnings(self, has_terminal: bool) -> Iterator[str]:
        """Yield a warning for each option that will have no effect."""
        if self.has_colours and os.environ.get("NO_COLOR"):
            yield "NO_COLOR is set, so --theme does not show"
        if self.background and os.environ.get("NO_COLOR"):
            yield "NO_COLOR is set, so --background does not show"
        if self.has_glyphs and self.style not in (None, EMOJI.name):
            yield f"-l and -d show only in the emoji style, and --style is {self.style}"
        if self.paused and not has_terminal:
            yield "--paused needs a terminal, so the game is running"


def _was_typed(parameter: str) -> bool:
    """Return whether an option stood on the command line, and not just in the preferences."""
    origin = click.get_current_context().get_parameter_source(parameter)
    return origin is click.core.ParameterSource.COMMANDLINE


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
@option("--style S", list(_STYLES), _STYLE_HELP)
@theme_options.THEME
@theme_options.BACKGROUND
@click.option("--screensaver", is_flag=True, help=_SCREENSAVER_HELP)
@source_options
@VERSION
@SHORT_HELP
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
    style = _STYLES[name] if name else None
    pattern, warnings = _load(asked, has_terminal=True)
    rule = pattern.universe.rule if pattern else source.spec.rule
    view = Viewport.in_style(window, style)
    drawn_in = _counts_style(rule or CONWAY, window) if asked.explain else view.style
    if source.side and style != PIXELS:  # Pixels zoom out to fit any board.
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
        spec=source.spec,
        style=style,
        needs_pixels=style == PIXELS and _was_typed("style"),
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
    style = _STYLES[name] if name else EMOJI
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
    pattern, warnings = (None, []) if name is None else load_named(name, asked.source)
    for warning in asked.warnings(has_terminal):
        warn(warning)
        warnings.append(warning)
    return pattern, warnings
