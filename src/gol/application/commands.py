"""What goes into `apply`, and the effects that it asks for. Plain data, with no word of keys."""

from enum import Enum, auto
from typing import Literal, NamedTuple

from attrs import frozen

from gol.application.viewport import Place, Window
from gol.domain.pattern import Pattern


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
    UNDO = auto()
    RESEED = auto()
    RESTART = auto()
    CLEAR = auto()
    SAVE = auto()
    COPY = auto()
    IDENTIFY = auto()
    HELP = auto()
    CONFIRM = auto()
    DELETE = auto()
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
    """Move the cursor, the picker's choice or a panel's page; or else the view."""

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


class Choice(NamedTuple):
    name: str
    about: str
    keywords: str


@frozen
class Listed:
    """What `Action.PICK` gave."""

    choices: tuple[Choice, ...]


@frozen
class Loaded:
    """What `Load` or `Paste` gave."""

    pattern: Pattern


Command = Action | Move | Zoom | Point | Type | GoTo | Resize | Paste | Listed | Loaded


def is_deliberate(command: Command) -> bool:
    """Whether the player has moved on from the last notice, panel or stroke."""
    if isinstance(command, Point):
        return command.gesture in (Gesture.PRESS, Gesture.GRAB)
    return not isinstance(command, Resize)


class Load(NamedTuple):
    name: str


class Save(NamedTuple):
    name: str
    overwrite: bool = False


Effect = Literal[Action.RESEED, Action.RESTART, Action.COPY, Action.PICK] | Paste | Load | Save
"""A command that needs the outside world is its own effect."""
