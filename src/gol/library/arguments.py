"""Checks of the library's arguments, which raise `GolError` for a bad one.

`what` is the name by which a message calls the argument.
"""

import os
import reprlib
from collections.abc import Iterable
from contextlib import suppress
from itertools import islice
from math import inf
from numbers import Real
from operator import index
from pathlib import Path
from sys import float_info
from typing import SupportsIndex, get_args

from gol.adapters.patterns.find_rule import typed_spec
from gol.application.universes.spec import UniverseSpec
from gol.bootstrap.engines import with_engine
from gol.domain.errors import GolError
from gol.domain.geometry import Cell, Rect, Size
from gol.domain.topology import Edges, Topology

_MOST_DIGITS = 4000  # Python cannot put a much longer number in a message or a file.
_TOO_LONG = 10**_MOST_DIGITS


def spec_of(
    rule: str | os.PathLike[str] | None, marks: bool | None = False, pattern: str | None = None
) -> UniverseSpec:
    """Return the spec for a rule and any suffix, on the engine that GOL_ENGINE names.

    The rule is a spelling, a name or a path. A rule file may lie beside the file `pattern`.
    If `marks` is None, they are kept where the rule has them.
    """
    if isinstance(rule, os.PathLike):
        rule = os.fspath(rule)
    spec = UniverseSpec() if rule is None else typed_spec(text_of(rule, "a rule"), pattern)
    return with_engine(spec if marks is None or marks else spec.without_marks())


def check_edges(edges: Edges | None) -> None:
    if edges not in (None, *get_args(Edges)):
        raise GolError(f"{edges!r} is no kind of edges; use dead, wrap or infinite")


def topology_of(spec: UniverseSpec, edges: Edges | None, size: Size) -> Topology:
    """Return the grid that has these edges around cells of this size.

    Without `edges`, the grid is that of the rule's suffix, or else the infinite plane.
    """
    check_edges(edges)
    if edges is None:
        return spec.topology or Topology()
    if edges != "infinite" and 0 in size:
        raise GolError("{}x{} is no board; both sides must be at least 1".format(*size))
    topology = Topology.with_edges(edges, size)
    if spec.topology not in (None, topology):
        raise GolError(f"edges={edges!r} and the rule's suffix give different grids; give just one")
    return topology


def text_of(value: object, what: str) -> str:
    if not isinstance(value, str):
        raise GolError(f"{what} must be a string, not {shown(value)}")
    return value


def path_of(path: str | os.PathLike[str]) -> Path:
    try:
        return Path(path)
    except TypeError:
        raise GolError(f"{shown(path)} is no path") from None


def whole(value: SupportsIndex, what: str) -> int:
    """Return the value as a Python integer. One of numpy's is converted, as it could overflow."""
    try:
        number = index(value)
    except TypeError:
        raise GolError(f"{what} must be a whole number, not {shown(value)}") from None
    if abs(number) >= _TOO_LONG:
        raise GolError(f"{what} is past the limit of {_MOST_DIGITS:,} digits")
    return number


def _whole_numbers(value: object, count: int, what: str) -> list[int]:
    """Return the items of a tuple, a list or an array that holds just this many whole numbers."""
    with suppress(TypeError):
        items = list(islice(value, count + 1)) if isinstance(value, Iterable) else []
        if len(items) == count:
            return [whole(index(item), what) for item in items]
    raise GolError(f"{what} must be {count} whole numbers, not {shown(value)}")


def size_of(value: object) -> Size:
    width, height = _whole_numbers(value, 2, "a size")
    if min(width, height) < 1:
        raise GolError(f"{shown((width, height))} is no size; both sides must be at least 1")
    return width, height


def move_of(value: object) -> Cell:
    dx, dy = _whole_numbers(value, 2, "a move")
    return dx, dy


def seed_of(value: SupportsIndex) -> int:
    if (seed := whole(value, "seed")) < 0:
        raise GolError(f"{seed} is no seed; give a whole number, 0 or more")
    return seed


def seconds_of(value: object) -> float:
    # The value is compared before it is converted, because a huge integer has no float.
    if not (isinstance(value, Real) and value <= inf) or value <= 0:
        raise GolError(f"{shown(value)} is no time limit; give seconds above 0")
    return float(value) if value < float_info.max else inf


def rect_of(
    x: SupportsIndex | None,
    y: SupportsIndex | None,
    width: SupportsIndex | None,
    height: SupportsIndex | None,
) -> Rect:
    """Return the rectangle that four arguments give. It may be empty."""
    if x is None or y is None or width is None or height is None:
        raise GolError("a rectangle needs all of x, y, width and height")
    area = Rect(whole(x, "x"), whole(y, "y"), whole(width, "width"), whole(height, "height"))
    if min(area.size) < 0:
        raise GolError(f"{area.size} is no size; a side cannot be negative")
    return area


def view_of(value: object) -> Rect:
    return rect_of(*_whole_numbers(value, 4, "a view"))


def shown(value: object) -> str:
    """Return a value as a message should quote it, which is short whatever its size."""
    try:
        return reprlib.repr(value)
    except ValueError:  # Python does not write out an integer of thousands of digits.
        return "a number of thousands of digits"
