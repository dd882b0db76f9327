"""What goes into `apply`, and the effects that it asks for. Plain data, with no word of keys."""

from enum import Enum, auto
from typing import Literal, NamedTuple

from attrs import frozen

from gol.application.viewport import Place, Window
from gol.domain.pattern import Pattern
from gol.domain.universe import Universe


class Action(Enum):
    """The commands that need no details."""

    TICK = auto()
    PAUSE = auto()
    STEP = auto()
    BACK = auto()
    FASTER = auto()
    SLOWER = auto()
    GO_TO = auto()
    FIT = auto()
    FOLLOW = auto()
    THEME = auto()
    GRAPH = auto()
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
    PRESS = auto()
    DRAG = auto()
    RELEASE = auto()
    GRAB = auto()
    PULL = auto()


@frozen
class Move:
    """Move the cursor, the caret, the picker's choice or a panel's page; or else the view."""

    dx: int
    dy: int


@frozen
class Zoom:
    outward: int
    at: Place | None = None


@frozen
class Point:
    gesture: Gesture
    at: Place


@frozen
class Type:
    text: str


@frozen
class GoTo:
    generation: int


@frozen
class Resize:
    window: Window


@frozen
class Paste:
    text: str


class Choose(NamedTuple):
    """Go to one of the picker's matches; or take it, if it is chosen already."""

    number: int


class Choice(NamedTuple):
    name: str
    about: str
    keywords: str = ""
    aliases: tuple[str, ...] = ()
    is_path: bool = False
    is_folder: bool = False


class Open(NamedTuple):
    """Put a pattern that has been read in place of the board."""

    pattern: Pattern
    file_name: str | None = None
    warnings: tuple[str, ...] = ()


class Identify(NamedTuple):
    part: Universe


Command = Action | Move | Zoom | Point | Type | GoTo | Resize | Paste | Choose | Open


def is_deliberate(command: Command) -> bool:
    """Whether the player has moved on from the last notice, panel or stroke."""
    if isinstance(command, Point):
        return command.gesture in (Gesture.PRESS, Gesture.GRAB)
    return not isinstance(command, Resize)


class Suggest(NamedTuple):
    """Find what the picker's text could mean, beyond its fixed choices."""

    text: str


class Preview(NamedTuple):
    name: str


class Take(NamedTuple):
    """Use the picker's choice."""

    choice: Choice


class Complete(NamedTuple):
    """Finish the name of a file."""

    text: str


class Copy(NamedTuple):
    pattern: Pattern


class Save(NamedTuple):
    name: str
    overwrite: bool = False
    part: Pattern | None = None
    """What to write, if not the whole board."""


Effect = (
    Literal[Action.RESEED, Action.RESTART, Action.PICK, Action.OPEN, Action.RULE]
    | Paste
    | Suggest
    | Preview
    | Take
    | Complete
    | Identify
    | Copy
    | Save
)
"""A command that needs the outside world is its own effect."""
