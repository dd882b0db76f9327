"""Recognising a table, and splitting it into fields with `csv`."""

import csv
import re
from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from gol.adapters.patterns.exported.cells import (
    DEAD_SYMBOLS,
    LIVE_SYMBOLS,
    Row,
    bit,
    symbol_for,
    whole_number,
)
from gol.adapters.patterns.exported.headings import coordinate_columns, is_y_first, sides_in
from gol.adapters.patterns.formats.life import COORDINATES
from gol.adapters.patterns.formats.scanning import LineError

_HEAD_LINES = 12  # A table begins within so many lines, not counting comments and empty ones.
_WHOLE_LINE = re.compile(r"^[^\S\n]*+\S[^\n]*+", re.MULTILINE)
_NUMBERS = r"[-+0-9.,;\s\"]++|(?<=[0-9.])[eE]|(?i:true|false)"
_NUMBERS_ONLY = re.compile(rf"(?:{_NUMBERS})++")
_CELLS_ONLY = re.compile(rf"(?:{_NUMBERS}|[{re.escape(DEAD_SYMBOLS + LIVE_SYMBOLS)}]++)++")
# Tells a row that starts with a # from a comment.
_HASH_ROW = re.compile(
    r"""
    \#[ \t]*+[,;]                           # "#,,#"
    | \#\t++$ | \#\t\t                      # a live cell, and then empty fields
    | \#[ \t]++[-#0._·](?![^\s,;])          # "# 0 #"
    | \#(?:[A-Z/0]++[!?]|N/A)(?![^\s,;])    # a spreadsheet's error, like "#REF!"
    """,
    re.VERBOSE,
)
_SPACED_ROW = re.compile(r" *+(?:[0-9]{1,3}+ ++){3}")
_OTHER_FORMAT = re.compile(r"#(?:Life |MCell|P\s)")
# Signs of RLE, Macrocell or markup, which have no place in a table.
_FOREIGN = re.compile(r"[\[<>`]|[0-9bo]\$|x\s*+=")
_DECLARATION = re.compile(r'"?sep=(.)"?[,;\s]*+', re.IGNORECASE)
# A comma comes after the others, because beside them it is a decimal comma. A tab that only
# indents is no delimiter, and nor is a semicolon that only ends a line.
_DELIMITERS = {";": r";\s*+\S", "\t": r"[^\s,] *+\t\s*+\S", ",": ",", " ": r"[0-9.eE\"] ++\S"}


class Table(NamedTuple):
    """A row for each line from a table's first row to its last, except for comments.

    An empty line is a row without fields. The titles are the lines of words above the rows.
    """

    titles: list[Row]
    rows: list[Row]
    comments: list[str]
    delimiter: str


def split_table(text: str) -> Table | None:
    """Return the table that a text consists of, or None if the text is anything else."""
    if not (delimiter := _delimiter_of(text)):
        return None
    table = Table([], [], [], delimiter)
    for number, line in enumerate(text.rstrip("\n ").split("\n"), 1):
        if _is_comment(line):
            table.comments.append(line.strip())
        elif not line.strip(" \t" if delimiter != "\t" else " "):
            if table.rows:
                table.rows.append(Row(f"line {number}", []))
        elif _FOREIGN.search(line):
            return None
        elif table.rows or not _DECLARATION.fullmatch(line):
            row = Row(f"line {number}", _fields(line, number, delimiter))
            is_size = len(table.rows) < _HEAD_LINES and sides_in(line) and not _has_cells(table)
            if is_size or _continues(table, row) or _is_row(line, row.fields, delimiter):
                table.rows.append(row)
            elif _CELLS_ONLY.fullmatch(line) and is_y_first(line) is None:
                return None  # A row of a picture that has no delimiters.
            elif _is_row_of_symbols(row.fields):
                return None  # A picture in symbols that only its other rows can explain.
            elif len(table.titles) == _HEAD_LINES or _has_cells(table) or _SPACED_ROW.match(line):
                return None  # A sentence under the table, or a remark beside a row.
            else:
                table.titles.append(row)
    return table if _has_cells(table) else None


def without_delimiters(drawn: str) -> str | None:
    """Return a table of any symbols as a picture of them, or None if it has no delimiter.

    An empty field becomes a dot. If a field is longer than a symbol, the text comes back as it is.
    """
    if not (mark := re.search(r"[,;]|(?<=\S)\t(?=\t*+\S)", drawn)):
        return None
    rows = [_fields(line, number, mark[0]) for number, line in enumerate(drawn.split("\n"), 1)]
    if any(len(field) > 1 for row in rows for field in row):
        return drawn
    return "\n".join("".join(field or "." for field in row) for row in rows)


def _continues(table: Table, row: Row) -> bool:
    """Return whether a line has as many fields as the row above it, and so is no sentence."""
    above = table.rows[-1].fields if table.rows else []
    return table.delimiter != " " and len(row.fields) == len(above) > 2 and all(above)


def _is_row_of_symbols(fields: list[str]) -> bool:
    """Return whether the fields are like `b,o,b`. The names of columns would not repeat."""
    filled = [field for field in fields if field]
    return all(len(field) == 1 for field in filled) and len(set(filled)) < len(filled)


def _has_cells(table: Table) -> bool:
    """Return whether the table has a row so far that is neither empty nor a count."""
    return any(any(row.fields) and len(row.fields) > 1 for row in table.rows)


def _delimiter_of(text: str) -> str | None:
    """Return the delimiter of the first rows, or None if the text does not start as a table."""
    head = list(islice(_lines_that_may_be_table(text), _HEAD_LINES))
    if head and (declared := _DECLARATION.fullmatch(head[0])):
        return declared[1]
    rows = [line for line in head if _CELLS_ONLY.fullmatch(line)]
    if head and not rows:  # Under a heading like `x,y,remark`, every row may have words.
        return next((mark for mark in ";\t," if coordinate_columns(head[0].split(mark))), None)
    if rows[1:] and sides_in(rows[0]) and max(sides_in(rows[0])) > 1:
        rows = rows[1:]  # A size need not be written with the table's delimiter.
    sample = "\n".join(rows)
    if all(COORDINATES.fullmatch(line.strip()) for line in head) and re.search(
        r"[-2-9]|[0-9]{2}", sample
    ):
        return None  # Life 1.06 without its first line.
    for delimiter, sign in _DELIMITERS.items():
        if any(re.search(sign, row) for row in rows):
            return delimiter if delimiter != " " or _NUMBERS_ONLY.fullmatch(sample) else None
    # No line has two filled fields. This is still a table if each line has only a single cell.
    is_sparse = all(len(row.strip('\t; "')) <= 1 for row in rows)
    return next((mark for mark in ";\t" if is_sparse and mark in sample), None)


def _lines_that_may_be_table(text: str) -> Iterator[str]:
    """Yield the lines that are no comments, but stop at the first sign of another format."""
    for match in _WHOLE_LINE.finditer(text):
        line = match[0]
        if _OTHER_FORMAT.match(line.lstrip()):
            return
        if not _is_comment(line):
            if _FOREIGN.search(line):
                return
            yield line


def _is_comment(line: str) -> bool:
    line = line.strip(" ")
    return line.startswith(("!", "#")) and not _HASH_ROW.match(line)


def _fields(line: str, number: int, delimiter: str) -> list[str]:
    """Split one line. Lines are split singly, so that a stray quote cannot join two rows."""
    try:
        fields = next(csv.reader([line.strip(" ")], delimiter=delimiter, skipinitialspace=True))
    except (csv.Error, ValueError) as error:
        raise LineError(number, f"this is no row of a table: {error}") from error
    return [field.strip() for field in fields]


def _is_row(line: str, fields: list[str], delimiter: str) -> bool:
    """Return whether a line is a row of the table, even if a damaged one, and not words."""
    if len(fields) == 1:
        return delimiter != " " and symbol_for(fields[0]) is not None
    if _NUMBERS_ONLY.fullmatch(line):
        return True
    if is_y_first(line) is not None:
        return False
    filled = [field for field in fields if field]
    if delimiter == " ":
        return sum(bit(field) is not None for field in filled) * 2 > len(filled)
    values = sum(bool(symbol_for(field)) or whole_number(field) is not None for field in filled)
    return values * 2 >= len(filled) or any(field[0] == "#" for field in filled)
