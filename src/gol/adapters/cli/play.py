"""`gol`: play."""

import sys

import click
from attrs import evolve

from gol.adapters.cli import values
from gol.adapters.cli.group import COMMANDS, command_named
from gol.adapters.cli.start import Start, generations_option, side_option, with_start
from gol.adapters.cli.values import parsed
from gol.adapters.glyphs import CELL_COLUMNS, Glyph, Glyphs, parse_glyph
from gol.adapters.text import can_encode
from gol.application.settings import Settings
from gol.application.world import DEFAULT_SIDE, World
from gol.domain.errors import GolError
from gol.domain.geometry import Size

_EXAMPLES = [
    ("gol -s 12 -w 0.1 -l 🌱 -d ⬛", "A small, quick soup."),
    ("gol gosper-glider-gun", "A built-in pattern on an endless plane."),
    ("gol info acorn -g 1e12", "Where it is a trillion generations on."),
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
            for example, meaning in _EXAMPLES:
                formatter.write_text(f"{example}  # {meaning}")


def _glyph(text: str) -> Glyph:
    if not can_encode(text, sys.stdout.encoding):
        raise GolError("this locale cannot show it; use a UTF-8 locale, or ASCII like '#'")
    return parse_glyph(text)


@click.command(cls=FrontPage, short_help="Play. It is what `gol` does without a command.")
@side_option("Side of the square grid, from 3 to what fits the window.  [default: 20]")
@click.option(
    "-w",
    "--wait-time",
    "wait",
    type=parsed(values.parse_wait),
    metavar="T",
    default="400ms",
    show_default=True,
    help="Time between generations: 400, 400ms, 0.4 or 0.4s.",
)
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
@with_start
@click.version_option(package_name="terminal-game-of-life", message="gol %(version)s")
def play(
    start: Start, wait: float, live: Glyph | None, dead: Glyph | None, generations: int | None
) -> None:
    """Conway's Game of Life in the terminal. Ctrl-C ends it.

    PATTERN is a file, a built-in name, or - for standard input. Without one, the start is a
    random soup.
    """
    window = start.services.window()
    settings = Settings(
        world=_fitted(start, window) if window else start.world,
        pattern=None if start.word is None else start.pattern(),
        generations=generations,
        wait=wait,
        density=start.density,
        window=window,
    )
    glyphs = Glyphs(live or _default("🟪#O", dead), dead or _default("⬜️.-", live))
    start.services.play(settings, start.seed, glyphs)


def _default(choices: str, other: Glyph | None) -> Glyph:
    """The emoji; or, in a locale without it, a stand-in that differs from the other glyph."""
    emoji, stand_in, spare = choices[:-2], choices[-2], choices[-1]
    if can_encode(emoji, sys.stdout.encoding):
        return parse_glyph(emoji)
    return parse_glyph(spare if other and other.text == stand_in else stand_in)


def _fitted(start: Start, window: Size) -> World:
    """The world, with a size for its soup that suits the window."""
    columns, rows = window
    largest = min(rows - 1, columns // CELL_COLUMNS)
    if start.side and start.side > largest:
        fix = f"the largest that fits is {largest}" if largest >= values.MIN_SIDE else "enlarge it"
        raise click.UsageError(
            f"-s {start.side} is too large for this {columns}x{rows} window; {fix}"
        )
    side = max(values.MIN_SIDE, min(DEFAULT_SIDE, largest))
    return evolve(start.world, size=start.world.size or (side, side))
