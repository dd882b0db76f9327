"""Plaintext, `.cells`: a picture of dots and Os."""

import re
from collections.abc import Iterator

from gol.adapters.patterns.formats.document import Document, FileCells, notes
from gol.adapters.patterns.formats.lines import LineError, lines_of, on_line
from gol.domain.geometry import Rect, Span
from gol.domain.grid import digits_of
from gol.domain.pattern import Pattern

_TO_DIGITS = str.maketrans(".Oo*", "0111")
_TO_PICTURE = str.maketrans("01", ".O")


def read(text: str, document: Document) -> FileCells:
    check_indentation(text)
    return list(_spans(text, document))  # All of them now, for a comment may set the rule.


def _spans(text: str, document: Document) -> Iterator[Span]:
    y, previous = 0, None
    for number, _, line in lines_of(text):
        y += 0 if previous is None else number - previous - 1  # An empty line is a dead row.
        previous = number
        if line[0] == "!":
            document.add_labelled(line[1:])
        elif line[0] == "#":
            with on_line(number):
                document.add_tagged(line)
        else:
            yield 0, y, read_row(line, number)
            y += 1


def read_row(line: str, number: int) -> int:
    if stray := re.search(r"[^.Oo*]", line):
        cause = f"{stray[0]!r} is no cell; a picture has . for dead, O or * for alive"
        raise LineError(number, cause)
    return int(line.translate(_TO_DIGITS)[::-1], 2)


def write(pattern: Pattern) -> Iterator[str]:
    yield from notes(pattern, "!Name: ", "!Author: ", "!")
    grid = pattern.universe.window(pattern.bounds or Rect(0, 0, 1, 1))
    for row in grid.rows:
        yield digits_of(row, grid.width).translate(_TO_PICTURE)


def check_indentation(text: str) -> None:
    """Rows may be indented. But uneven rows in a picture without dots use spaces as dead cells."""
    if re.search(r"^[^\S\n]*[Oo*]*\.", text, re.MULTILINE):
        return
    indent = None
    for row in re.finditer(r"^([^\S\n]*)[Oo*]", text, re.MULTILINE):
        if indent not in (None, row[1]):
            number = text.count("\n", 0, row.start()) + 1
            raise LineError(number, "spaces seem to stand for dead cells; use dots")
        indent = row[1]
