"""The simple game's options, which other commands share, and the way to declare one."""

import sys
from collections.abc import Callable, Iterable, Sequence
from functools import partial

import click

from gol.adapters.cli.values import parse_density, parse_seed, parse_side, parse_wait
from gol.adapters.rendering.glyphs import DEFAULT_GLYPHS, Glyph, Glyphs, parse_glyph
from gol.adapters.rendering.text import can_encode
from gol.application.run_game import DEFAULT_DENSITY, DEFAULT_WAIT, MIN_SIDE
from gol.domain.errors import GolError
from gol.domain.generation_count import parse_generations

Callback = Callable[..., None]


def option(
    usage: str,
    kind: Callable[[str], object] | Sequence[str],
    text: str,
    default: str | None = None,
    completions: Iterable[str] = (),
    required: bool = False,
) -> Callable[[Callback], Callback]:
    """Declare a Click option that takes a value.

    `usage` is like `-s --side-length N`. `kind` is either a parser or the list of choices.
    """

    def parse(typed: str) -> object:
        try:
            return kind(typed) if callable(kind) else typed
        except GolError as error:
            raise click.BadParameter(str(error)) from error

    def complete(_ctx: click.Context, _param: click.Parameter, typed: str) -> list[str]:
        return [name for name in completions if name.startswith(typed)]

    *flags, metavar = usage.split()
    # Some versions of Click take even a default of None as the value of a required option.
    declare = click.option if required else partial(click.option, default=default)
    return declare(
        *flags,
        type=parse if callable(kind) else click.Choice(kind),
        metavar=metavar,
        required=required,
        show_default=True,
        help=text,
        shell_complete=complete if completions else None,
    )


def _glyph(text: str) -> Glyph:
    if not can_encode(text, sys.stdout.encoding):
        raise GolError("this locale cannot show it; use a UTF-8 locale, or ASCII like '#'")
    return parse_glyph(text, click.get_current_context().obj.measure_glyph)


_SIDE_HELP = "Side of the square grid, from 3 to what fits the window.  [default: 20]"
_WAIT_HELP = "Time between generations: 400, 400ms, 0.4 or 0.4s."

SIDE_LENGTH = option("-s --side-length N", parse_side, _SIDE_HELP)
WAIT = option("-w --wait-time T", parse_wait, _WAIT_HELP, f"{DEFAULT_WAIT * 1000:g}ms")
LIVE_EMOJI = option("-l --live-emoji G", _glyph, "Character for a live cell.  [default: 🟪]")
DEAD_EMOJI = option("-d --dead-emoji G", _glyph, "Character for a dead cell.  [default: ⬜️]")
GENERATIONS = option("-g --generations N", parse_generations, "Stop after N generations.")
SEED = option("--seed N", parse_seed, "The same seed gives the same soup.  [default: random]")
DENSITY = option(
    "--density P", parse_density, "Share of the soup that is alive.", str(DEFAULT_DENSITY)
)


def choose_glyphs(live: Glyph | None, dead: Glyph | None) -> Glyphs:
    """Fill in the default for each glyph that was not given."""
    return Glyphs(
        live or _default_glyph(DEFAULT_GLYPHS.live, "#O", dead),
        dead or _default_glyph(DEFAULT_GLYPHS.dead, ".-", live),
    )


def _default_glyph(emoji: Glyph, fallbacks: str, other: Glyph | None) -> Glyph:
    """Return the emoji or, in a locale without it, the first fallback that is not the other."""
    if can_encode(emoji.text, sys.stdout.encoding):
        return emoji
    return _glyph(next(char for char in fallbacks if not other or char != other.text))


def check_side_fits(side: int, largest: int, window: tuple[int, int]) -> None:
    if side > largest:
        columns, rows = window
        fix = f"the largest that fits is {largest}" if largest >= MIN_SIDE else "enlarge it"
        raise click.UsageError(
            f"-s {side} is too large for this {columns}x{rows} window; {fix}, or use --size"
        )
