"""Everything that can happen to a game: a closed set of intents, with no word of keys."""

from collections.abc import Callable
from enum import Enum, auto

from attrs import frozen

from gol.application.viewport import Place
from gol.domain.geometry import Size
from gol.domain.pattern import Pattern


class Action(Enum):
    """The intents that need no details."""

    TICK = auto()
    PAUSE = auto()
    STEP = auto()
    BACK = auto()
    FASTER = auto()
    SLOWER = auto()
    GO_TO = auto()
    FIT = auto()
    FOLLOW = auto()
    CURSOR = auto()
    MARK = auto()
    ROTATE = auto()
    FLIP = auto()
    UNDO = auto()
    RESEED = auto()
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
class Choice:
    name: str
    about: str
    keywords: str
    load: Callable[[], Pattern]


@frozen
class Pick:
    choices: tuple[Choice, ...]


@frozen
class Paste:
    """Pick up a pattern, to stamp it. Loading it may fail, with a `GolError`."""

    load: Callable[[], Pattern]


@frozen
class Resize:
    window: Size


Command = Action | Move | Zoom | Point | Type | Pick | Paste | Resize
