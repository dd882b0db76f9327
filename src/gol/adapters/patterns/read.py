"""This module finds out which format a file is in, and reads it into a pattern."""

import re
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from functools import partial

from attrs import evolve

from gol.adapters.patterns import tidy
from gol.adapters.patterns.find_rule import find_rule
from gol.adapters.patterns.formats import catagolue, image, life, macrocell, mcell, plaintext, rle
from gol.adapters.patterns.formats.decoding import decoded, plain_lines
from gol.adapters.patterns.formats.document import Document, FileCells, Warn
from gol.adapters.patterns.formats.embedded_rule import file_name_of, split_rules
from gol.adapters.patterns.formats.lines import LineError, lines_of, quoted
from gol.application.universes.build import build_universe
from gol.application.universes.compiled import PooledTree
from gol.application.universes.spec import UniverseSpec
from gol.domain.errors import GolError
from gol.domain.geometry import Span
from gol.domain.limits import check_comment_count, check_listed
from gol.domain.rules.life_like import CONWAY
from gol.domain.state_grid import StateSpans
from gol.domain.universes.pattern import NodeList, Pattern

Reader = Callable[[str, Document], FileCells]
"""A `Reader` returns the cells of a text in one format, and fills in the document."""

# A picture below a comment that starts in one of these ways is in Life 1.05, not in plaintext.
_MARKS_OF_105 = {"#Life 1.05", "#P", "#D", "#R", "#r"}
# This matches the start of a plaintext row, like `.O` or `OO.`, but not of a word like `Once`.
_PICTURE_START = re.compile(r"\.|[Oo*]+($|[. ])")
_FORMATS = "gol reads RLE, plaintext, Life 1.05, Life 1.06, Macrocell, MCell, apgcodes and images"
_NO_TEXT = "this is binary data, and no text in UTF-8, Latin-1 or UTF-16 with a byte order mark"
# This matches a LifeViewer script, like `[[ ZOOM 4 PASTE 2o$2o! 5 0 ]]`, up to its PASTE command.
_PASTE_SCRIPT = re.compile(r"\[\[(?:(?!\[\[|\]\]).)*?\sPASTE\s", re.DOTALL)


def read_file(data: bytes, spec: UniverseSpec, warn: Warn, path: str | None = None) -> Pattern:
    """Return the pattern in the unpacked bytes of a file, which hold a text or an image."""
    if not image.is_image(data):
        return read_pattern(plain_lines(decoded(data)), spec, warn, path)
    with _held_back(warn) as warn_later:
        return _pattern_in_image(data, spec, warn_later)


def read_pattern(text: str, spec: UniverseSpec, warn: Warn, path: str | None = None) -> Pattern:
    """Return the pattern in a text that has plain line ends, or raise `GolError`.

    Whatever `spec` asks for overrides what the text says. `path` is that of the text's file, beside
    which a rule file may lie.
    """
    with _held_back(warn) as warn_later:
        return _pattern_in(text, spec, warn_later, path)


@contextmanager
def _held_back(warn: Warn) -> Iterator[Warn]:
    """Hold warnings back until the block has succeeded, so that a refusal comes without any."""
    warnings: list[str] = []
    yield warnings.append
    for warning in dict.fromkeys(warnings):  # A text may be looked at twice, but is warned of once.
        warn(warning)


def _pattern_in_image(data: bytes, spec: UniverseSpec, warn: Warn) -> Pattern:
    document = Document(warn, spec.rule)
    return _built(image.read(data, document, spec.read_image), document, spec)


def _pattern_in(text: str, spec: UniverseSpec, warn: Warn, path: str | None) -> Pattern:
    if data := image.image_in(text):
        return _pattern_in_image(data, spec, warn)
    is_plain = rle.PLAIN_RLE.fullmatch(text)
    if not is_plain and (code := catagolue.code_in(text)):
        return catagolue.load(code, spec)
    text, rules = split_rules(text)
    check_comment_count(_comment_count(text))
    if "PASTE" in text and _PASTE_SCRIPT.search(text):
        warn("did not run the LifeViewer script, so the cells that its PASTE places are missing")
    finder = partial(find_rule, pattern=path, marks=spec.marks, embedded=rules)
    document = Document(warn, spec.rule, finder, spec.load_compiled)
    if not is_plain:
        text = tidy.tidy(text, document)
        if code := catagolue.code_in(text):  # The code stood in a code fence or between tags.
            return catagolue.load(code, spec)
    pattern = _built(_reader_for(text)(text, document), document, spec)
    if rules and not spec.rule and file_name_of(pattern.rule).lower() not in rules:
        warn(f"passed over the @RULE inside the file, because the pattern's rule is {pattern.rule}")
    return pattern


def _built(cells: FileCells, document: Document, spec: UniverseSpec) -> Pattern:
    """Put what a reader found into the universe that was asked for."""
    if not isinstance(cells, StateSpans | NodeList | PooledTree):
        cells = _within_limit(cells)
    spec = evolve(spec, rule=document.rule_instead)  # A wall may have given the rule its marks.
    universe, dropped = build_universe(
        cells, spec, document.own, document.generation, document.picture
    )
    if document.golly_ignores_rule and not spec.rule and document.own != UniverseSpec(rule=CONWAY):
        document.warn(f"obeyed the rule {universe.rulestring}, which Golly would not see there")
    if dropped:
        document.warn(f"dropped the live cells that lie beyond the file's own grid: {dropped:,}")
    if spec.marks and document.has_marks and not spec.rule:
        document.warn("a Super rule runs with two states, so only its live cells are kept")
    notes = document.name, document.author, tuple(document.comments)
    return Pattern(universe, *notes, dropped_marks=document.has_marks)


def _comment_count(text: str) -> int:
    """Return about how many lines are comments, without the cost of splitting the text."""
    lines_of_cells = _lines_starting("#P", text) + _lines_starting("#L ", text)  # Life 1.05, MCell
    return _lines_starting("#", text) + _lines_starting("!", text) - lines_of_cells


def _lines_starting(start: str, text: str) -> int:
    """Return how many lines after the first have this start.

    One character is found far faster than several, so the first of them narrows the search.
    """
    first, last = text.find(start[0]), text.rfind(start[0])
    return text.count(f"\n{start}", max(first - 1, 0), last + len(start))


def _within_limit(spans: Iterable[Span]) -> Iterator[Span]:
    """Pass the spans on, and refuse as soon as they hold too many live cells."""
    count = 0
    for span in spans:
        count += span[2].bit_count()
        check_listed(count)
        yield span


def _reader_for(text: str) -> Reader:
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
            raise LineError(number, f"{quoted(line)} begins no pattern; {_FORMATS}")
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
