"""The cells that a program gives as coordinates, rows or an array, each checked for its rule."""

import sys
from collections.abc import Iterable, Iterator, Mapping, Set, Sized
from contextlib import suppress
from itertools import chain, islice, repeat
from math import inf
from numbers import Number
from operator import index, truth
from typing import Any, cast

from gol.domain.errors import GolError
from gol.domain.limits import MIN_ROW_COST, check_area, check_coordinate, check_listed
from gol.domain.rules.rule import Rule
from gol.domain.state_grid import StateCell, StateGrid, StateSpan, state_spans_of
from gol.library.arguments import shown, whole

MAX_CELLS_IN_ROWS = 2**26  # In a list, each cell takes eight bytes.
_BATCH = 2**16  # Limits are checked for many cells at once, which is quicker.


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
        raise GolError(f"a cell must be {wanted}, not {shown(cell)}") from None
    return x, y, _state_of(state, rule)


def grid_of_rows(rows: object, rule: Rule) -> StateGrid:
    """Return rows of states as a grid as wide as the longest of them.

    If there are only two states, any true value is state 1. A number must be whole and not negative
    under any rule. A masked cell is dead.
    """
    numpy = sys.modules.get("numpy")  # A program that has an array has imported it.
    if numpy and hasattr(rows, "__array__"):
        is_masked = isinstance(rows, numpy.ma.MaskedArray)
        rows = array = numpy.asarray(numpy.ma.filled(rows, 0) if is_masked else rows)
        if array.size and array.dtype.kind in "biuf":  # Booleans, integers or floats.
            return _grid_of_array(array, rule)
    lines, width = list[bytes](), 0
    for row in _items(rows, "rows"):
        if isinstance(row, Mapping | Set):  # Its keys would pass for cells.
            raise GolError(f"a row must be a list of cells in order, not {shown(row)}")
        cells = list(islice(_items(row, "a row"), MAX_CELLS_IN_ROWS + 1))
        width = max(width, len(cells))
        check_rows(width, len(lines) + 1)
        lines.append(_states_of(cells, rule))
    return StateGrid.from_rows(line.ljust(width, b"\0") for line in lines)


def _grid_of_array(array: Any, rule: Rule) -> StateGrid:  # The types of numpy cannot be named.
    if array.ndim != 2:
        raise GolError(f"an array must have two dimensions, not the shape {array.shape}")
    height, width = array.shape
    check_area(width, height, "array")
    # If the least, the greatest and the first fraction are states, then all the numbers are.
    suspects = [array.min().item(), array.max().item()]
    if array.dtype.kind == "f":
        suspects += array[array != array.round()][:1].tolist()
    _states_of(suspects, rule)
    states = array != 0 if rule.states == 2 else array.astype("uint8")
    return StateGrid(width, height, states.tobytes())


def _states_of(cells: list[object], rule: Rule) -> bytes:
    return _bits_of(cells) if rule.states == 2 else bytes(_state_of(cell, rule) for cell in cells)


def _bits_of(cells: list[object]) -> bytes:
    # Strings and lists are refused, because "0" and [0] would count as live cells.
    if not any(issubclass(kind, Sized) for kind in set(map(type, cells))):
        with suppress(TypeError):  # A missing value of pandas is neither true nor false.
            for value in set(cells):
                if isinstance(value, Number) and not _is_natural(value):
                    wanted = "a whole number, 0 or more"
                    raise GolError(f"a cell must be a truth value or {wanted}, not {shown(value)}")
            return bytes(map(truth, cells))
    raise GolError(f"a row must hold truth values or states, not {shown(cells)}")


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
        raise GolError(f"{what} must be a list or another iterable, not {shown(value)}")
    return iter(value)
