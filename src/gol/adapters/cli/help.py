"""`gol -h`, `gol --help`, `gol help` and `gol --version`."""

import os
import sys
from collections.abc import Callable

import click

from gol.adapters.cli.commands import COMMANDS
from gol.adapters.cli.options import Callback
from gol.adapters.rendering.text import LOOKALIKES

_ONE_SCREEN = f"""\
Usage: gol [PATTERN] [OPTIONS]

  Conway's Game of Life in the terminal. Press ? for the rules and the keys,
  and q or Ctrl-C to end it. Without a PATTERN, it starts from a random soup.

Options:
  -s, --side-length N  Side of the square grid.  [default: 20]
  -w, --wait-time T    Time between generations: 400 or 0.4s.  [default: 400ms]
  -l, --live-emoji G   Character for a live cell.  [default: 🟪]
  -d, --dead-emoji G   Character for a dead cell.  [default: ⬜️]

Examples:
  gol gosper-glider-gun     Play a built-in pattern, or a file.
  gol blinker --explain     See why each cell lives or dies.
  gol --screensaver         Fill the window, until a key is pressed.
  gol patterns              List what is built in.
  gol identify r-pentomino  Say what a pattern becomes.

Commands: {", ".join(name for name in COMMANDS if name != "help")}.
`gol --help` has all the options, and `gol help COMMAND` has a command's."""
_EXAMPLES = [
    ("gol -s 12 -w 0.1 -l '#' -d .", "A small, quick soup."),
    ("gol gosper-glider-gun", "A built-in pattern, on an endless plane."),
    ("gol --screensaver", "Fill the window, until a key is pressed."),
    ("gol info acorn -g 1e12", "Where it is a trillion generations on."),
    ("gol identify r-pentomino", "What it leaves behind."),
    ("gol search", "What ten thousand soups make."),
    ("gol before glider -g 3", "What turns into a glider."),
    ("gol run a.lif -o a.rle", "Convert a file."),
]
# Each heading of the help is listed under the name of the first option that it covers.
_HEADINGS = {
    "side_length": "Options",
    "generations": "Playing",
    "style": "Looks",
    "rule": "The universe",
    "version": "About",
}


class FrontPage(click.Command):
    """The command behind `gol --help`, whose help introduces the other commands too."""

    def get_help(self, ctx: click.Context) -> str:
        # Click would send UTF-8 even to an ASCII stream, so what the stream lacks is replaced here.
        encoding = sys.stdout.encoding
        return super().get_help(ctx).encode(encoding, LOOKALIKES).decode(encoding)

    def format_usage(self, _ctx: click.Context, formatter: click.HelpFormatter) -> None:
        formatter.write_usage("gol", "[PATTERN] [OPTIONS]")
        formatter.write_usage("gol", "COMMAND [ARGS]...", prefix="       ")

    def format_options(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        groups: dict[str, list[tuple[str, str]]] = {}
        heading = ""
        for parameter in self.get_params(ctx):
            heading = _HEADINGS.get(str(parameter.name), heading)
            if isinstance(parameter, click.Option) and (record := parameter.get_help_record(ctx)):
                groups.setdefault(heading, []).append(record)
        for heading, records in groups.items():
            with formatter.section(heading):
                formatter.write_dl(records)

    def format_epilog(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        group = ctx.find_root().command
        assert isinstance(group, click.Group)
        commands = filter(None, (group.get_command(ctx, name) for name in COMMANDS))
        with formatter.section("Commands (each has its own -h)"):
            formatter.write_dl([(str(c.name), c.get_short_help_str(66)) for c in commands])
        with formatter.section("Examples"):
            formatter.write_dl(_EXAMPLES)


def _printing(
    flag: str, text_for: Callable[[click.Context], str], help: str
) -> Callable[[Callback], Callback]:
    """Declare a flag that prints a text and ends the command."""

    def show(ctx: click.Context, _: click.Parameter, is_given: bool) -> None:
        if is_given and not ctx.resilient_parsing:
            print(text_for(ctx))
            ctx.exit()

    return click.option(
        flag, is_flag=True, expose_value=False, is_eager=True, callback=show, help=help
    )


def _version(ctx: click.Context) -> str:
    engine = "compiled"
    if not ctx.obj.compiled_engine():
        engine = f"python (for the compiled one, {_how_to_compile()})"
    elif os.environ.get("GOL_ENGINE", "auto") not in ("", "auto"):
        engine = "python (for the compiled one, unset GOL_ENGINE)"
    return f"gol {ctx.obj.version()}\nengine: {engine}"


def _how_to_compile() -> str:
    """Say what it takes to get the compiled engine on this Python."""
    # Microsoft's compiler lacks the vector types that the extension uses.
    compiler = "MinGW's GCC on PATH" if os.name == "nt" else "a C compiler at hand"
    # The extension is written for the limited API, which a free-threaded Python does not have.
    if "free-threading" in sys.version:
        return f"install gol on a Python that is not free-threaded, with {compiler}"
    return f"install gol again with {compiler}"


VERSION = _printing("--version", _version, "Show the version and the engine, and exit.")
SHORT_HELP = _printing("-h", lambda _: _ONE_SCREEN, "Show one screen of help, and exit.")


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
