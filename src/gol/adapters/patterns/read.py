"""From text to a pattern, in whichever format it turns out to be."""

import re
from collections.abc import Callable, Iterable, Iterator

from gol.adapters.patterns.formats import life, macrocell, mcell, plaintext, rle
from gol.adapters.patterns.formats.decoding import unescaped
from gol.adapters.patterns.formats.document import Document, FileCells, Warn
from gol.adapters.patterns.formats.lines import LineError, lines_of, quoted
from gol.adapters.patterns.tidy import tidy
from gol.application.universes import UniverseSpec, build_universe
from gol.domain.errors import GolError
from gol.domain.geometry import Span
from gol.domain.limits import check_comment_count, check_listed
from gol.domain.pattern import NodeList, Pattern
from gol.domain.rules.life_like import CONWAY
from gol.domain.rules.rulestring import format_rule

Reader = Callable[[str, Document], FileCells]

_MARKS_OF_105 = {"#Life 1.05", "#P", "#D", "#R", "#r"}
_FORMATS = "gol reads RLE, plaintext, Life 1.05, Life 1.06, Macrocell and MCell"


def read_pattern(text: str, spec: UniverseSpec, warn: Warn) -> Pattern:
    """Warnings are given only if the text is read in the end."""
    check_comment_count(_comment_count(text))
    warnings: list[str] = []
    text, document = tidy(text, warnings.append), Document(warnings.append, spec.rule)
    cells = _reader_for(text)(text, document)
    cells = cells if isinstance(cells, NodeList) else _counted(cells)
    universe, dropped = build_universe(cells, spec, document.own, document.generation)
    if document.golly_ignores_rule and not spec.rule and document.own != UniverseSpec(rule=CONWAY):
        warnings.append(f"obeyed the rule {format_rule(universe)}, which Golly would not see there")
    if dropped:
        warnings.append(f"dropped the live cells that lie beyond the file's own grid: {dropped:,}")
    for warning in warnings:
        warn(warning)
    name, author = (note and unescaped(note) for note in (document.name, document.author))
    return Pattern(universe, name, author, tuple(map(unescaped, document.comments)))


def _comment_count(text: str) -> int:
    return text.count("\n#") - text.count("\n#P") - text.count("\n#L ") + text.count("\n!")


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
        if line.startswith(("@RULE", "n_states")):
            raise LineError(number, f"this is a rule table; {_FORMATS}")
        if line.startswith("#MCell"):
            return mcell.read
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
    if "!" not in marks and rle.BARE_RLE.fullmatch(line):
        return rle.read
    if "!" not in marks and (marks & _MARKS_OF_105 or (marks and "*" in line)):
        return life.read_105
    return plaintext.read if re.match(r"\.|[Oo*]+($|[. ])", line) else None
