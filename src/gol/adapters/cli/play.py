"""`gol`: play."""

import sys

import click

from gol.adapters.cli.group import COMMANDS, command_named
from gol.adapters.cli.options import WAIT, generations_option, side_option, with_start
from gol.adapters.cli.start import Start
from gol.adapters.cli.values import parsed
from gol.adapters.glyphs import Glyph, Glyphs, parse_glyph
from gol.adapters.text import can_encode
from gol.application.opening import check_side
from gol.application.settings import Settings
from gol.application.viewport import STYLES
from gol.domain.errors import GolError

_EXAMPLES = [
    ("gol -s 12 -w 0.1 -l '#' -d .", "A small, quick soup."),
    ("gol gosper-glider-gun", "A built-in pattern, on an endless plane."),
    ("gol --style braille --restart", "A screensaver."),
    ("gol info acorn -g 1e12", "Where it is a trillion generations on."),
    ("gol identify r-pentomino", "What it leaves behind."),
    ("gol run a.lif -o a.rle", "Convert a file."),
]


class FrontPage(click.Command):
    """`gol -h` is this command's help, so it introduces the other commands too."""

    def format_usage(self, _ctx: click.Context, formatter: click.HelpFormatter) -> None:
        formatter.write_usage("gol", "[PATTERN] [OPTIONS]")
        formatter.write_usage("gol", "COMMAND [ARGS]...", prefix="       ")

    def format_epilog(self, _ctx: click.Context, formatter: click.HelpFormatter) -> None:
        with formatter.section("Commands (each has its own -h)"):
            formatter.write_dl([(n, command_named(n).get_short_help_str(66)) for n in COMMANDS])
        with formatter.section("Examples"):
            formatter.write_dl(_EXAMPLES)


def _glyph(text: str) -> Glyph:
    if not can_encode(text, sys.stdout.encoding):
        raise GolError("this locale cannot show it; use a UTF-8 locale, or ASCII like '#'")
    return parse_glyph(text)


@click.command(cls=FrontPage, short_help="Play. It is what `gol` does without a command.")
@side_option("Side of the square grid, from 3 to what fits the window.  [default: 20]")
@WAIT
@click.option(
    "-l",
    "--live-emoji",
    "live",
    type=parsed(_glyph),
    metavar="G",
    help="Character for a live cell.  [default: 🟪]",
)
@click.option(
    "-d",
    "--dead-emoji",
    "dead",
    type=parsed(_glyph),
    metavar="G",
    help="Character for a dead cell.  [default: ⬜️]",
)
@generations_option("Stop after N generations.")
@click.option(
    "--style",
    type=click.Choice([style.name for style in STYLES]),
    metavar="S",
    help="emoji, blocks or braille: 1, 2 or 8 cells a character.  "
    "[default: emoji; for a PATTERN or a --size, the closest that fits]",
)
@click.option("--paused", is_flag=True, help="Start paused.")
@click.option("--restart", is_flag=True, help="Start a new soup when the board has settled.")
@with_start
@click.version_option(package_name="terminal-game-of-life", message="gol %(version)s")
def play(
    start: Start,
    wait: float,
    live: Glyph | None,
    dead: Glyph | None,
    generations: int | None,
    style: str | None,
    paused: bool,
    restart: bool,
) -> None:
    """Conway's Game of Life in the terminal. Press ? for the keys; q or Ctrl-C ends it.

    PATTERN is a file, a built-in name, an apgcode, or - for standard input. Without one, the
    start is a random soup.
    """
    window, chosen = start.services.window(), next((s for s in STYLES if s.name == style), None)
    if window and start.side:
        check_side(start.side, window, chosen)
    settings = Settings(
        pattern=None if start.word is None else start.pattern(),
        generations=generations,
        wait=wait,
        density=start.density,
        world=start.world,
        window=window,
        style=chosen,
        paused=paused and window is not None,
        restart=restart,
    )
    glyphs = Glyphs(live or _default("🟪", "#O", dead), dead or _default("⬜️", ".-", live))
    start.services.play(settings, start.seed, glyphs)


def _default(emoji: str, stand_ins: str, other: Glyph | None) -> Glyph:
    """The emoji; or, in a locale without it, a stand-in that differs from the other glyph."""
    if can_encode(emoji, sys.stdout.encoding):
        return parse_glyph(emoji)
    return parse_glyph(next(char for char in stand_ins if not other or char != other.text))
