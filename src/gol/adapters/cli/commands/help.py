"""`gol help` prints all the help, of gol itself or of one command."""

import click

from gol.adapters.cli.command_names import COMMANDS


@click.command("help")
@click.argument("command", type=click.Choice(COMMANDS), default="play", metavar="[COMMAND]")
@click.pass_context
def help_command(ctx: click.Context, command: str) -> None:
    """Show every option, of gol or of one command."""
    root = ctx.find_root()
    assert isinstance(root.command, click.Group)
    found = root.command.get_command(root, command)
    assert found
    print(found.get_help(click.Context(found, root, command, **found.context_settings)))
