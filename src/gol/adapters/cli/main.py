"""Finding and running a command, and turning any failure into a message and a status.

A command is imported only when it is named, so that none pays for the others.
"""

import os
import sys
from collections.abc import Mapping, Sequence
from itertools import pairwise
from typing import TYPE_CHECKING

import click

from gol.adapters.cli.commands import COMMANDS, HAS_WORDS
from gol.adapters.cli.commands.simple import simple
from gol.adapters.cli.failures import message_for
from gol.adapters.cli.streams import discard_output, prepare_streams, say
from gol.domain.errors import ConflictError, GolError

if TYPE_CHECKING:
    from gol.adapters.cli.services import Services

FAILURE = 1
BAD_USAGE = 2
_COMPLETION = "_GOL_COMPLETE"


class PlayByDefault(click.Group):
    """A group of commands that reads `gol glider` as `gol play glider`."""

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        ctx.meta[HAS_WORDS] = bool(args)
        if not args or args[0] not in COMMANDS:
            args = ["play", *args]
        return super().parse_args(ctx, args)

    def resolve_command(
        self, ctx: click.Context, args: list[str]
    ) -> tuple[str | None, click.Command | None, list[str]]:
        name, *words = args
        is_completing = ctx.resilient_parsing  # A shell is to be offered all the options.
        if name == "play" and not is_completing:
            preferences = _preferences(words, ctx.obj)
            ctx.default_map = {name: preferences}
            simple_options = {option.name for option in simple.params}
            if simple_options.issuperset(preferences) and _takes_all(simple, words, ctx):
                return name, simple, words
        command = self.get_command(ctx, name)
        if sys.platform == "win32":  # The shells there leave wildcards to the program.
            words = _with_files(words, command)
        return name, command, words

    def get_command(self, _ctx: click.Context, cmd_name: str) -> click.Command:
        match cmd_name:
            case "run":
                from gol.adapters.cli.commands.run import run as command
            case "info":
                from gol.adapters.cli.commands.info import info as command
            case "patterns":
                from gol.adapters.cli.commands.patterns import patterns as command
            case "identify":
                from gol.adapters.cli.commands.identify import identify as command
            case "search":
                from gol.adapters.cli.commands.search import search as command
            case "before":
                from gol.adapters.cli.commands.find import before as command
            case "find":
                from gol.adapters.cli.commands.find import find as command
            case "record":
                from gol.adapters.cli.commands.record import record as command
            case "help":
                from gol.adapters.cli.help import help_command as command
            case _:
                from gol.adapters.cli.commands.play import play as command
        return command


def _preferences(words: list[str], services: "Services") -> Mapping[str, object]:
    """Return the defaults that the user's file gives, if this is to be a game in a terminal."""
    path = os.path.join(click.get_app_dir("gol"), "config.toml")  # noqa: PTH118
    is_game = {"-h", "--help", "--version"}.isdisjoint(words)
    if not (is_game and os.path.lexists(path) and services.terminal_size()):
        return {}
    from gol.adapters.cli.preferences import read_preferences

    return read_preferences(path)


def _takes_all(command: click.Command, words: list[str], ctx: click.Context) -> bool:
    """Return whether the words are nothing but this command's options and their values."""
    try:
        _, left_over, _ = command.make_parser(ctx).parse_args(list(words))
    except click.UsageError:
        return False
    return not left_over


gol = PlayByDefault("gol", context_settings={"help_option_names": ["-h", "--help"]})


def run_command(arguments: Sequence[str], services: "Services") -> int:
    """Run a command line, and return its exit status. A failure is one line on standard error."""
    prepare_streams()
    try:
        return _invoke(arguments, services)
    except BrokenPipeError:
        discard_output()
    except Exception as error:
        if isinstance(error, OSError):
            discard_output()
        say(message_for(error))
        return BAD_USAGE if isinstance(error, click.UsageError | ConflictError) else FAILURE
    return 0


def _invoke(arguments: Sequence[str], services: "Services") -> int:
    if sys.__stdout__ is None:
        raise GolError(f"standard output is closed; send it to {os.devnull} instead")
    if instruction := os.environ.get(_COMPLETION):
        from click.shell_completion import shell_complete

        sys.exit(shell_complete(gol, {}, "gol", _COMPLETION, instruction))
    if sys.platform == "win32":  # The shells there leave `~` to the program.
        arguments = [_with_home(word) for word in arguments]
    # Click's own main() is not used, because it would make a closed pipe a failure.
    status = 0
    try:
        with gol.make_context("gol", list(arguments), obj=services) as context:
            gol.invoke(context)
    except click.exceptions.Exit as ending:
        status = ending.exit_code
    sys.stdout.flush()
    return status


def _with_files(words: list[str], command: click.Command) -> list[str]:
    """Put the files that match in place of each argument with a `*` or a `?`, if there are any.

    An option's value stays as it is, since it may be a glyph or a seed.
    """
    from glob import glob

    options = [each for each in command.params if isinstance(each, click.Option)]
    take_values = {flag for option in options if not option.is_flag for flag in option.opts}
    expanded: list[str] = []
    for before, word in pairwise(["", *words]):
        is_argument = before not in take_values and not word.startswith("-")
        # On Windows a bracket is no wildcard.
        matches = glob(word.replace("[", "[[]")) if is_argument and {"*", "?"} & {*word} else []  # noqa: PTH207
        expanded += sorted(matches) or [word]
    return expanded


def _with_home(word: str) -> str:
    """Put the home folder in place of a `~` that begins a path. A lone `~` may be a glyph."""
    return os.path.expanduser(word) if word.startswith(("~/", "~\\")) else word  # noqa: PTH111
