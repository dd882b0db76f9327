"""This module defines the commands that `apply` takes, and the effects that it asks for.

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
    """An action is a command that needs no details."""

    TICK = auto()
    PAUSE = auto()
    STEP = auto()
    BACK = auto()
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
    """A gesture is what the pointer does.

    A press, drags and a release draw or select cells. A grab and pulls move the view.
    """

    PRESS = auto()
    DRAG = auto()
    RELEASE = auto()
    GRAB = auto()
    PULL = auto()


@frozen
class Move:
    """This command moves the cursor, the caret, the picker's choice or a panel's page.

    Outside a mode, it moves the view.
    """

    dx: int
    dy: int


@frozen
class Zoom:
    """This command zooms out by some levels, or in if `outward` is negative."""

    outward: int
    at: Place | None = None
    """The cell at this place stays where it is. With None, the middle of the window does."""


@frozen
class Point:
    """This command is a gesture of the pointer at a place in the window."""

    gesture: Gesture
    at: Place


@frozen
class Type:
    """This command adds text to the answer that the player is typing."""

    text: str


@frozen
class Digit:
    """This command types a digit of the number of the state to draw in."""

    value: int


@frozen
class CycleState:
    """This command chooses the next state to draw in, or the one before if `step` is -1."""

    step: int


@frozen
class GoTo:
    """This command jumps forward or back to a generation."""

    generation: int


@frozen
class Resize:
    """This command says that the window has a new size."""

    window: Window


@frozen
class Paste:
    """This command picks up the pattern in a pasted text as a stamp."""

    text: str


class Choose(NamedTuple):
    """This command highlights one of the picker's matches, or takes it if it is highlighted."""

    number: int


class Choice(NamedTuple):
    """A choice is one row of the picker, which stands for a pattern, a path or a rule."""

    name: str
    about: str
    keywords: str = ""
    """The picker looks for the typed words in this text."""
    aliases: tuple[str, ...] = ()
    is_path: bool = False
    is_folder: bool = False


class Open(NamedTuple):
    """This command puts a pattern that has been read in place of the board."""

    pattern: Pattern
    file_name: str | None = None
    warnings: tuple[str, ...] = ()


class ChangeRule(NamedTuple):
    """This command puts the board's cells under another rule, which `universe` already has."""

    universe: Universe
    erased: int = 0
    """This many cells were left out, because the new rule lacks their states."""


class Identify(NamedTuple):
    """This effect finds out what the board, or a selected part of it, is."""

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
    """This effect finds the live cells without the ships that have left, and shows them."""

    refit: bool = False
    """If this is set, the view is fitted afresh even if it shows the action well enough."""
    near: Rect | None = None
    """The action was in this area a moment ago."""


class Suggest(NamedTuple):
    """This effect finds what the picker's text could mean, beyond the listed choices."""

    text: str


class Preview(NamedTuple):
    """This effect loads the picker's highlighted pattern, in order to show it."""

    name: str


class Take(NamedTuple):
    """This effect stamps, opens or applies what the player chose in the picker."""

    choice: Choice


class Complete(NamedTuple):
    """This effect finishes a half-typed name of a file."""

    text: str


class Copy(NamedTuple):
    """This effect offers a pattern to the clipboard."""

    pattern: Pattern


class Save(NamedTuple):
    """This effect writes a file. Unless `overwrite` is set, it asks before it replaces one."""

    name: str
    overwrite: bool = False
    part: Pattern | None = None
    """This is the selected part to write. With None, the whole board is written."""


Effect = (
    Literal[Action.RESEED, Action.RESTART, Action.PICK, Action.OPEN, Action.RULE]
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
"""An effect is work that needs a port. Some commands, like `Paste`, are their own effects."""
