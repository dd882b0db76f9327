"""Telling the format of a text from its first lines."""

import re
from collections.abc import Callable

from gol.adapters.patterns.formats import life, macrocell, mcell, plaintext, rle
from gol.adapters.patterns.formats.document import Document
from gol.adapters.patterns.formats.scanning import LineError, lines_of
from gol.application.universes.build import Cells
from gol.domain.errors import GolError
from gol.domain.text import excerpt

Reader = Callable[[str, Document], Cells]

# A picture below a comment that starts in one of these ways is in Life 1.05, not in plaintext.
_MARKS_OF_105 = {"#Life 1.05", "#P", "#D", "#R", "#r"}
# The start of a plaintext row, like `.O` or `OO.`, but not of a word like `Once`.
_PICTURE_START = re.compile(r"\.|[Oo*]+($|[. ])")
_FORMATS = "gol reads RLE, plaintext, Life 1.05, Life 1.06, Macrocell, MCell, apgcodes and images"
_NO_TEXT = "this is binary data, and no text in UTF-8, Latin-1 or UTF-16 with a byte order mark"


def reader_for(text: str) -> Reader:
    """Choose a reader by the first line that is no comment, and by the comments above it."""
    marks: set[str] = set()
    for number, _, line in lines_of(text):
        if line.startswith(("@RULE", "n_states")):
            raise LineError(number, "this is a rule table; give its .rule file to --rule")
        if line.startswith("#MCell"):
            return mcell.read
        if line.startswith("#Life"):
            marks.add(line[: len("#Life 1.05")])
        elif line[0] == "#":
            marks.add(line[:2])
        elif line[0] == "!":
            marks.add("!")
        elif reader := _reader_of_line(line, marks):
            return reader
        elif "\0" in text:
            raise LineError(number, _NO_TEXT)
        else:
            raise LineError(number, f"{excerpt(line)} begins no pattern; {_FORMATS}")
    if "#Life 1.06" in marks:
        return life.read_106
    raise GolError(f"there is no pattern here, {'only comments' if marks else 'nor any text'}")


def _reader_of_line(line: str, marks: set[str]) -> Reader | None:
    """Return the reader for a text that starts with this line, or None if no format does.

    `marks` holds the starts of the comments above the line, like `!`, `#N` or `#Life 1.06`.
    """
    if line.startswith("[M2]"):
        return macrocell.read
    if rle.HEADER_START.match(line):
        return rle.read
    if "#Life 1.06" in marks or life.COORDINATES.fullmatch(line):
        return life.read_106
    if "!" not in marks and rle.BARE_RLE.fullmatch(line):
        return rle.read
    if "!" not in marks and (marks & _MARKS_OF_105 or (marks and "*" in line)):
        return life.read_105
    return plaintext.read if _PICTURE_START.match(line) else None
