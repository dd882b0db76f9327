"""A command's source: its PATTERN or a soup, and the options that shape its universe."""

import re
from collections.abc import Callable, Container, Sequence
from functools import wraps
from typing import TYPE_CHECKING, get_args

import click
from attrs import evolve, frozen

from gol.adapters.cli.commands import COMMANDS, HAS_WORDS
from gol.adapters.cli.options import DENSITY, SEED, Callback, option
from gol.adapters.cli.values import parse_side, parse_size
from gol.adapters.patterns.find_rule import typed_spec
from gol.application.run_game import DEFAULT_DENSITY
from gol.application.universes.spec import ENGINES, UniverseSpec
from gol.domain.errors import GolError
from gol.domain.generation_count import parse_generations
from gol.domain.geometry import Size
from gol.domain.rules.life_like import CONWAY
from gol.domain.rules.rule import Rule
from gol.domain.rules.rule_names import NAMED
from gol.domain.topology import Edges

if TYPE_CHECKING:
    from click.shell_completion import CompletionItem

_ADVANCE = "Advance by N generations, like 1000, 1e12 or 2^40."
_SIZE = "A board of any shape. With infinite edges, the size of the soup."
_ENGINE = (
    "auto, python (never compiled) or reference (cell by cell).  [default: GOL_ENGINE, or auto]"
)
_RULE = (
    "As in Golly: B36/S23, B2-a/S12:K30*,20; a name like highlife; or the path of a .rule file."
    " Overrides the file's."
)
_MARKS = "Keep all states of a History or Super rule, or only its live cells.  [default: all]"
_EDGES = "[default: the file's; else dead for a soup or with a size; else infinite]"
_BYTES_IN = {"": 1, "k": 2**10, "m": 2**20, "g": 2**30, "t": 2**40}


def _parse_memory(text: str) -> int:
    """Read an amount of memory like `256M` or `2G`, in bytes."""
    match = re.fullmatch(r"([0-9]{1,20}(?:\.[0-9]+)?) ?([kmgt]?)(?:i?b)?", text.lower())
    if not match or not float(match[1]):
        raise GolError(f"{text!r} is no amount of memory; give one like 256M or 2G")
    number, unit = match.groups()
    return int(float(number) * _BYTES_IN[unit])


def _complete_pattern(ctx: click.Context, _: click.Parameter, typed: str) -> "list[CompletionItem]":
    """Offer a shell the commands, built-in names and files that begin with what was typed."""
    from glob import escape, glob

    from click.shell_completion import CompletionItem

    from gol.adapters.patterns import catalog

    is_first_word = ctx.parent is not None and not ctx.parent.meta[HAS_WORDS]
    names = [*(COMMANDS if is_first_word else ()), *catalog.names()]
    matches = [name for name in names if name.startswith(typed.lower())]
    if not matches:
        return [CompletionItem(typed, type="file")]
    # A shell takes either names or its own list of files, so here the files have to be names.
    return [CompletionItem(name) for name in matches + glob(f"{escape(typed)}*")]  # noqa: PTH207


SIDE = option("-s --side-length N", parse_side, "A square board, at least 3 a side.")
ADVANCE = option("-g --generations N", parse_generations, _ADVANCE, "0")
JSON = click.option("--json", "as_json", is_flag=True, help="Print one JSON object.")
_PATTERN = click.argument(
    "name", metavar="[PATTERN]", required=False, shell_complete=_complete_pattern
)
_PATTERNS = click.argument(
    "names", metavar="[PATTERN]...", nargs=-1, shell_complete=_complete_pattern
)
_SOURCE = [
    option("--rule R", str, _RULE, completions=NAMED),
    click.option("--marks/--no-marks", default=None, help=_MARKS),
    option("--edges E", get_args(Edges), f"dead, wrap or infinite.  {_EDGES}"),
    option("--size WxH", parse_size, _SIZE),
    SEED,
    DENSITY,
    option("--engine E", ENGINES, _ENGINE),
    option("--max-memory SIZE", _parse_memory, "Budget for the infinite plane's caches.", "1G"),
]


@frozen
class SourceOptions:
    """Where a command's cells come from, and what universe they go in."""

    name: str | None
    """The PATTERN that was typed, or None for a soup."""
    spec: UniverseSpec
    side: int | None
    seed: int | None
    density: float
    needs_marks: bool
    """Whether `--marks` was typed, which only a History or Super rule can obey."""
    label: str | None
    """The name, if this is one of several PATTERNs."""

    def about(self, message: str) -> str:
        """Return a message that makes clear which of several PATTERNs it is about."""
        if self.label is None or message.startswith(f"{self.label}:"):
            return message
        return f"{self.label}: {message}"

    def check_marks(self, rule: Rule) -> None:
        if self.needs_marks:
            from gol.domain.rules.history import check_marks

            check_marks(rule)


def source_options(command: Callback) -> Callback:
    """Give a command the options of a source, and hand it their values as one argument, `source`.

    The command must declare `--side-length` itself, so that it can choose its place in the help.
    """
    return _PATTERN(_gathering(_with_one(command)))


def pattern_options(command: Callback) -> Callback:
    """Like `source_options`, but need a PATTERN. The command must declare `--seed` as well."""
    needed = click.argument("name", metavar="PATTERN", shell_complete=_complete_pattern)
    return needed(_gathering(_with_one(command), without=(SEED, DENSITY)))


def _with_one(command: Callback) -> Callback:
    @wraps(command)
    def with_one(*, sources: list[SourceOptions], **others: object) -> None:
        command(source=sources[0], **others)

    return with_one


def several_source_options(command: Callback) -> Callback:
    """Like `source_options`, but take any number of PATTERNs, and hand over `sources`."""
    return _PATTERNS(_gathering(command))


def _gathering(command: Callback, without: Container[object] = ()) -> Callback:
    """Add the options to a command, and hand it a source for each PATTERN, or one for a soup."""

    @wraps(command)
    def gather(
        *,
        name: str | None = None,
        names: tuple[str, ...] = (),
        rule: str | None,
        marks: bool | None,
        edges: Edges | None,
        size: Size | None,
        side_length: int | None,
        seed: int | None,
        density: float = DEFAULT_DENSITY,
        engine: str | None,
        max_memory: int,
        **others: object,
    ) -> None:
        if side_length and size:
            raise click.UsageError("-s and --size both set the size; give one of them")
        if side_length:
            size = side_length, side_length
        if names.count("-") > 1:
            raise click.UsageError("standard input can be read only once; give - only once")

        def source_of(name: str | None) -> SourceOptions:
            spec = evolve(spec_of(rule, name), edges=edges, size=size, max_memory=max_memory)
            spec = click.get_current_context().obj.with_engine(spec, engine)
            if marks is False:
                spec = spec.without_marks()
            label = name if len(names) > 1 else None
            source = SourceOptions(name, spec, side_length, seed, density, bool(marks), label)
            if spec.rule or name is None:  # Otherwise only the file can tell the rule.
                source.check_marks(spec.rule or CONWAY)
            return source

        command(sources=[source_of(each) for each in names or [name]], **others)

    return with_options(gather, [each for each in _SOURCE if each not in without])


def with_options(command: Callback, options: Sequence[Callable[[Callback], Callback]]) -> Callback:
    """Apply the options' decorators, so that the help lists them in this order."""
    for add_option in reversed(options):
        command = add_option(command)
    return command


def spec_of(rule: str | None, pattern: str | None) -> UniverseSpec:
    """Read `--rule`. Click cannot do that, because a rule file may lie beside the PATTERN."""
    try:
        return UniverseSpec() if rule is None else typed_spec(rule, pattern)
    except GolError as error:
        raise click.BadParameter(str(error), param_hint="'--rule'") from error


def was_given(parameter: str) -> bool:
    """Return whether this option was typed or is in the preferences, as its value cannot show."""
    origin = click.get_current_context().get_parameter_source(parameter)
    return origin not in (None, click.core.ParameterSource.DEFAULT)
