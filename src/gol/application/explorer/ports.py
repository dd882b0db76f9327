"""What a game needs from the outside world."""

from collections.abc import Callable
from typing import Protocol

from gol.application.explorer.commands import Choice, Command
from gol.application.explorer.frame import ExplorerFrame
from gol.application.explorer.state import Mode
from gol.application.universes import UniverseSpec
from gol.application.viewport import Window
from gol.domain.analysis.result import Identification
from gol.domain.pattern import Pattern
from gol.domain.universe import Progress, Universe


class ExplorerDisplay(Protocol):
    """This display is given the explorer's frames, which say much more than the simple game's."""

    def show(self, frame: ExplorerFrame) -> None:
        """Present a frame. Each frame is whole, so it is for the display to find what changed."""


Examine = Callable[[Universe, Progress], Identification]
"""This port says what a pattern is. It is a port so that the analysis is loaded only when used."""


class Controls(Protocol):
    """The player. No method waits for them."""

    def poll(self, mode: Mode | None) -> Command | None:
        """The next command, if there is one. What a key means depends on the mode."""

    def window(self) -> Window:
        """What fits at this moment. A change also comes as a command."""

    def has_input(self) -> bool:
        """Whether there is anything for `poll` to look at."""

    def take_cancel(self) -> bool:
        """Whether the player has asked for the work in hand to stop."""

    def wants_to_quit(self) -> bool:
        """Whether a quit is among what `poll` has yet to give."""


class PatternStore(Protocol):
    """Where a player's patterns and rules come from and go. A failure is a `GolError`."""

    def choices(self) -> tuple[Choice, ...]: ...

    def suggestions(self, text: str) -> tuple[Choice, ...]:
        """What else the text could stand for: the paths that begin with it, or a code."""

    def is_slow_to_load(self, name: str) -> bool: ...

    def load(self, name: str, spec: UniverseSpec, warn: Callable[[str], None]) -> Pattern: ...

    def rules(self) -> tuple[Choice, ...]:
        """Those that have names."""

    def parse_rule(self, text: str) -> UniverseSpec:
        """The rule, and the grid if the text gives one."""

    def parse(self, text: str) -> tuple[Pattern, list[str]]:
        """A pasted pattern, and any warnings."""

    def resolve(self, name: str) -> str:
        """The same for all the names of one file."""

    def exists(self, name: str) -> bool: ...

    def can_save_over(self, name: str) -> bool:
        """Whether it is a file in a format that `save` writes."""

    def save(self, pattern: Pattern, name: str, progress: Progress) -> list[str]:
        """Write a file, whole or not at all, and return any warnings."""

    def copy(self, pattern: Pattern) -> str:
        """Offer it to the clipboard, and say what is known to have happened."""
