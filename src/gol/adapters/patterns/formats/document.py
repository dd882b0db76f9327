"""What a file says apart from its cells, such as its rule and its name."""

import re
from collections.abc import Callable, Iterator
from contextlib import suppress

from attrs import Factory, define

from gol.adapters.patterns.formats.scanning import integer
from gol.adapters.rendering.notes import comments_of
from gol.adapters.rendering.text import printable
from gol.application.universes.compiled import CompiledEngine
from gol.application.universes.spec import UniverseSpec, parse_spec
from gol.domain.errors import GolError
from gol.domain.generation_count import check_generations
from gol.domain.geometry import EMPTY_RECT, Cell, Rect, Size
from gol.domain.rules.life_like import CONWAY
from gol.domain.rules.rule import STATES_IN_SUPER, WALL, Rule
from gol.domain.rules.rulestring import is_history, parse_rule
from gol.domain.text import excerpt
from gol.domain.universes.pattern import Pattern

Warn = Callable[[str], None]
"""A function that passes a warning on to the user."""

_LONGEST_NOTE = 2000  # A longer note is split, because Golly limits the length of a line.
# A comment like `Rule: HighLife` or `rule = B36/S23`.
_RULE_COMMENT = re.compile(r"\s*+rule\s*+[:=]\s*+(.{1,200}+)", re.IGNORECASE)
# The comment in which plaintext and Life 1.06 keep what they have no place for.
_SETTINGS = re.compile(r" ?gol Pos=(-?[0-9]+),(-?[0-9]+) Gen=([0-9]+) Rule=(.+)")
# Tells a line that gives a rule from a comment that starts with an R, like `#Rake`.
RULE_LINE = re.compile(
    r"""
    \#r\s                               # "#r " is always followed by a rule
    | \#[Rr]\s*
      (?: [BbSs]?[0-9]*/                # "#R 23/3" or "#RB3/S23"
        | [BbSs][0-9][0-9a-z-]*/        # "#R B2-a/S12"
        | MAP\S{6}                      # "#R MAPAAD//w"
        | W[0-9]+$                      # "#R W30"
      )
    """,
    re.VERBOSE,
)


@define
class Document:
    """The rule, the generation and the notes, collected as a reader finds them."""

    warn: Warn
    rule_instead: Rule | None = None
    """The rule that the user chose. With one, gol need not be able to run the file's."""
    find_rule: Callable[[str], Rule] = parse_rule
    """The lookup of a name or a spelling, which may search for a rule file."""
    load_compiled: Callable[[], CompiledEngine | None] | None = None
    keeps_marks: bool = True
    """False if the user asked for only the live cells of a History or Super rule."""
    own: UniverseSpec = UniverseSpec()
    """The rule and the grid that the file itself asks for."""
    history: bool = False
    """Whether the rule is like LifeHistory, where cells have many states and odd ones live."""
    golly_ignores_rule: bool = False
    """Whether the rule was found in a place where Golly does not look for one."""
    picture: Rect | None = None
    """The area that the file draws, with its dead margins, if the format has one."""
    position: Cell | None = None
    """The top left of the picture, if the file gives it."""
    generation: int = 0
    name: str | None = None
    author: str | None = None
    comments: list[str] = Factory(list)
    losses: list[str] = Factory(list)
    """What the file holds and the pattern will not, such as "a second pattern"."""

    @property
    def rule(self) -> Rule:
        """The rule that the cells will run under."""
        return self.rule_instead or self.own.rule or CONWAY

    def compiled(self) -> CompiledEngine | None:
        """Return the compiled engine, if there is one to offer the cells to.

        It declines all that is not plainly well formed, and the reader then goes on as if it had
        not asked. So every message and warning comes from Python.
        """
        return self.load_compiled() if self.load_compiled else None

    def lose(self, what: str, warning: str) -> None:
        """Warn that something is left out, and note it so that the file is not written over."""
        self.losses.append(what)
        self.warn(warning)

    def set_rule(self, text: str) -> None:
        """Take the rule, and any grid suffix, from the place that the format has for it."""
        if text.strip():
            name, _, _ = text.strip().partition(":")
            if name.startswith("MAP") and not self.rule_instead:
                from gol.domain.rules.map_rule import migrated_from_b0

                if meant := migrated_from_b0(name):
                    self.warn(f"read the rule as {meant}, which is what gol 1 ran in place of B0")
                    text, name = text.replace(name, meant), meant
            self.own = parse_spec(text, self.rule_instead or self.find_rule(name))
            self.history = is_history(text)
            self.golly_ignores_rule = False

    def is_alive(self, state: int) -> bool:
        """Return whether a state of the file's History or Super rule is alive under two states.

        A wall changes how cells evolve, so it is refused unless the user asked for no marks.
        """
        if state > 1 and self.keeps_marks and "its marks" not in self.losses:
            self.lose("its marks", f"dropped the marks, for which {self.rule} has no states")
        if state == WALL and self.keeps_marks:
            raise GolError(f"state {state} changes how cells evolve, so it needs History or Super")
        if state >= STATES_IN_SUPER:
            raise GolError(f"no History or Super rule has a state {state}")
        return state % 2 == 1

    def suggest_rule(self, text: str) -> None:
        """Take a rule from a place where Golly does not look, unless there is one already."""
        if self.own.rule is None and text.strip():
            self.set_rule(text)
            self.golly_ignores_rule = True

    def place_picture(self, size: Size, top: int = 0) -> Rect:
        """Return a picture's area, which is the file's own board if it fills that."""
        board = self.own.topology.board if self.own.topology else None
        area = Rect(*(self.position or (0, top)), *size)
        self.picture = board if board and board.size == size else area
        return self.picture

    def set_generation(self, text: str) -> None:
        """Take the generation from digits, which may be grouped by commas, as in `1,000`."""
        if not re.fullmatch(r"[0-9][0-9,]{0,999}", text):
            raise GolError(f"{excerpt(text)} is no generation")
        self.generation = int(text.replace(",", ""))
        check_generations(self.generation)

    def add_tagged(self, line: str) -> None:
        """Take a line whose second character says what it is, like `#N Glider` or `#O Guy`."""
        tag, text = line[1:2], line[2:].removeprefix(" ")
        if RULE_LINE.match(line):
            self.suggest_rule(text)
        elif tag == "N" and not self.name:
            self.name = text.strip() or None
        elif tag == "O" and not self.author:
            self.author = text.strip() or None
        elif tag in "NOCcD ":
            self._add_comment(text)
        else:  # The letter after the # is no tag, but the start of the comment.
            self._add_comment(line[1:])

    def add_labelled(self, text: str) -> None:
        """Take a comment, which gives the name or the author if it is like `Name: Glider`.

        Only the first of each counts, even if it is empty.
        """
        label, value = _label_and_value(text)
        if self.own.rule is None and (found := _SETTINGS.fullmatch(text)):
            self.position = integer(found[1]), integer(found[2])
            self.set_generation(found[3])
            self.set_rule(found[4])
        elif label == "Name" and self.name is None:
            self.name = value
        elif label == "Author" and self.author is None:
            self.author = value
        else:
            self._add_comment(text.removeprefix(" "))

    def _add_comment(self, text: str) -> None:
        self.comments.append(text)
        if match := _RULE_COMMENT.fullmatch(text):
            with suppress(GolError):  # If the text is no rule, the comment was only a remark.
                self.suggest_rule(match[1])


def _label_and_value(text: str) -> tuple[str | None, str]:
    label, colon, value = text.partition(":")
    return label.strip() if colon else None, value.strip()


def needs_settings(pattern: Pattern) -> bool:
    """Return whether the cells and the notes alone would be read under another rule or grid."""
    if pattern.universe.rule != CONWAY or pattern.grid:
        return True
    lines = notes(pattern, "", "", "")
    return any(_RULE_COMMENT.fullmatch(line) or _SETTINGS.fullmatch(line.strip()) for line in lines)


def labelled_notes(pattern: Pattern, start: str) -> Iterator[str]:
    """Yield the settings and the notes of a format that has only comments, which begin so."""
    yield from _settings(pattern, start)
    labels = {_label_and_value(line)[0] for line in notes(pattern, "#", "#", "")}
    for label, value in (("Name", pattern.name), ("Author", pattern.author)):
        if value is None and label in labels:  # The comment must not be taken for the value.
            yield f"{start}{label}:"
    for line in notes(pattern, "Name: ", "Author: ", ""):
        gap = " " if line.startswith(" ") and not start.endswith(" ") else ""  # Reading drops one.
        yield (start + gap + line).rstrip()


def _settings(pattern: Pattern, comment: str) -> Iterator[str]:
    """Yield the comment with the rule and the grid, if it is needed. It must precede the notes.

    The position matters on a bounded grid, and the generation under a rule with B0.
    """
    if needs_settings(pattern):
        box, rule = pattern.bounds or EMPTY_RECT, pattern.universe.rulestring
        yield f"{comment}gol Pos={box.x},{box.y} Gen={pattern.generation} Rule={rule}"


def notes(pattern: Pattern, name: str, author: str, comment: str) -> Iterator[str]:
    """Yield the lines that carry a pattern's name, its author and its comments.

    `name`, `author` and `comment` are the prefixes that the format gives to those lines.
    """
    prefixed = [(name, pattern.name), (author, pattern.author)]
    prefixed += [(comment, text) for text in comments_of(pattern)]
    for prefix, text in prefixed:
        if text is None:
            continue
        safe = printable(text.expandtabs())
        for start in range(0, max(len(safe), 1), _LONGEST_NOTE):  # An empty comment gets a line.
            yield (prefix + safe[start : start + _LONGEST_NOTE]).rstrip()
