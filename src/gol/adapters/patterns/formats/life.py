"""Life 1.05, which is blocks of pictures, and Life 1.06, which is a list of coordinates."""

import re
from collections.abc import Iterator

from gol.adapters.patterns.formats import plaintext
from gol.adapters.patterns.formats.document import Document, FileCells, notes
from gol.adapters.patterns.formats.lines import LineError, integer, lines_of, on_line, quoted
from gol.domain.geometry import Cell, Span, spans_of
from gol.domain.pattern import Pattern

COORDINATES = re.compile(r"([+-]?[0-9]+)\s+([+-]?[0-9]+)")


def read_105(text: str, document: Document) -> FileCells:
    _read_comments(text, document)
    plaintext.check_indentation(text)
    return _blocks(text)


def read_106(text: str, document: Document) -> FileCells:
    _read_comments(text, document)
    cells = (_point(line, number) for number, _, line in lines_of(text) if line[0] != "#")
    return spans_of(cells)


def write_106(pattern: Pattern) -> Iterator[str]:
    yield "#Life 1.06"
    yield from notes(pattern, "#D Name: ", "#D Author: ", "#D ")
    yield from (f"{x} {y}" for x, y in pattern.cells())


def _read_comments(text: str, document: Document) -> None:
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
            yield x, y, plaintext.read_row(line, number)
            y += 1


def _point(text: str, number: int) -> Cell:
    if not (match := COORDINATES.fullmatch(text)):
        raise LineError(number, f"{quoted(text)} is no pair of coordinates, like -1 2")
    return integer(match[1]), integer(match[2])
