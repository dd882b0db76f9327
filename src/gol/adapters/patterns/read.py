"""From text to a pattern, in whichever format it turns out to be."""

import re
from collections.abc import Callable, Iterable, Iterator

from gol.adapters.patterns.formats import life, macrocell, plaintext, rle
from gol.adapters.patterns.formats.document import Document, FileCells
from gol.adapters.patterns.formats.lines import LineError, lines_of, quoted
from gol.application.universes import UniverseSpec, build_universe
from gol.domain.errors import GolError
from gol.domain.geometry import Span
from gol.domain.limits import check_listed
from gol.domain.pattern import NodeList, Pattern

Warn = Callable[[str], None]

_MOST_COMMENTS = 1_000_000
Reader = Callable[[str, Document], FileCells]

_FOREIGN = {"#MCell": "an MCell file", "@RULE": "a rule table", "n_states": "a rule table"}
# Without a header, RLE needs a row's end or the usual letters: `stop!` is only a word.
_BARE_RLE = re.compile(
    r"(?=[^!]*\$)[0-9$\s.bo-yA-X]++(!.*)?|(?=[^!]*[oA])(?=.*[b!0-9])[0-9\s.boA]++(!.*)?"
)
_MARKS_OF_105 = {"#Life 1.05", "#P", "#D", "#R", "#r"}
_FORMATS = "gol reads RLE, plaintext, Life 1.05, Life 1.06 and Macrocell"


def read_pattern(text: str, spec: UniverseSpec, warn: Warn) -> Pattern:
    if text.count("\n#") - text.count("\n#P") + text.count("\n!") > _MOST_COMMENTS:
        raise GolError(f"past the limit of {_MOST_COMMENTS:,} lines of comment")
    document = Document(spec.rule)
    cells = _reader_for(text)(text, document)
    cells = cells if isinstance(cells, NodeList) else _counted(cells)
    universe, dropped = build_universe(cells, spec, document.own, document.generation)
    if dropped:
        warn(f"dropped the live cells that lie beyond the file's own grid: {dropped:,}")
    return Pattern(universe, document.name, document.author, tuple(document.comments))


def _counted(spans: Iterable[Span]) -> Iterator[Span]:
    count = 0
    for span in spans:
        count += span[2].bit_count()
        check_listed(count)
        yield span


def _reader_for(text: str) -> Reader:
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


def _reader_of_line(line: str, marks: set[str]) -> Reader | None:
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
