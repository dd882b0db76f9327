"""What the formats have in common: lines, notes about the pattern, and errors that name a line."""

import re
from collections.abc import Iterable, Iterator
from contextlib import contextmanager

from attrs import Factory, define

from gol.adapters.formats.rulestring import is_history, parse_rule
from gol.adapters.text import printable
from gol.application.world import World
from gol.domain.errors import GolError
from gol.domain.geometry import Span
from gol.domain.limits import COORDINATE_BITS, check_generations, check_listed
from gol.domain.pattern import Pattern
from gol.domain.plane import Plane
from gol.domain.rules import CONWAY

_LINE = re.compile(r"\S[^\n]*")
_RULE_LINE = re.compile(r"#r\s|#[Rr]\s*[BbSs]?[0-9]*/")
_LONGEST_NOTE = 2000  # Golly cannot read a line of any length.


class LineError(GolError):
    def __init__(self, number: int, cause: str) -> None:
        super().__init__(f"line {number}: {cause}")


@contextmanager
def on_line(number: int) -> Iterator[None]:
    try:
        yield
    except GolError as error:
        raise LineError(number, str(error)) from error


def lines_of(text: str) -> Iterator[tuple[int, int, str]]:
    """Each line that is not blank: its number, where it starts, and its text, stripped."""
    number, counted = 1, 0
    for match in _LINE.finditer(text):
        number += text.count("\n", counted, match.start())
        counted = match.start()
        yield number, counted, match[0].rstrip()


def check_indentation(text: str) -> None:
    """Rows may be indented. But uneven rows in a picture without dots use spaces as dead cells."""
    if re.search(r"^[^\S\n]*[Oo*]*\.", text, re.MULTILINE):
        return
    indent = None
    for row in re.finditer(r"^([^\S\n]*)[Oo*]", text, re.MULTILINE):
        if indent not in (None, row[1]):
            number = text.count("\n", 0, row.start()) + 1
            raise LineError(number, "spaces seem to stand for dead cells; use dots")
        indent = row[1]


def quoted(line: str) -> str:
    return repr(line if len(line) <= 30 else line[:27] + "...")


def integer(digits: str) -> int:
    if len(digits) > COORDINATE_BITS:
        raise GolError(f"a number is past the limit of 2^{COORDINATE_BITS} on coordinates")
    return int(digits)


@define
class Document:
    """What a reader has learnt about its file, apart from the cells."""

    asked: World
    own: World = World()
    history: bool = False
    generation: int = 0
    name: str | None = None
    author: str | None = None
    comments: list[str] = Factory(list)

    def set_rule(self, text: str) -> None:
        if text.strip():
            self.own, self.history = parse_rule(text, self.asked.rule), is_history(text)

    def set_generation(self, text: str) -> None:
        if not re.fullmatch(r"[0-9][0-9,]{0,999}", text):
            raise GolError(f"{quoted(text)} is no generation")
        self.generation = int(text.replace(",", ""))
        check_generations(self.generation)

    def add_tagged(self, line: str) -> None:
        """A line like `#N glider`."""
        tag, text = line[1:2], line[2:].removeprefix(" ")
        if _RULE_LINE.match(line):
            self.set_rule(text)
        elif tag == "N" and not self.name:
            self.name = text.strip() or None
        elif tag == "O" and not self.author:
            self.author = text.strip() or None
        else:
            self.comments.append(text if tag in "NOCcD " else line[1:])

    def add_labelled(self, text: str) -> None:
        """A comment, which may be like `Name: glider`."""
        label, _, value = (part.strip() for part in text.partition(":"))
        if label == "Name" and value and not self.name:
            self.name = value
        elif label == "Author" and value and not self.author:
            self.author = value
        else:
            self.comments.append(text.removeprefix(" "))

    def empty_plane(self) -> Plane:
        rule = self.asked.rule or self.own.rule or CONWAY
        return Plane.empty(rule, self.asked.max_memory).cleared(self.generation)

    def plane_of(self, spans: Iterable[Span]) -> Plane:
        return self.empty_plane().paste(_counted(spans))


def _counted(spans: Iterable[Span]) -> Iterator[Span]:
    count = 0
    for span in spans:
        count += span[2].bit_count()
        check_listed(count)
        yield span


def notes(pattern: Pattern, name: str, author: str, comment: str) -> Iterator[str]:
    """The lines that carry a pattern's name, author and comments, after these prefixes."""
    labelled = [(name, pattern.name), (author, pattern.author)]
    for prefix, text in labelled + [(comment, text) for text in pattern.comments]:
        if text is not None:
            safe = printable(text.expandtabs())
            for start in range(0, len(safe) or 1, _LONGEST_NOTE):
                yield (prefix + safe[start : start + _LONGEST_NOTE]).rstrip()
