"""Notices: what the explorer tells the player, until the player's next command.

Notices are plain values. The display puts them into words, because only it knows which keys to
mention.
"""

from collections.abc import Sequence
from enum import Enum, auto

from attrs import frozen

from gol.domain.errors import GolError
from gol.domain.rules.rule import Rule
from gol.domain.topology import Topology


class Remark(Enum):
    """A notice that needs no details."""

    # What has happened.
    CLEARED = auto()
    ERASED = auto()
    OPENED = auto()
    NEW_SOUP = auto()
    GENERATION_RESET = auto()
    CANCELLED = auto()
    OUT_OF_MEMORY = auto()
    OVER_WITH_UNSAVED_EDITS = auto()
    DRAWING_STILL_UNSAVED = auto()
    UNDO_HOLDS_A_DRAWING = auto()
    MARKS_LEFT_OUT = auto()

    # Why a command did nothing.
    NOTHING_TO_UNDO = auto()
    NOTHING_TO_REDO = auto()
    NOTHING_TO_STAMP = auto()
    NOTHING_TO_SELECT = auto()
    AT_START_OF_HISTORY = auto()
    AT_GENERATION_ZERO = auto()
    ODD_GENERATION = auto()
    STAMP_WOULD_DIE = auto()
    STAMP_HAS_NO_PAST = auto()
    SAME_RULE = auto()
    TOO_FAR_TO_DRAW = auto()
    MOVE_UNFINISHED = auto()
    NO_SOUP_WITH_CURSOR = auto()
    NO_SOUP_WITH_SELECTION = auto()
    EMPTY_STAMP = auto()
    EMPTY_SELECTION = auto()
    SELECTION_TOO_LARGE = auto()
    TOO_LARGE_TO_PREVIEW = auto()


@frozen
class Message:
    """Text that was worded outside the explorer, such as a reader's error."""

    text: str


@frozen
class Saved:
    file_name: str
    drawn_at: int | None = None
    """The generation of the drawing, if the file holds a later one."""


@frozen
class NotSaved:
    cause: "Notice"


@frozen
class RuleChanged:
    """A new rule, with its `grid` if that has changed too."""

    rule: Rule
    grid: Topology | None
    erased: int = 0
    """The number of cells in states that the new rule lacks."""


@frozen
class MadeForOtherRule:
    """The rule of a pattern just picked up, which is not the board's."""

    rule: str


@frozen
class FellOffBoard:
    """The number of a stamp's cells that were lost beyond the edge."""

    count: int


@frozen
class StampTooLarge:
    population: int
    limit: int


@frozen
class StampHasOtherStates:
    """A stamp's state that the board's rule lacks."""

    state: int
    rule: Rule


@frozen
class NoSuchState:
    """A state to draw in that the board's rule lacks."""

    state: int
    rule: Rule


@frozen
class Completions:
    """The file names that begin with what was typed, if any."""

    names: tuple[str, ...]


@frozen
class Several:
    notices: tuple["Notice", ...]


StampNotice = MadeForOtherRule | FellOffBoard | StampTooLarge | StampHasOtherStates
Notice = (
    Remark
    | Message
    | Saved
    | NotSaved
    | RuleChanged
    | StampNotice
    | NoSuchState
    | Completions
    | Several
)


class RefusedError(GolError):
    """A command given up, with the notice that says why."""

    def __init__(self, notice: Notice) -> None:
        super().__init__(notice)
        self.notice = notice


def notice_of(error: GolError) -> Notice:
    return error.notice if isinstance(error, RefusedError) else Message(str(error))


def with_warnings(notice: Notice | None, warnings: Sequence[str]) -> Notice | None:
    """Return the notice, if there is one, followed by the warnings of a reader or a writer."""
    if not warnings:
        return notice
    messages = tuple(Message(warning) for warning in warnings)
    return Several(messages if notice is None else (notice, *messages))
