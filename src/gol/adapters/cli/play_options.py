"""The options of `gol play`, and what they come to when they are given together."""

import os
from collections.abc import Iterator

import click
from attrs import evolve, frozen

from gol.adapters.cli.source import SourceOptions, was_given
from gol.adapters.rendering.glyphs import Glyph
from gol.adapters.rendering.state_colours import has_own_colours
from gol.adapters.rendering.themes import CLASSIC
from gol.application.viewing.viewport import BLOCKS, EMOJI
from gol.domain.rules.rule import Rule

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
