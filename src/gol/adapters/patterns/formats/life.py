"""Life 1.05, which is blocks of pictures, and Life 1.06, which is a list of coordinates."""

import re
from collections.abc import Iterator

from gol.adapters.patterns.formats import plaintext
from gol.adapters.patterns.formats.document import Document, FileCells, notes
from gol.adapters.patterns.formats.lines import LineError, integer, lines_of, on_line, quoted
from gol.domain.geometry import Cell, Span, spans_of
from gol.domain.pattern import Pattern

COORDINATES = re.compile(r"([+-]?[0-9]+)\s+([+-]?[0-9]+)")
_COMMENT = re.compile(r"#[^P\s][^\n]*|#[^\S\n]+\S[^\n]*")
_CHUNK_LENGTH = 50_000
_CHUNK = re.compile(rf"(?s:.{{1,{_CHUNK_LENGTH}}}+).*\n?")
_ONLY_COORDINATES = re.compile(r"(?:-?[0-9]{1,30}+ -?[0-9]{1,30}+\n)*+")


def read_105(text: str, document: Document) -> FileCells:
    _read_comments(text, document)
    plaintext.check_indentation(text)
    return _blocks(text)


def read_106(text: str, document: Document) -> FileCells:
    _read_comments(text, document)
    return spans_of(_coordinates(text))


def write_106(pattern: Pattern) -> Iterator[str]:
    yield "#Life 1.06"
    yield from notes(pattern, "#D Name: ", "#D Author: ", "#D ")
    yield from (f"{x} {y}" for x, y in pattern.cells())


def _read_comments(text: str, document: Document) -> None:
    announced = "#Life" in text[:_CHUNK_LENGTH]
    for number, _, line in lines_of(text, _COMMENT):
        with on_line(number):
            if re.match(r"#R\s", line):
                (document.set_rule if announced else document.suggest_rule)(line[2:])
            elif line[1:2] in ("D", "C"):
                document.add_labelled(line[2:])
            elif not re.match(r"#N|#Life", line):  # Here #N is the normal rule, and no name.
                document.add_tagged(line)


def _coordinates(text: str) -> Iterator[Cell]:
    """Many lines at a time where they are all plain, which is most of the speed."""
    lines_before = 0
    for chunk in _CHUNK.finditer(text):
        if _ONLY_COORDINATES.fullmatch(chunk[0]):
            numbers = map(int, chunk[0].split())
            yield from zip(numbers, numbers, strict=True)
        else:
            lines = lines_of(chunk[0])
            yield from (_point(line, lines_before + n) for n, _, line in lines if line[0] != "#")
        lines_before += chunk[0].count("\n")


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
