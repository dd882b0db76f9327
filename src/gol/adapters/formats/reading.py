"""Reading a pattern in whichever format its text turns out to be."""

import re
from collections.abc import Callable

from gol.adapters.formats import life, macrocell, plaintext, rle
from gol.adapters.formats.document import Document
from gol.adapters.formats.lines import (
    LineError,
    lines_of,
    quoted,
)
from gol.application.world import World, rehouse
from gol.domain.errors import GolError
from gol.domain.pattern import Pattern
from gol.domain.plane import Plane

Warn = Callable[[str], None]
_Reader = Callable[[str, Document], Plane]

_FOREIGN = {"#MCell": "an MCell file", "@RULE": "a rule table", "n_states": "a rule table"}
# Without a header, RLE needs a row's end or the usual letters: `stop!` is only a word.
_BARE_RLE = re.compile(
    r"(?=[^!]*\$)[0-9$\s.bo-yA-X]++(!.*)?|(?=[^!]*[oA])(?=.*[b!0-9])[0-9\s.boA]++(!.*)?"
)
_MARKS_OF_105 = {"#Life 1.05", "#P", "#D", "#R", "#r"}
_MOST_COMMENTS = 1_000_000
_FORMATS = "gol reads RLE, plaintext, Life 1.05, Life 1.06 and Macrocell"


def read_pattern(text: str, world: World, warn: Warn) -> Pattern:
    if text.count("\n#") - text.count("\n#P") + text.count("\n!") > _MOST_COMMENTS:
        raise GolError(f"past the limit of {_MOST_COMMENTS:,} lines of comment")
    document = Document(world)
    plane = _reader_for(text)(text, document)
    universe = rehouse(plane, world, document.own)
    if dropped := plane.population - universe.population:
        warn(f"dropped the live cells that lie beyond the file's own grid: {dropped:,}")
    return Pattern(universe, document.name, document.author, tuple(document.comments))


def _reader_for(text: str) -> _Reader:
    """Decide by the first line that is no comment, and the kinds of comment before it."""
    marks: set[str] = set()
    for number, _, line in lines_of(text):
        for start, kind in _FOREIGN.items():
            if line.startswith(start):
                raise LineError(number, f"this is {kind}; {_FORMATS}")
        if line[0] == "#":
            marks.add(line[:10] if line.startswith("#Life") else line[:2])
        elif line[0] == "!":
            marks.add("!")
        elif reader := _reader_of_line(line, marks):
            return reader
        else:
            raise LineError(number, f"{quoted(line)} begins no pattern; {_FORMATS}")
    if "#Life 1.06" in marks:
        return life.read_106
    raise GolError(f"there is no pattern here, {'only comments' if marks else 'nor any text'}")


def _reader_of_line(line: str, marks: set[str]) -> _Reader | None:
    if line.startswith("[M2]"):
        return macrocell.read
    if rle.HEADER_START.match(line):
        return rle.read
    if "#Life 1.06" in marks or life.COORDINATES.fullmatch(line):
        return life.read_106
    if "!" not in marks and _BARE_RLE.fullmatch(line):
        return rle.read
    if "!" not in marks and (marks & _MARKS_OF_105 or (marks and "*" in line)):
        return life.read_105
    return plaintext.read if re.match(r"\.|[Oo*]+($|[. ])", line) else None
