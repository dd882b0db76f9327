"""A rule file as sections of numbered lines, so that each refusal can say where the fault is."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from gol.domain.errors import GolError
from gol.domain.rules.rule import MOST_STATES
from gol.domain.text import excerpt


class Line(NamedTuple):
    """A line without the spaces at its ends, numbered from 1, or 0 if the file only implies it."""

    file_name: str
    number: int
    text: str

    def fault(self, cause: str) -> GolError:
        place = f"{self.file_name}, line {self.number}" if self.number else self.file_name
        return GolError(f"{place}: {cause}")

    def integer(self, word: str) -> int:
        """Return the number that a word of this line spells, or refuse the file."""
        if not (word.isascii() and word.isdigit() and len(word) < 10):
            raise self.fault(f"expected a number, and found {excerpt(word, 40)}")
        return int(word)

    def state(self, word: str, states: int) -> int:
        """Return the state that a word spells, or refuse the file if the rule lacks it."""
        state = self.integer(word)
        if state >= states:
            raise self.fault(f"state {state} is out of range; the rule has 0 to {states - 1}")
        return state

    def count_of_states(self, word: str) -> int:
        count = self.integer(word)
        if not 2 <= count <= MOST_STATES:
            raise self.fault(f"a rule has from 2 to {MOST_STATES} states, and not {count}")
        return count


class Section(NamedTuple):
    """A heading, such as `@TABLE`, and the lines up to the next heading."""

    heading: Line
    lines: list[Line]

    def without_comments(self) -> list[Line]:
        """Return the lines that have something before any `#`, cut off there."""
        texts = ((line, line.text.partition("#")[0].rstrip()) for line in self.lines)
        return [line._replace(text=text) for line, text in texts if text]

    def split_settings(self, names: Sequence[str]) -> tuple[dict[str, Line], list[Line]]:
        """Return the settings, each as a line that holds only its value, and the other lines.

        A setting looks like `n_states:4` or `num_states=4`. All of them must be there, and the last
        of each name counts for the whole section, as it does in Golly.
        """
        form = re.compile(rf"({'|'.join(names)})\s*[:=]\s*(.*)", re.IGNORECASE | re.ASCII)
        settings, others = {}, []
        for line in self.without_comments():
            if match := form.fullmatch(line.text):
                settings[match[1].lower()] = line._replace(text=match[2])
            else:
                others.append(line)
        for name in names:
            if name not in settings:
                raise self.heading.fault(f"this section has no line that gives its {name}")
        return settings, others


def sections_of(text: str, file_name: str, first_line: int = 1) -> dict[str, Section]:
    """Return the sections by their headings, in order. Only the first of each heading counts."""
    sections: dict[str, Section] = {}
    lines: list[Line] = []
    for number, raw in enumerate(lines_of(text), first_line):
        line = Line(file_name, number, raw.strip())
        if line.text.startswith("@"):
            title = line.text.partition("#")[0].rstrip().upper()
            lines = []
            # The heading `@RULE` is the only one that has more on its line.
            key = "@RULE" if title.split()[0] == "@RULE" else title
            sections.setdefault(key, Section(line, lines))
        else:
            lines.append(line)
    return sections


def lines_of(text: str) -> list[str]:
    return re.split(r"\r\n?|\n", text.removeprefix("\ufeff"))
