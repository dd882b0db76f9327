"""The commands that `apply` takes, and the effects that it asks for.

All of them are plain data. Which key gives which command is for the controls to decide.
"""

from enum import Enum, auto
from typing import Literal, NamedTuple

from attrs import frozen

from gol.application.viewing.viewport import Place, Window
from gol.domain.geometry import Rect
from gol.domain.universes.pattern import Pattern
from gol.domain.universes.universe import Universe


class Action(Enum):
    """A command that needs no details."""

    TICK = auto()
    PAUSE = auto()
    STEP = auto()
    BACK = auto()
    BEFORE = auto()
    FASTER = auto()
    SLOWER = auto()
    GO_TO = auto()
    ZERO = auto()
    FIT = auto()
    FOLLOW = auto()
    THEME = auto()
    GRAPH = auto()
    EXPLAIN = auto()
    CURSOR = auto()
    MARK = auto()
    ROTATE = auto()
    FLIP = auto()
    PICK = auto()
    STAMP_AGAIN = auto()
    SELECT = auto()
    SELECT_ALL = auto()
    LIFT = auto()
    ERASE = auto()
    OPEN = auto()
    RULE = auto()
    UNDO = auto()
    REDO = auto()
    RESEED = auto()
    RESTART = auto()
    CLEAR = auto()
    SAVE = auto()
    COPY = auto()
    IDENTIFY = auto()
    ABOUT = auto()
    HELP = auto()
    CONFIRM = auto()
    COMPLETE = auto()
    TO_START = auto()
    TO_END = auto()
    DELETE = auto()
    DELETE_NEXT = auto()
    DELETE_WORD = auto()
    DELETE_ALL = auto()
    CANCEL = auto()
    QUIT = auto()


class Gesture(Enum):
    """What the pointer does.

    A press, drags and a release draw or select cells. A grab and pulls move the view.
    """

    PRESS = auto()
    DRAG = auto()
    RELEASE = auto()
    GRAB = auto()
    PULL = auto()


@frozen
class Move:
    """Move the cursor, the caret, the picker's choice or a panel's page.

    Outside a mode, it moves the view.
    """

    dx: int
    dy: int


@frozen
class Zoom:
    """Zoom out by some levels, or in if `outward` is negative."""

    outward: int
    at: Place | None = None
    """The place whose cell stays where it is, or None for the middle of the window."""


@frozen
class Point:
    """A gesture of the pointer at a place in the window."""

    gesture: Gesture
    at: Place


@frozen
class Type:
    """Add text to the answer that the player is typing."""

    text: str


@frozen
class Digit:
    """Type a digit of the number of the state to draw in."""

    value: int


@frozen
class CycleState:
    """Choose the next state to draw in, or the one before if `step` is -1."""

    step: int


@frozen
class GoTo:
    generation: int


@frozen
class Resize:
    window: Window


@frozen
class Paste:
    """Pick up the pattern in a pasted text as a stamp."""

    text: str


class Choose(NamedTuple):
    """Highlight one of the picker's matches, or take it if it is highlighted already."""

    number: int


class Choice(NamedTuple):
    """One row of the picker: a pattern, a path or a rule."""

    name: str
    about: str
    keywords: str = ""
    """The text in which the picker looks for the typed words."""
    aliases: tuple[str, ...] = ()
    is_path: bool = False
    is_folder: bool = False


class Open(NamedTuple):
    """Replace the board with a pattern that has been read."""

    pattern: Pattern
    file_name: str | None = None
    warnings: tuple[str, ...] = ()


class ChangeRule(NamedTuple):
    """Replace the board with `universe`, which has its cells under another rule."""

    universe: Universe
    erased: int = 0
    """The number of cells in states that the new rule lacks."""


class Identify(NamedTuple):
    """Find out what the board, or a selected part of it, is."""

    part: Universe


Command = (
    Action
    | Move
    | Zoom
    | Point
    | Type
    | Digit
    | CycleState
    | GoTo
    | Resize
    | Paste
    | Choose
    | Open
    | ChangeRule
)


def is_deliberate(command: Command) -> bool:
    """Return whether a command shows that the player has moved on to something new.

    Such a command ends the last notice, panel or stroke. A resize does not, and neither does the
    rest of a drag.
    """
    if isinstance(command, Point):
        return command.gesture in (Gesture.PRESS, Gesture.GRAB)
    return not isinstance(command, Resize)


class FindAction(NamedTuple):
    """Find the live cells without the ships that have left, and show them."""

    refit: bool = False
    """Whether to fit the view afresh, even if it shows the action well enough."""
    near: Rect | None = None
    """Where the action was a moment ago."""


class Suggest(NamedTuple):
    """Find what the picker's text could mean, beyond the listed choices."""

    text: str


class Preview(NamedTuple):
    """Load the picker's highlighted pattern, to show it."""

    name: str


class Take(NamedTuple):
    """Stamp, open or apply what the player chose in the picker."""

    choice: Choice


class Complete(NamedTuple):
    """Finish a half-typed file name."""

    text: str


class Copy(NamedTuple):
    """Offer a pattern to the clipboard."""

    pattern: Pattern


class Save(NamedTuple):
    """Write a file. Without `overwrite`, ask before replacing one."""

    name: str
    overwrite: bool = False
    part: Pattern | None = None
    """The selected part to write, or None for the whole board."""


Effect = (
    Literal[Action.RESEED, Action.RESTART, Action.BEFORE, Action.PICK, Action.OPEN, Action.RULE]
    | Paste
    | Suggest
    | Preview
    | Take
    | Complete
    | Identify
    | FindAction
    | Copy
    | Save
)
"""Work that needs a port. Some commands, like `Paste`, are their own effects."""
