"""Writing rows of fields out as plaintext or as Life 1.06, or as RLE if they have more states."""

import re
from collections.abc import Iterable
from decimal import Decimal
from typing import NamedTuple

from gol.adapters.patterns.exported.states import legend
from gol.adapters.patterns.formats.document import Warn
from gol.adapters.patterns.formats.runs import lines_of_runs
from gol.domain.errors import GolError
from gol.domain.geometry import Rect
from gol.domain.limits import check_area, check_coordinate
from gol.domain.rules.rule import Rule
from gol.domain.state_grid import StateGrid, StateSpan
from gol.domain.text import excerpt

DEAD_SYMBOLS = ".·-_"
LIVE_SYMBOLS = "Oo*#Xx@+"
# A number like `-3`, `1.000e+00` or `1,0`. Its digits are few enough to convert.
_NUMBER = re.compile(r"[-+]?[0-9]{1,99}+(?:[.,][0-9]{0,99}+)?(?:[eE][-+]?[0-9]{1,3}+)?")
_BOOLEANS = {"false": 0, "true": 1}
_THOUSANDS = re.compile(r"[-+]?[1-9][0-9]{0,2}[.,]000")


class Row(NamedTuple):
    """Fields as text, and their place as a message names it, like `line 3`."""

    place: str
    fields: list[str]

    def error(self, cause: str) -> GolError:
        return GolError(f"{self.place}: {cause}")


def whole_number(field: str) -> int | None:
    """Return the whole number that a field spells, or None if it spells none."""
    if not _NUMBER.fullmatch(field):
        return None
    numerator, denominator = Decimal(field.replace(",", ".")).as_integer_ratio()
    return numerator if denominator == 1 else None


def bit(field: str) -> int | None:
    """Return 0 or 1 for any spelling of them, such as `1.0` or `TRUE`, and None for all else."""
    number = _BOOLEANS.get(field.lower(), whole_number(field))
    return number if number in (0, 1) else None


def symbol_for(field: str) -> str | None:
    """Return `.` if a field is a dead cell, `O` if it is a live one, and None if it is no cell."""
    if (number := bit(field)) is not None:
        return ".O"[number]
    if len(field) > 1:
        return None
    return "." if not field or field in DEAD_SYMBOLS else "O" if field in LIVE_SYMBOLS else None


def distinct_fields(rows: list[Row]) -> set[str]:
    return {field for row in rows for field in row.fields}


def is_pairs(rows: list[Row]) -> bool:
    """Return whether the rows are two columns of numbers, and so might be coordinates."""
    return len(rows[0].fields) == 2 and all(map(_NUMBER.fullmatch, rows[0].fields))


def is_cell(field: str, states: int) -> bool:
    """Return whether a field is a dead cell, a live one, or one of so many states."""
    return bool(symbol_for(field)) or 0 < (whole_number(field) or 0) < states


def could_be_picture(rows: list[Row], states: int) -> bool:
    return all(is_cell(field, states) for field in distinct_fields(rows))


def both_readings(states: int) -> str:
    numbers = "0 and 1" if states == 2 else "small numbers"
    return f"two columns of {numbers} could be coordinates, or a picture two cells wide"


def is_ambiguous(rows: list[Row], states: int) -> bool:
    """Return whether the rows make sense both as coordinates and as a picture.

    A list of coordinates names no cell twice, so rows that repeat are a picture.
    """
    if len(rows) > states**2 or not is_pairs(rows):
        return False
    pairs = {tuple(map(whole_number, row.fields)) for row in rows}
    are_states = all(len(pair) == 2 and set(pair) <= set(range(states)) for pair in pairs)
    return len(pairs) == len(rows) and are_states


def as_picture(rows: list[Row], comments: list[str], warn: Warn, rule: Rule) -> str:
    """Return the rows as plaintext or RLE, under comments that start with `!` or `#`."""
    fields = distinct_fields(rows)
    named = legend(fields, rule)
    states = {field: _state_of(field) for field in fields if is_cell(field, rule.states)}
    states |= {field: named[field] for field in fields & named.keys()}
    for row in rows:
        if stray := next((field for field in row.fields if field not in states), None):
            raise row.error(_why_no_cell(stray, rule))
    live = {"1" if bit(f) else f for f in fields - named.keys() if symbol_for(f) == "O"}
    if len(live) > 1 and live != {"x", "X"}:
        shown = ", ".join(map(repr, sorted(live)))
        raise GolError(f"cannot tell which of {shown} is alive; use 0 for dead and 1 for alive")

    width = max(len(row.fields) for row in rows)
    check_area(width, len(rows), "picture")
    if short := next((row for row in rows if len(row.fields) < width), None):
        cause = f"this row has only {len(short.fields):,} of {width:,} cells"
        if all(bit(field) is not None or whole_number(field) for field in fields):
            raise short.error(cause)
        warn(f"{short.place}: {cause}; filled the short rows with dead cells")
    if max(states.values()) > 1:
        padded = (bytes(map(states.__getitem__, row.fields)).ljust(width, b"\0") for row in rows)
        spans = StateGrid.from_rows(padded).spans(0, 0)
        return _as_rle(spans, Rect(0, 0, width, len(rows)), comments, rule)
    symbols = {field: ".O"[state] for field, state in states.items()}
    picture = ("".join(map(symbols.__getitem__, row.fields)).ljust(width, ".") for row in rows)
    # Without a space, a comment like `#Pandas` would be read as the `#P` of Life 1.05.
    notes = (re.sub(r"^#P", "# P", comment) for comment in comments)
    return "\n".join([*notes, *picture, ""])


def _state_of(field: str) -> int:
    return whole_number(field) or int(symbol_for(field) == "O")


def _why_no_cell(field: str, rule: Rule) -> str:
    if rule.states > 2:
        return f"{excerpt(field)} is no cell; the states of {rule} are 0 to {rule.states - 1}"
    other = ", or give a rule with more states" if 1 < (whole_number(field) or 0) < 256 else ""
    return f"{excerpt(field)} is no cell; use 0 for dead and 1 for alive{other}"


def _as_rle(spans: Iterable[StateSpan], area: Rect, comments: list[str], rule: Rule) -> str:
    header = f"x = {area.width}, y = {area.height}"
    return "\n".join([*comments, header, *lines_of_runs(spans, area, rule.states), ""])


def as_cells_with_states(rows: list[Row], comments: list[str], rule: Rule) -> str:
    """Return rows of an x, a y and a state as RLE."""
    states: dict[tuple[int, int], int] = {}
    for row in rows:
        if len(row.fields) != 3 or not row.fields[2]:
            raise row.error(f"{excerpt(','.join(row.fields))} is not two coordinates and a state")
        x, y = (_coordinate(field, row, has_decimals=False) for field in row.fields[:2])
        if not is_cell(row.fields[2], rule.states):
            raise row.error(_why_no_cell(row.fields[2], rule))
        if states.setdefault((y, x), state := _state_of(row.fields[2])) != state:
            raise row.error(f"the cell at {x},{y} already has another state")
    ys, xs = zip(*states, strict=True)
    area = Rect(min(xs), min(ys), max(xs) - min(xs) + 1, max(ys) - min(ys) + 1)
    spans = ((x, y, bytes([state])) for (y, x), state in sorted(states.items()) if state)
    return _as_rle(spans, area, [f"#CXRLE Pos={area.x},{area.y}", *comments], rule)


def as_coordinates(rows: list[Row], comments: list[str], y_first: bool = False) -> str:
    """Return the rows as Life 1.06, under comments that start with `!` or `#`."""
    has_decimals = all("." in field or "," in field for field in distinct_fields(rows))
    lines = ["#Life 1.06", *(re.sub(r"^!", "#D ", comment) for comment in comments)]
    for row in rows:
        if len(row.fields) != 2:
            raise row.error(f"{excerpt(','.join(row.fields))} is no pair of coordinates")
        first, second = (_coordinate(field, row, has_decimals) for field in row.fields)
        lines.append(f"{second} {first}" if y_first else f"{first} {second}")
    return "\n".join([*lines, ""])


def _coordinate(field: str, row: Row, has_decimals: bool) -> int:
    if not field:
        raise row.error("a coordinate is missing")
    if (number := whole_number(field)) is None:
        raise row.error(f"{excerpt(field)} is no coordinate; use a whole number, up to 2^250")
    if not has_decimals and _THOUSANDS.fullmatch(field):
        raise row.error(f"{excerpt(field)} could be {number} or {number}000; write only its digits")
    check_coordinate(number)
    return number
