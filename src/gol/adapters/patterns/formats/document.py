"""What a file says apart from its cells: readers fill it in, and writers add it as notes."""

import re
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress

from attrs import Factory, define

from gol.adapters.patterns.formats.lines import quoted
from gol.adapters.rendering.descriptions import comments_of
from gol.adapters.rendering.text import printable
from gol.application.universes import UniverseSpec, parse_spec
from gol.domain.errors import GolError
from gol.domain.generations import check_generations
from gol.domain.geometry import Span
from gol.domain.pattern import NodeList, Pattern
from gol.domain.rules.rule import Rule
from gol.domain.rules.rulestring import is_history

Warn = Callable[[str], None]
FileCells = Iterable[Span] | NodeList

_LONGEST_NOTE = 2000  # Golly cannot read a line of any length.
_RULE_COMMENT = re.compile(r"\s*rule\s*[:=]\s*(.{1,200})", re.IGNORECASE)
RULE_LINE = re.compile(r"#r\s|#[Rr]\s*(?:[BbSs]?[0-9]*/|[BbSs][0-9][0-9a-z-]*/|MAP\S{6}|W[0-9]+$)")


@define
class Document:
    """A reader fills this in, and returns the cells."""

    warn: Warn
    rule_instead: Rule | None = None
    """When given, the file's own rule need not be one that runs."""
    own: UniverseSpec = UniverseSpec()
    history: bool = False
    golly_ignores_rule: bool = False
    generation: int = 0
    name: str | None = None
    author: str | None = None
    comments: list[str] = Factory(list)

    def set_rule(self, text: str) -> None:
        if text.strip():
            self.own, self.history = parse_spec(text, self.rule_instead), is_history(text)
            self.golly_ignores_rule = False

    def suggest_rule(self, text: str) -> None:
        """A rule in a place where Golly does not look. One in the proper place wins."""
        if self.own.rule is None and text.strip():
            self.set_rule(text)
            self.golly_ignores_rule = True

    def set_generation(self, text: str) -> None:
        if not re.fullmatch(r"[0-9][0-9,]{0,999}", text):
            raise GolError(f"{quoted(text)} is no generation")
        self.generation = int(text.replace(",", ""))
        check_generations(self.generation)

    def add_tagged(self, line: str) -> None:
        """A line like `#N glider`."""
        tag, text = line[1:2], line[2:].removeprefix(" ")
        if RULE_LINE.match(line):
            self.suggest_rule(text)
        elif tag == "N" and not self.name:
            self.name = text.strip() or None
        elif tag == "O" and not self.author:
            self.author = text.strip() or None
        else:
            self._add_comment(text if tag in "NOCcD " else line[1:])

    def add_labelled(self, text: str) -> None:
        """A comment, which may be like `Name: glider`."""
        label, _, value = (part.strip() for part in text.partition(":"))
        if label == "Name" and value and not self.name:
            self.name = value
        elif label == "Author" and value and not self.author:
            self.author = value
        else:
            self._add_comment(text.removeprefix(" "))

    def _add_comment(self, text: str) -> None:
        self.comments.append(text)
        if match := _RULE_COMMENT.fullmatch(text):
            with suppress(GolError):  # Then it was only a remark.
                self.suggest_rule(match[1])


def notes(pattern: Pattern, name: str, author: str, comment: str) -> Iterator[str]:
    """The lines that carry a pattern's name, author and comments, after these prefixes."""
    labelled = [(name, pattern.name), (author, pattern.author)]
    for prefix, text in labelled + [(comment, text) for text in comments_of(pattern)]:
        if text is not None:
            safe = printable(text.expandtabs())
            for start in range(0, len(safe) or 1, _LONGEST_NOTE):
                yield (prefix + safe[start : start + _LONGEST_NOTE]).rstrip()
