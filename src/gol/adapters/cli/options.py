"""The argument and the options that commands share."""

import os
from functools import reduce, wraps
from typing import cast, get_args

import click
from attrs import evolve, frozen

from gol.adapters.cli import values
from gol.adapters.cli.help import complete_pattern
from gol.adapters.cli.values import Callback, option
from gol.application.universes import ENGINES, UniverseSpec, parse_spec
from gol.domain.generations import parse_generations
from gol.domain.geometry import Size
from gol.domain.rules.names import NAMED
from gol.domain.universe import Edges

_ADVANCE = "Advance by N generations, like 1000, 1e12 or 2^40."
_WAIT = "Time between generations: 400, 400ms, 0.4 or 0.4s."
_SIZE = "A board of any shape. With infinite edges, the size of the soup."
_ENGINE = (
    "auto, python (never compiled) or reference (cell by cell).  [default: GOL_ENGINE, or auto]"
)
_RULE = "As in Golly: B36/S23, B2-a/S12:K30*,20; or a name like highlife. Overrides the file's."
_EDGES = "[default: the file's; else dead for a soup or with a size; else infinite]"

SIDE = option("-s --side-length N", values.parse_side, "A square board, at least 3 a side.")
ADVANCE = option("-g --generations N", parse_generations, _ADVANCE, "0")
WAIT = option("-w --wait-time T", values.parse_wait, _WAIT, "400ms")
JSON = click.option("--json", "as_json", is_flag=True, help="Print one JSON object.")
ENGINE = option("--engine E", ENGINES, _ENGINE)
_SOURCE = [
    click.argument("name", metavar="[PATTERN]", required=False, shell_complete=complete_pattern),
    option("--rule R", parse_spec, _RULE, completions=NAMED),
    option("--edges E", get_args(Edges), f"dead, wrap or infinite.  {_EDGES}"),
    option("--size WxH", values.parse_size, _SIZE),
    option("--seed N", values.parse_seed, "The same seed gives the same soup.  [default: random]"),
    option("--density P", values.parse_density, "Share of the soup that is alive.", "0.5"),
    ENGINE,
    option(
        "--max-memory SIZE", values.parse_memory, "Budget for the infinite plane's caches.", "1G"
    ),
]


@frozen
class SourceOptions:
    """Where a command's cells come from, and the universe that they go in."""

    name: str | None
    """The PATTERN; None for a soup."""
    spec: UniverseSpec
    side: int | None
    seed: int | None
    density: float


def with_engine(spec: UniverseSpec, engine: str | None) -> UniverseSpec:
    name = engine or os.environ.get("GOL_ENGINE") or "auto"
    return spec.with_engine(name, click.get_current_context().obj.compiled_engine)


def source_options(command: Callback) -> Callback:
    """Give a command these options, and hand it their values as one argument, `source`.

    The command must have a `--side-length` too. That is apart so that `play` can list it first.
    """

    @wraps(command)
    def gather(
        *,
        name: str | None,
        rule: UniverseSpec | None,
        edges: Edges | None,
        size: Size | None,
        side_length: int | None,
        seed: int | None,
        density: float,
        engine: str | None,
        max_memory: int,
        **others: object,
    ) -> None:
        if (side := side_length) and size:
            raise click.UsageError("-s and --size both set the size; give one of them")
        asked = evolve(rule or UniverseSpec(), edges=edges, size=(side, side) if side else size)
        spec = with_engine(evolve(asked, max_memory=max_memory), engine)
        command(source=SourceOptions(name, spec, side, seed, density), **others)

    return reduce(lambda decorated, add: add(decorated), reversed(_SOURCE), cast(Callback, gather))
