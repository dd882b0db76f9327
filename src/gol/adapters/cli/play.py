"""`gol`: play."""

import sys

import click

from gol.adapters.cli import values
from gol.adapters.cli.services import Services
from gol.adapters.cli.values import parsed
from gol.adapters.glyphs import CELL_COLUMNS, Glyph, Glyphs, parse_glyph
from gol.adapters.text import can_encode
from gol.application.numbers import parse_generations
from gol.application.run_game import Settings
from gol.domain.errors import GolError

DEFAULT_SIDE = 20


def _glyph(text: str) -> Glyph:
    glyph = parse_glyph(text)
    if not can_encode(text, sys.stdout.encoding):
        raise GolError(
            f"{sys.stdout.encoding} cannot show it; use a UTF-8 locale, or ASCII like '#'"
        )
    return glyph


def _showable(glyph: str, fallback: str) -> Glyph:
    return parse_glyph(glyph if can_encode(glyph, sys.stdout.encoding) else fallback)


@click.command()
@click.option(
    "-s",
    "--side-length",
    "side",
    type=parsed(values.parse_side),
    metavar="N",
    help="Side of the square grid, from 3 to what fits.  [default: 20]",
)
@click.option(
    "-w",
    "--wait-time",
    "wait",
    type=parsed(values.parse_wait),
    metavar="T",
    default="400ms",
    help="Time between generations: 400, 400ms, 0.4 or 0.4s.  [default: 400ms]",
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
@click.option(
    "-g",
    "--generations",
    type=parsed(parse_generations),
    metavar="N",
    help="Stop after N generations.",
)
@click.option(
    "--seed",
    type=parsed(values.parse_seed),
    metavar="N",
    help="The same seed gives the same soup.  [default: random]",
)
@click.option(
    "--density",
    type=parsed(values.parse_density),
    metavar="P",
    default="0.5",
    help="Share of the soup that is alive.  [default: 0.5]",
)
@click.version_option(package_name="terminal-game-of-life", message="gol %(version)s")
@click.pass_obj
def play(
    services: Services,
    side: int | None,
    wait: float,
    live: Glyph | None,
    dead: Glyph | None,
    generations: int | None,
    seed: int | None,
    density: float,
) -> None:
    """Conway's Game of Life in the terminal. Press q or Ctrl-C to stop."""
    glyphs = Glyphs(live or _showable("🟪", "#"), dead or _showable("⬜️", "."))
    side = _fitting_side(side, services.window())
    services.play(Settings(side, density, wait, generations), seed, glyphs)


def _fitting_side(side: int | None, window: tuple[int, int] | None) -> int:
    if window is None:
        return side or DEFAULT_SIDE
    columns, rows = window
    largest = min(rows - 1, columns // CELL_COLUMNS)
    if side is None:
        return max(values.MIN_SIDE, min(DEFAULT_SIDE, largest))
    if side > largest:
        raise click.UsageError(
            f"-s {side} is too large for this {columns}x{rows} window; "
            f"the largest that fits is {largest}"
        )
    return side
