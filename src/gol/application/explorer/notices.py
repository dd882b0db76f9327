"""Notices: what the explorer tells the player, until the player's next command."""

from collections.abc import Sequence
from enum import Enum, auto

from attrs import frozen

from gol.domain.errors import GolError
from gol.domain.rules.rule import Rule
from gol.domain.topology import Topology


class Hint(Enum):
    """Advice that the display puts into words, because only it knows the keys."""

    UNDO = auto()
    BACK_TO_A_DRAWING = auto()
    STEP_TO_EVEN = auto()
    CHANGE_RULE = auto()


@frozen
class RuleChanged:
    """A new rule, with its `grid` if that has changed too."""

    rule: Rule
    grid: Topology | None
    erased: int = 0
    """The number of cells in states that the new rule lacks."""


Notice = str | Hint | RuleChanged | tuple["Notice", ...]


class RefusedError(GolError):
    """A command given up, with a hint at what to do about it."""

    def __init__(self, reason: str, hint: Hint) -> None:
        super().__init__(reason)
        self.hint = hint


def notice_of(error: GolError) -> Notice:
    return (str(error), error.hint) if isinstance(error, RefusedError) else str(error)


def followed_by(notice: Notice | None, more: Sequence[Notice]) -> Notice | None:
    """Return the notice, if there is one, and then others, such as a reader's warnings."""
    return tuple(filter(None, [notice, *more])) if more else notice
