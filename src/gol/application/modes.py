"""What the player is in the middle of."""

from enum import Enum, auto

from attrs import frozen

from gol.application.commands import Choice
from gol.domain.geometry import Cell
from gol.domain.identification import Identification


class Question(Enum):
    GENERATION = auto()
    FILE_NAME = auto()
    OVERWRITE = auto()
    QUIT_UNSAVED = auto()


@frozen
class Prompt:
    question: Question
    text: str = ""

    @property
    def is_yes_or_no(self) -> bool:
        return self.question in (Question.OVERWRITE, Question.QUIT_UNSAVED)


@frozen
class Cursor:
    cell: Cell
    stamp: frozenset[Cell] | None = None
    """The cells it carries, counted from the cursor."""


@frozen
class Picker:
    choices: tuple[Choice, ...]
    text: str
    matches: tuple[Choice, ...]
    index: int
    preview: Cursor | None


@frozen
class Panel:
    """Something to read, until the player does anything else: a verdict, or else the help."""

    verdict: Identification | None = None
    page: int = 0
    """Counts round and round however many pages the display needs."""


Mode = Prompt | Cursor | Picker | Panel | None


def cursor_of(mode: Mode) -> Cursor | None:
    if isinstance(mode, Picker):
        return mode.preview
    return mode if isinstance(mode, Cursor) else None
