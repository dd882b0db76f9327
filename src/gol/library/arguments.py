"""Checks of the library's arguments, which raise `GolError` for a bad one.

`what` is the name by which a message calls the argument.
"""

import os
import reprlib
from collections.abc import Iterable, Iterator, Mapping, Set, Sized
from contextlib import suppress
from itertools import chain, islice, repeat
from math import inf
from numbers import Number, Real
from operator import index, truth
from pathlib import Path
from sys import float_info
from typing import Any, SupportsIndex, cast

from gol.adapters.patterns.find_rule import typed_spec
from gol.application.universes.spec import UniverseSpec
from gol.bootstrap.engines import with_engine
from gol.domain.errors import GolError
from gol.domain.geometry import Cell, Rect, Size
from gol.domain.limits import MIN_ROW_COST, check_coordinate, check_listed
from gol.domain.rules.rule import Rule
from gol.domain.state_grid import StateCell, StateSpan, state_spans_of

MAX_CELLS_IN_ROWS = 2**26  # In a list, each cell takes eight bytes.
_MOST_DIGITS = 4000  # Python cannot put a much longer number in a message or a file.
_TOO_LONG = 10**_MOST_DIGITS
_BATCH = 2**16  # Limits are checked for many cells at once, which is quicker.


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


def text_of(value: object, what: str) -> str:
    if not isinstance(value, str):
        raise GolError(f"{what} must be a string, not {_shown(value)}")
    return value


def path_of(path: str | os.PathLike[str]) -> Path:
    try:
        return Path(path)
    except TypeError:
        raise GolError(f"{_shown(path)} is no path") from None


def whole(value: SupportsIndex, what: str) -> int:
    """Return the value as a Python integer. One of numpy's is converted, as it could overflow."""
    try:
        number = index(value)
    except TypeError:
        raise GolError(f"{what} must be a whole number, not {_shown(value)}") from None
    if abs(number) >= _TOO_LONG:
        raise GolError(f"{what} is past the limit of {_MOST_DIGITS:,} digits")
    return number


def size_of(value: object) -> Size:
    try:
        width, height = map(index, value if isinstance(value, Iterable) else ())
    except (TypeError, ValueError):
        raise GolError(f"a size must be two whole numbers, not {_shown(value)}") from None
    if min(width, height) < 1:
        raise GolError(f"{_shown((width, height))} is no size; both sides must be at least 1")
    return width, height


def move_of(value: object) -> Cell:
    try:
        dx, dy = map(index, value if isinstance(value, Iterable) else ())
    except (TypeError, ValueError):
        raise GolError(f"a move must be two whole numbers, not {_shown(value)}") from None
    return whole(dx, "a move"), whole(dy, "a move")


def seed_of(value: SupportsIndex) -> int:
    if (seed := whole(value, "seed")) < 0:
        raise GolError(f"{seed} is no seed; give a whole number, 0 or more")
    return seed


def seconds_of(value: object) -> float:
    # The value is compared before it is converted, because a huge integer has no float.
    if not (isinstance(value, Real) and value <= inf) or value <= 0:
        raise GolError(f"{_shown(value)} is no time limit; give seconds above 0")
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


def spans_of_cells(cells: object, rule: Rule) -> Iterator[StateSpan]:
    """Yield a span for each `(x, y, state)`, and for each `(x, y)` in state 1."""
    checked, count = map(_cell_of, _items(cells, "cells"), repeat(rule)), 0
    while batch := list(islice(checked, _BATCH)):
        count += len(batch)
        check_listed(count)
        check_coordinate(max(map(abs, chain.from_iterable(batch))))
        yield from state_spans_of(batch)


def _cell_of(cell: Any, rule: Rule) -> StateCell:
    try:
        numbers = cell if isinstance(cell, tuple) else tuple(islice(cell, 4))
        if len(numbers) == 2:
            return index(numbers[0]), index(numbers[1]), 1
        x, y, state = numbers
        x, y = index(x), index(y)
    except (TypeError, ValueError):
        wanted = "two whole numbers, and perhaps a state"
        raise GolError(f"a cell must be {wanted}, not {_shown(cell)}") from None
    return x, y, _state_of(state, rule)


def spans_of_rows(rows: object, rule: Rule, left: int, top: int) -> Iterator[StateSpan]:
    """Yield a span for each row of states. If there are only two, any true value is state 1.

    A number must be whole and not negative under any rule.
    """
    widest = 0
    for y, row in enumerate(_items(rows, "rows")):
        if isinstance(row, Mapping | Set):  # Its keys would pass for cells.
            raise GolError(f"a row must be a list of cells in order, not {_shown(row)}")
        cells = list(islice(_items(row, "a row"), MAX_CELLS_IN_ROWS + 1))
        widest = max(widest, len(cells))
        check_rows(widest, y + 1)
        states = _bits_of(cells) if rule.states == 2 else bytes(_state_of(c, rule) for c in cells)
        yield left, top + y, states


def _bits_of(cells: list[object]) -> bytes:
    # Strings and lists are refused, because "0" and [0] would count as live cells.
    if not any(issubclass(kind, Sized) for kind in set(map(type, cells))):
        with suppress(TypeError):  # A missing value of pandas is neither true nor false.
            for value in set(cells):
                if isinstance(value, Number) and not _is_natural(value):
                    wanted = "a whole number, 0 or more"
                    raise GolError(f"a cell must be a truth value or {wanted}, not {_shown(value)}")
            return bytes(map(truth, cells))
    raise GolError(f"a row must hold truth values or states, not {_shown(cells)}")


def _is_natural(number: Any) -> bool:  # `Number` declares no arithmetic.
    """Return whether a number of any type is whole and not negative."""
    try:
        return bool(0 <= number < inf and number % 1 == 0)
    except (TypeError, ArithmeticError):  # A complex number has no order, nor has a decimal NaN.
        return False


def _state_of(value: Any, rule: Rule) -> int:  # The value is `Any` until it is checked.
    if hasattr(value, "tolist"):  # A truth value of numpy's is no integer, as Python's is.
        value = value.tolist()
    # Many of numpy's arrays hold floats unasked, as that of `numpy.eye` does.
    if not isinstance(value, int) and isinstance(value, Number) and _is_natural(value):
        value = int(cast(float, value))
    state = whole(value, "a state")
    rule.check_state(state)
    return state


def _shown(value: object) -> str:
    try:
        return reprlib.repr(value)
    except ValueError:  # Python does not write out an integer of thousands of digits.
        return "a number of thousands of digits"


def check_rows(width: int, height: int) -> None:
    """Refuse a rectangle that is too large to be held as lists of cells."""
    if max(width, MIN_ROW_COST) * height > MAX_CELLS_IN_ROWS:
        raise GolError(f"{width}x{height} is past the limit of 2^26 cells, or 2^20 rows, in rows")


# The items are `Any` until they are checked, which is done by trying to use them.
def _items(value: object, what: str) -> Iterator[Any]:
    """Return an iterator over a list, an array or any other iterable that is not text."""
    if isinstance(value, str | bytes):
        raise GolError(f"{what} cannot be text; gol.parse reads that")
    # A numpy array is slow to read item by item, and each row of a numpy matrix is a matrix again.
    if hasattr(value, "tolist"):
        value = value.tolist()
    if not isinstance(value, Iterable):
        raise GolError(f"{what} must be a list or another iterable, not {_shown(value)}")
    return iter(value)
