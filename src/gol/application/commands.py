"""Everything a player can ask for."""

from enum import Enum, auto


class Command(Enum):
    REDRAW = auto()
    QUIT = auto()
