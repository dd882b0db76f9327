"""What the explorer needs from outside, besides a clock and a random source.

A port that fails raises a `GolError`, whose message is shown to the player.
"""

from collections.abc import Callable
from typing import Protocol

from gol.application.explorer.commands import Choice, Command
from gol.application.explorer.frame import ExplorerFrame
from gol.application.explorer.state import Mode
from gol.application.universes.spec import UniverseSpec
from gol.application.viewing.viewport import Window
from gol.domain.analysis.identification import Identification
from gol.domain.geometry import Rect
from gol.domain.rules.rule import Rule
from gol.domain.universes.pattern import Pattern
from gol.domain.universes.universe import Progress, Universe


class ExplorerDisplay(Protocol):
    """A display of the explorer's frames, which say much more than the simple game's."""

    def show(self, frame: ExplorerFrame) -> None:
        """Present a whole frame. Finding what changed is up to the display."""


class Link(Protocol):
    """The way to a display, which may be too slow for every frame."""

    def is_ready(self, timeout: float) -> bool:
        """Return whether another frame can be sent, after waiting up to `timeout` seconds.

        The player's input ends the wait.
        """


class Controls(Protocol):
    """What the player does. None of these methods waits for the player."""

    def poll(self, mode: Mode | None) -> Command | None:
        """Return the next command, if there is one. What a key means depends on the mode."""

    def window(self) -> Window:
        """Return the window as it is now. A change of its size also comes as a command."""

    def has_input(self) -> bool:
        """Return whether there is any input that `poll` has not yet looked at."""

    def take_cancel(self) -> bool:
        """Return whether the player has asked to stop the work in hand, and forget that request."""

    def wants_to_quit(self) -> bool:
        """Return whether a command to quit is among those that `poll` has yet to give."""


class Patterns(Protocol):
    """The patterns that a player can ask for by name."""

    def choices(self) -> tuple[Choice, ...]:
        """Return the patterns that the picker lists."""

    def suggestions(self, text: str) -> tuple[Choice, ...]:
        """Return the unlisted patterns that the text stands for, as an apgcode stands for one."""

    def is_slow_to_load(self, name: str) -> bool:
        """Return whether loading the pattern would take too long for a preview."""

    def load(self, name: str, spec: UniverseSpec, warn: Callable[[str], None]) -> Pattern:
        """Return the pattern that a name or a path stands for."""

    def rule(self, text: str) -> UniverseSpec:
        """Return the rule and any grid that a spelling, a name or a rule file's path stands for."""


class Files(Protocol):
    """The player's files, to list and to save patterns among."""

    def paths_from(self, text: str) -> tuple[Choice, ...]:
        """Return the paths that a half-typed path could become."""

    def real_path(self, name: str) -> str:
        """Return a path that is the same for all the names of one file."""

    def exists(self, name: str) -> bool: ...

    def can_save_over(self, name: str) -> bool:
        """Return whether a file has this name, and is in a format that `save` writes."""

    def warnings_for(self, pattern: Pattern, name: str) -> list[str]:
        """Return the warnings that `save` would give, without writing anything."""

    def keeps_universe(self, pattern: Pattern, name: str) -> bool:
        """Return whether a file of this name would give the pattern back whole, marks and all."""

    def save(self, pattern: Pattern, name: str, progress: Progress) -> list[str]:
        """Write a file, whole or not at all, and return any warnings."""


class RecoveryFiles(Protocol):
    """This game's own numbered files, in which unsaved drawings outlive it."""

    def write(self, number: int, drawing: Pattern) -> None:
        """Put a drawing in a file, whole or not at all, in place of any that it held."""

    def remove(self, number: int) -> None: ...

    def path(self, number: int) -> str:
        """Return where a file that has been written is."""


class Clipboard(Protocol):
    """The exchange of patterns with other programs."""

    def copy(self, pattern: Pattern) -> str:
        """Offer a pattern to the clipboard, and return a message that says what came of that."""

    def read_pasted(self, text: str, rule: Rule) -> tuple[Pattern, list[str]]:
        """Return a pasted pattern and any warnings. A bare apgcode or soup takes the rule."""


class EffectPorts(Protocol):
    """The ports that only effects and recovery use.

    The explorer asks for each at the moment when it needs it. So the root can put off loading
    the readers, the catalog and the analysis, which most games never use.
    """

    @property
    def patterns(self) -> Patterns: ...

    @property
    def files(self) -> Files: ...

    @property
    def recovery_files(self) -> RecoveryFiles: ...

    @property
    def clipboard(self) -> Clipboard: ...

    def find_action(self, universe: Universe, near: Rect | None) -> Rect | None:
        """Return the bounds of the live cells, without the ships that have left the others."""

    def examine(self, universe: Universe, progress: Progress) -> Identification:
        """Work out what a pattern is."""

    def predecessor(self, universe: Universe, progress: Progress) -> Universe:
        """Return a universe that becomes this one in a generation, or fail if there is none."""
