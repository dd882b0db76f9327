"""Reading what a caller passed. Whatever is wrong with it becomes a `GolError`."""

import reprlib
from collections.abc import Iterable, Iterator, Sized
from itertools import islice
from operator import index
from typing import SupportsIndex

from gol.application.universes import UniverseSpec, parse_spec
from gol.bootstrap.engines import with_engine
from gol.domain.errors import GolError
from gol.domain.geometry import Span
from gol.domain.limits import MIN_ROW_COST, check_coordinate, check_listed

MAX_CELLS_IN_ROWS = 2**26  # In a list, each takes eight bytes.


def spec_of(rule: str | None) -> UniverseSpec:
    """For a rule as it is spelled, with any suffix, on the engine that GOL_ENGINE names."""
    spec = UniverseSpec() if rule is None else parse_spec(text_of(rule, "a rule"))
    return with_engine(spec)


def text_of(value: object, what: str) -> str:
    if not isinstance(value, str):
        raise GolError(f"{what} must be a string, not {reprlib.repr(value)}")
    return value


def whole(value: SupportsIndex, what: str) -> int:
    """A Python integer, even of numpy's, which would overflow."""
    try:
        return index(value)
    except TypeError:
        raise GolError(f"{what} must be a whole number, not {reprlib.repr(value)}") from None


def pair_of(value: object, what: str) -> tuple[int, int]:
    try:
        first, second = value if isinstance(value, Iterable) else ()
        return index(first), index(second)
    except (TypeError, ValueError):
        raise GolError(f"{what} must be two whole numbers, not {reprlib.repr(value)}") from None


def spans_of_pairs(cells: object) -> Iterator[Span]:
    for count, cell in enumerate(_items(cells, "cells"), 1):
        x, y = pair_of(cell, "a cell")
        check_listed(count)
        check_coordinate(max(abs(x), abs(y)))
        yield x, y, 1


def bits_of_rows(rows: object) -> Iterator[int]:
    widest = 0
    for height, row in enumerate(_items(rows, "rows"), 1):
        cells = list(islice(_items(row, "a row"), MAX_CELLS_IN_ROWS + 1))
        widest = max(widest, len(cells))
        check_rows(widest, height)
        # "0" and [0] are true, which is never what was meant.
        if any(issubclass(kind, Sized) for kind in set(map(type, cells))):
            raise GolError(f"a row must hold truth values, not {reprlib.repr(cells)}")
        yield int("".join(["1" if alive else "0" for alive in reversed(cells)]) or "0", 2)


def check_rows(width: int, height: int) -> None:
    if max(width, MIN_ROW_COST) * height > MAX_CELLS_IN_ROWS:
        raise GolError(f"{width}x{height} is past the limit of 2^26 cells, or 2^20 rows, in rows")


def _items(value: object, what: str) -> Iterator[object]:
    if isinstance(value, str | bytes):
        raise GolError(f"{what} cannot be text; gol.parse reads that")
    if hasattr(value, "tolist"):  # An array's own items are slow, and a matrix's never flat.
        value = value.tolist()
    if not isinstance(value, Iterable):
        raise GolError(f"{what} must be a list or another iterable, not {reprlib.repr(value)}")
    return iter(value)
