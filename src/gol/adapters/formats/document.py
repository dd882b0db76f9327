"""What every reader fills in as it goes."""

import re
from collections.abc import Iterable, Iterator

from attrs import Factory, define

from gol.adapters.formats.lines import quoted
from gol.adapters.formats.rulestring import is_history, parse_rule
from gol.application.world import World
from gol.domain.errors import GolError
from gol.domain.geometry import Span
from gol.domain.limits import check_generations, check_listed
from gol.domain.plane import Plane
from gol.domain.rules import CONWAY

_RULE_LINE = re.compile(r"#r\s|#[Rr]\s*[BbSs]?[0-9]*/")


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
