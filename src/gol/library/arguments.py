"""These functions check what a caller passed to the library, and raise `GolError` if it is bad.

Where a function takes `what`, that is the name by which its message calls the argument.
"""

import os
import reprlib
from collections.abc import Iterable, Iterator, Sized
from itertools import islice
from operator import index
from typing import SupportsIndex

from attrs import evolve

from gol.adapters.patterns.find_rule import typed_spec
from gol.application.universes.spec import UniverseSpec
from gol.bootstrap.engines import with_engine
from gol.domain.errors import GolError
from gol.domain.geometry import Rect, Span
from gol.domain.limits import MIN_ROW_COST, check_coordinate, check_listed
from gol.domain.rules.history import without_marks
from gol.domain.rules.rule import Rule
from gol.domain.state_grid import StateSpan

MAX_CELLS_IN_ROWS = 2**26  # In a list, each cell takes eight bytes.


def spec_of(
    rule: str | os.PathLike[str] | None, marks: bool = False, pattern: str | None = None
) -> UniverseSpec:
    """Return the spec for a rule and any suffix, on the engine that GOL_ENGINE names.

    The rule is a spelling, a name or a path. A rule file may lie beside the file `pattern`.
    """
    if isinstance(rule, os.PathLike):
        rule = os.fspath(rule)
    spec = UniverseSpec() if rule is None else typed_spec(text_of(rule, "a rule"), pattern)
    if spec.rule and not marks:
        spec = evolve(spec, rule=without_marks(spec.rule))
    return with_engine(evolve(spec, marks=marks))


def text_of(value: object, what: str) -> str:
    """Return the value, which must be a string."""
    if not isinstance(value, str):
        raise GolError(f"{what} must be a string, not {reprlib.repr(value)}")
    return value


def whole(value: SupportsIndex, what: str) -> int:
    """Return the value as a Python integer. One of numpy's is converted, as it could overflow."""
    try:
        return index(value)
    except TypeError:
        raise GolError(f"{what} must be a whole number, not {reprlib.repr(value)}") from None


def pair_of(value: object, what: str) -> tuple[int, int]:
    """Return the value as a pair of Python integers."""
    try:
        first, second = value if isinstance(value, Iterable) else ()
        return index(first), index(second)
    except (TypeError, ValueError):
        raise GolError(f"{what} must be two whole numbers, not {reprlib.repr(value)}") from None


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


def spans_of_pairs(cells: object) -> Iterator[Span]:
    """Yield a span for each of a caller's `(x, y)` pairs, within the limits on cells."""
    for count, cell in enumerate(_items(cells, "cells"), 1):
        x, y = pair_of(cell, "a cell")
        check_listed(count)
        check_coordinate(max(abs(x), abs(y)))
        yield x, y, 1


def state_spans_of_cells(cells: object, rule: Rule) -> Iterator[StateSpan]:
    """Yield a span for each of a caller's `(x, y, state)` cells. A pair is a cell in state 1."""
    for count, cell in enumerate(_items(cells, "cells"), 1):
        numbers = list(islice(_items(cell, "a cell"), 4))
        state = _state_of(numbers.pop(), rule) if len(numbers) == 3 else 1
        ((x, y, _),) = spans_of_pairs([numbers])
        check_listed(count)
        yield x, y, bytes([state])


def states_of_rows(rows: object, rule: Rule) -> Iterator[bytes]:
    """Yield each of a caller's rows of states as bytes."""
    return (bytes([_state_of(cell, rule) for cell in cells]) for cells in _listed_rows(rows))


def _state_of(value: object, rule: Rule) -> int:
    if not isinstance(value, SupportsIndex):
        raise GolError(f"a state must be a whole number, not {reprlib.repr(value)}")
    state = whole(value, "a state")
    rule.check_state(state)
    return state


def _listed_rows(rows: object) -> Iterator[list[object]]:
    """Yield each of a caller's rows as a list, within the limit on cells."""
    widest = 0
    for height, row in enumerate(_items(rows, "rows"), 1):
        cells = list(islice(_items(row, "a row"), MAX_CELLS_IN_ROWS + 1))
        widest = max(widest, len(cells))
        check_rows(widest, height)
        yield cells


def bits_of_rows(rows: object) -> Iterator[int]:
    """Yield each of a caller's rows of truth values as an integer, whose bit 0 is leftmost."""
    for cells in _listed_rows(rows):
        # Strings and lists are refused, because "0" and [0] would count as live cells.
        if any(issubclass(kind, Sized) for kind in set(map(type, cells))):
            raise GolError(f"a row must hold truth values, not {reprlib.repr(cells)}")
        digits = "".join(["1" if alive else "0" for alive in reversed(cells)])
        yield int(digits or "0", 2)


def check_rows(width: int, height: int) -> None:
    """Refuse a rectangle that is too large to be held as lists of cells."""
    if max(width, MIN_ROW_COST) * height > MAX_CELLS_IN_ROWS:
        raise GolError(f"{width}x{height} is past the limit of 2^26 cells, or 2^20 rows, in rows")


def _items(value: object, what: str) -> Iterator[object]:
    """Return an iterator over a list, an array or any other iterable that is not text."""
    if isinstance(value, str | bytes):
        raise GolError(f"{what} cannot be text; gol.parse reads that")
    # A numpy array is slow to read item by item, and each row of a numpy matrix is a matrix again.
    if hasattr(value, "tolist"):
        value = value.tolist()
    if not isinstance(value, Iterable):
        raise GolError(f"{what} must be a list or another iterable, not {reprlib.repr(value)}")
    return iter(value)
