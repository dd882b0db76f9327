"""Plaintext, `.cells`: a picture of dots and Os."""

import re
from collections.abc import Iterator

from gol.adapters.formats.document import Document, LineError, lines_of, notes
from gol.domain.geometry import Rect, Span
from gol.domain.grid import digits_of
from gol.domain.pattern import Pattern
from gol.domain.plane import Plane

_TO_DIGITS = str.maketrans(".Oo*", "0111")
_TO_PICTURE = str.maketrans("01", ".O")


def read(text: str, document: Document) -> Plane:
    return document.plane_of(_spans(text, document))


def _spans(text: str, document: Document) -> Iterator[Span]:
    y, previous = 0, None
    indents, dotted = {}, False
    for number, offset, line in lines_of(text):
        y += 0 if previous is None else number - previous - 1  # An empty line is a dead row.
        previous = number
        if line[0] == "!":
            document.add_labelled(line[1:])
        elif line[0] == "#":
            document.add_tagged(line)
        else:
            yield 0, y, read_row(line, number)
            y += 1
            dotted = dotted or "." in line
            indents[offset - text.rfind("\n", 0, offset)] = number
    if len(indents) > 1 and not dotted:
        raise LineError(max(indents.values()), "spaces seem to stand for dead cells; use dots")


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
