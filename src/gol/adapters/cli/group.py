"""The set of commands. Each is a module, loaded only when it is asked for."""

from importlib import import_module

import click

DEFAULT = "play"
COMMANDS = (DEFAULT, "run", "info", "patterns", "identify", "record")
HAS_WORDS = "gol.has_words"
"""A key in the context's `meta`: whether anything follows `gol` yet."""


def command_named(name: str) -> click.Command:
    command: click.Command = getattr(import_module(f"gol.adapters.cli.{name}"), name)
    return command


class PlayByDefault(click.Group):
    """Reads `gol -s 20` as `gol play -s 20`."""

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        ctx.meta[HAS_WORDS] = bool(args)
        named = bool(args) and args[0] in COMMANDS
        return super().parse_args(ctx, args if named else [DEFAULT, *args])

    def get_command(self, _ctx: click.Context, cmd_name: str) -> click.Command:
        return command_named(cmd_name)


gol = PlayByDefault("gol", context_settings={"help_option_names": ["-h", "--help"]})
