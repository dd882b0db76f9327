"""A notice is something that the explorer tells the player, until the player's next command.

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
    """A remark is a notice that needs no details."""

    # These say what has happened.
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

    # These say why a command did nothing.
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
    """This text was worded outside the explorer, as the message of a reader's error is."""

    text: str


@frozen
class Saved:
    """A file has been written."""

    file_name: str
    drawn_at: int | None = None
    """If this is set, the file holds a later generation than this one, which was drawn."""


@frozen
class NotSaved:
    """A file has not been written, for the reason that another notice gives."""

    cause: "Notice"


@frozen
class RuleChanged:
    """The cells now follow another rule. The `grid` is None unless that has changed too."""

    rule: Rule
    grid: Topology | None
    erased: int = 0
    """This many cells were erased, because the new rule lacks their states."""


@frozen
class MadeForOtherRule:
    """The pattern that was picked up was made for this rule, which is not the board's."""

    rule: str


@frozen
class FellOffBoard:
    """This many cells of a stamp were lost beyond the edge of the board."""

    count: int


@frozen
class StampTooLarge:
    """A pattern has more live cells than a stamp may hold."""

    population: int
    limit: int


@frozen
class StampHasOtherStates:
    """A stamp has cells in this state, which the board's rule lacks."""

    state: int
    rule: Rule


@frozen
class NoSuchState:
    """The player asked to draw in this state, which the board's rule lacks."""

    state: int
    rule: Rule


@frozen
class Completions:
    """These are the names of files that begin with what was typed. There may be none."""

    names: tuple[str, ...]


@frozen
class Several:
    """These notices are all to be told together."""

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
    """The explorer gives up on a command, and has a notice that says why."""

    def __init__(self, notice: Notice) -> None:
        super().__init__(notice)
        self.notice = notice


def notice_of(error: GolError) -> Notice:
    """Return the notice that tells the player of an error."""
    return error.notice if isinstance(error, RefusedError) else Message(str(error))


def with_warnings(notice: Notice | None, warnings: Sequence[str]) -> Notice | None:
    """Return the notice, if there is one, followed by the warnings of a reader or a writer."""
    if not warnings:
        return notice
    messages = tuple(Message(warning) for warning in warnings)
    return Several(messages if notice is None else (notice, *messages))
