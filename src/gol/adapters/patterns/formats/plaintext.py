"""Plaintext (`.cells`): a picture with `.` for a dead cell and `O` for a live one.

A line that starts with `!` is a comment. A glider:

    !Name: Glider
    .O.
    ..O
    OOO
"""

import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from gol.adapters.patterns.formats.document import Document, labelled_notes
from gol.adapters.patterns.formats.embedded_rule import embedded_lines
from gol.adapters.patterns.formats.scanning import LineError, line_number_at, lines_of, on_line
from gol.domain.geometry import Rect
from gol.domain.grid import digits_of
from gol.domain.limits import check_listed
from gol.domain.state_grid import StateSpan, StateSpans
from gol.domain.universes.pattern import Pattern

_TO_STATES = bytes.maketrans(b".Oo*", b"\0\1\1\1")
_TO_PICTURE = str.maketrans("01", ".O")
# The start of a row that has a dot in it, like `OO.`.
_ROW_WITH_A_DOT = re.compile(r"^[^\S\n]*[Oo*]*\.", re.MULTILINE)
# The indentation of a row that starts with a live cell.
_INDENTED_ROW = re.compile(r"^([^\S\n]*)[Oo*]", re.MULTILINE)


class PlacedRow(NamedTuple):
    """A line of a picture, as a place in the text. Its width includes dead cells at its end."""

    x: int
    y: int
    offset: int
    width: int


def read(text: str, document: Document) -> StateSpans:
    check_indentation(text)
    # The whole text is read before placing it, because even its last comment may set the grid.
    return placed(list(_rows(text, document)), text, document)


def placed(rows: list[PlacedRow], text: str, document: Document) -> StateSpans:
    """Return the cells of a picture that reaches from the first of these rows to the last."""
    if not rows:
        return StateSpans(())
    top, bottom = rows[0].y, rows[-1].y
    area = document.place_picture((max(row.width for row in rows), bottom - top + 1), top)
    return StateSpans(spans_in(rows, text, area.x, area.y - top))


def spans_in(rows: Iterable[PlacedRow], text: str, dx: int = 0, dy: int = 0) -> Iterator[StateSpan]:
    """Yield the cells of the rows, moved by (dx, dy). Refuse too many live ones."""
    population = 0
    for x, y, offset, width in rows:
        states = text[offset : offset + width].encode().translate(_TO_STATES)
        population += states.count(1)
        check_listed(population)
        yield x + dx, y + dy, states


def _rows(text: str, document: Document) -> Iterator[PlacedRow]:
    y, previous = 0, None
    for number, offset, line in lines_of(text):
        if previous is not None:
            y += number - previous - 1  # Each empty line in between is a dead row.
        previous = number
        if line[0] == "!":
            with on_line(number):
                document.add_labelled(line[1:])
        elif line[0] == "#":
            with on_line(number):
                document.add_tagged(line)
        else:
            yield PlacedRow(0, y, offset, checked_width(line, number))
            y += 1


def checked_width(line: str, number: int) -> int:
    """Return the width of a row, or refuse line `number` for holding something else."""
    if stray := re.search(r"[^.Oo*]", line):
        cause = f"{stray[0]!r} is no cell; a picture has . for dead, O or * for alive"
        raise LineError(number, cause)
    return len(line)


def write(pattern: Pattern) -> Iterator[str]:
    """Yield the lines of a picture of the smallest rectangle around the live cells."""
    yield from labelled_notes(pattern, "!")
    grid = pattern.universe.window(pattern.bounds or Rect(0, 0, 1, 1))
    for row in grid.rows:
        yield digits_of(row, grid.width).translate(_TO_PICTURE)
    yield from embedded_lines(pattern, "!")


def check_indentation(text: str) -> None:
    """Refuse a picture that seems to use spaces for its dead cells.

    Indentation is otherwise ignored. But if a picture has no dots, and its rows are indented
    unevenly, then ignoring the spaces would move its cells.
    """
    if _ROW_WITH_A_DOT.search(text):
        return
    indent = None
    for row in _INDENTED_ROW.finditer(text):
        if indent not in (None, row[1]):
            number = line_number_at(text, row.start())
            raise LineError(number, "spaces seem to stand for dead cells; use dots")
        indent = row[1]
