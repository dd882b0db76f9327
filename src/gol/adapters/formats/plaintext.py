"""Plaintext, `.cells`: a picture of dots and Os."""

import re
from collections.abc import Iterator

from gol.adapters.formats.document import Document
from gol.adapters.formats.lines import (
    LineError,
    check_indentation,
    lines_of,
    on_line,
)
from gol.adapters.formats.notes import notes
from gol.domain.geometry import Rect, Span
from gol.domain.grid import digits_of
from gol.domain.pattern import Pattern
from gol.domain.plane import Plane

_TO_DIGITS = str.maketrans(".Oo*", "0111")
_TO_PICTURE = str.maketrans("01", ".O")


def read(text: str, document: Document) -> Plane:
    check_indentation(text)
    spans = list(_spans(text, document))  # All of them first, for a comment may set the rule.
    return document.plane_of(spans)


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
        raise LineError(
            number, f"{stray[0]!r} is no cell; a picture has . for dead, O or * for alive"
        )
    return int(line.translate(_TO_DIGITS)[::-1], 2)


def write(pattern: Pattern) -> Iterator[str]:
    yield from notes(pattern, "!Name: ", "!Author: ", "!")
    grid = pattern.universe.window(pattern.bounds or Rect(0, 0, 1, 1))
    for row in grid.rows:
        yield digits_of(row, grid.width).translate(_TO_PICTURE)
