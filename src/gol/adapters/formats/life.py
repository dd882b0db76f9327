"""Life 1.05, which is blocks of pictures, and Life 1.06, which is a list of coordinates."""

import re
from collections.abc import Iterator

from gol.adapters.formats.document import Document
from gol.adapters.formats.lines import (
    LineError,
    check_indentation,
    integer,
    lines_of,
    on_line,
    quoted,
)
from gol.adapters.formats.notes import notes
from gol.adapters.formats.plaintext import read_row
from gol.domain.geometry import Cell, Span, spans_of
from gol.domain.pattern import Pattern
from gol.domain.plane import Plane

COORDINATES = re.compile(r"([+-]?[0-9]+)\s+([+-]?[0-9]+)")


def read_105(text: str, document: Document) -> Plane:
    _read_remarks(text, document)
    check_indentation(text)
    return document.plane_of(_blocks(text))


def read_106(text: str, document: Document) -> Plane:
    _read_remarks(text, document)
    cells = (_point(line, number) for number, _, line in lines_of(text) if line[0] != "#")
    return document.plane_of(spans_of(cells))


def write_106(pattern: Pattern) -> Iterator[str]:
    yield "#Life 1.06"
    yield from notes(pattern, "#D Name: ", "#D Author: ", "#D ")
    yield from (f"{x} {y}" for x, y in pattern.cells())


def _read_remarks(text: str, document: Document) -> None:
    for number, _, line in lines_of(text):
        if line[0] != "#" or line[1:2] in ("", "P"):
            continue
        with on_line(number):
            if re.match(r"#R\s", line):
                document.set_rule(line[2:])
            elif line[1:2] in ("D", "C"):
                document.add_labelled(line[2:])
            elif not re.match(r"#N|#Life", line):  # Here #N is the normal rule, and no name.
                document.add_tagged(line)


def _blocks(text: str) -> Iterator[Span]:
    x, y = 0, 0
    for number, _, line in lines_of(text):
        if line.startswith("#P"):
            x, y = _point(line[2:].strip() or "0 0", number)
        elif line[0] != "#":
            yield x, y, read_row(line, number)
            y += 1


def _point(text: str, number: int) -> Cell:
    if not (match := COORDINATES.fullmatch(text)):
        raise LineError(number, f"{quoted(text)} is no pair of coordinates, like -1 2")
    return integer(match[1]), integer(match[2])
