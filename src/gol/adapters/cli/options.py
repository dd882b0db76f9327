"""The argument and the options that commands share."""

from collections.abc import Callable
from functools import wraps
from typing import TYPE_CHECKING, get_args

import click
from attrs import evolve

from gol.adapters.cli import values
from gol.adapters.cli.group import COMMANDS, HAS_WORDS
from gol.adapters.cli.start import Start
from gol.adapters.cli.values import parsed
from gol.adapters.formats.rulestring import NAMED, parse_rule
from gol.application.numbers import parse_generations
from gol.application.world import World
from gol.domain.geometry import Size
from gol.domain.universe import Edges

if TYPE_CHECKING:
    from click.shell_completion import CompletionItem

Callback = Callable[..., None]


def _complete_pattern(ctx: click.Context, _: click.Parameter, typed: str) -> "list[CompletionItem]":
    from glob import escape, glob

    from click.shell_completion import CompletionItem

    from gol.adapters import catalog

    first_word = ctx.parent is not None and not ctx.parent.meta[HAS_WORDS]
    names = [*(COMMANDS if first_word else ()), *(entry.name for entry in catalog.entries())]
    matches = [name for name in names if name.startswith(typed.lower())]
    if not matches:
        return [CompletionItem(typed, type="file")]
    # A shell takes either names or its own list of files, so here the files have to be names.
    return [CompletionItem(name) for name in matches + glob(f"{escape(typed)}*")]  # noqa: PTH207


def side_option(text: str) -> Callable[[Callback], Callback]:
    return click.option(
        "-s", "--side-length", "side", type=parsed(values.parse_side), metavar="N", help=text
    )


def generations_option(text: str, default: str | None = None) -> Callable[[Callback], Callback]:
    return click.option(
        "-g",
        "--generations",
        type=parsed(parse_generations),
        metavar="N",
        default=default,
        show_default=True,
        help=text,
    )


SIDE = side_option("A square board, at least 3 a side.")
WAIT = click.option(
    "-w",
    "--wait-time",
    "wait",
    type=parsed(values.parse_wait),
    metavar="T",
    default="400ms",
    show_default=True,
    help="Time between generations: 400, 400ms, 0.4 or 0.4s.",
)
_OPTIONS = [
    click.argument("word", metavar="[PATTERN]", required=False, shell_complete=_complete_pattern),
    click.option(
        "--rule",
        type=parsed(parse_rule),
        metavar="R",
        shell_complete=lambda _ctx, _param, typed: [
            name for name in NAMED if name.startswith(typed)
        ],
        help="B3/S23, or a name: highlife, seeds, maze and more. Overrides the file's.",
    ),
    click.option(
        "--edges",
        type=click.Choice(get_args(Edges)),
        metavar="E",
        help="dead, wrap or infinite.  [default: the file's; else dead for a soup "
        "or with a size; else infinite]",
    ),
    click.option(
        "--size",
        type=parsed(values.parse_size),
        metavar="WxH",
        help="A board of any shape. With infinite edges, the size of the soup.",
    ),
    click.option(
        "--seed",
        type=parsed(values.parse_seed),
        metavar="N",
        help="The same seed gives the same soup.  [default: random]",
    ),
    click.option(
        "--density",
        type=parsed(values.parse_density),
        metavar="P",
        default="0.5",
        show_default=True,
        help="Share of the soup that is alive.",
    ),
    click.option(
        "--engine",
        type=click.Choice(["auto", "reference"]),
        metavar="E",
        default="auto",
        show_default=True,
        help="auto, or reference to step a board cell by cell.",
    ),
    click.option(
        "--max-memory",
        type=parsed(values.parse_memory),
        metavar="SIZE",
        default="1G",
        show_default=True,
        help="Budget for the infinite plane's caches.",
    ),
]


def with_start(command: Callback) -> Callback:
    """Give a command these options, and hand it their values as one `Start`.

    The command must have a `side_option` too. That is apart so that `play` can list it first.
    """

    @wraps(command)
    def gather(
        *,
        word: str | None,
        rule: World | None,
        edges: Edges | None,
        size: Size | None,
        side: int | None,
        seed: int | None,
        density: float,
        engine: str,
        max_memory: int,
        **others: object,
    ) -> None:
        if side and size:
            raise click.UsageError("-s and --size both set the size; give one of them")
        asked = (rule or World()).overridden(edges, (side, side) if side else size)
        world = evolve(asked, reference=engine == "reference", max_memory=max_memory)
        command(Start(click.get_current_context().obj, word, world, side, seed, density), **others)

    decorated: Callback = gather
    for option in reversed(_OPTIONS):
        decorated = option(decorated)
    return decorated
