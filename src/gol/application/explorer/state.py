"""All there is to know about a game in play. Immutable, so the past is a list of old values."""

from collections.abc import Callable, Mapping, Sequence
from typing import ClassVar, NamedTuple

from attrs import Factory, evolve, frozen

from gol.application.explorer.commands import Command, Effect
from gol.application.explorer.notices import (
    Notice,
)
from gol.application.restart import Settling
from gol.application.timeline import Timeline
from gol.application.universes import UniverseSpec
from gol.application.viewport import Style, Viewport
from gol.domain.geometry import Cell, Rect, Size
from gol.domain.pattern import Pattern
from gol.domain.universe import Universe


@frozen
class Pace:
    wait: float
    stride: int = 1
    """Generations per step."""
    paused: bool = False


class SoupOptions(NamedTuple):
    """For the soups after the first."""

    size: Size | None
    style: Style | None
    density: float
    restart: bool
    filling: UniverseSpec | None = None
    """If each is to fill the window as it then is, the universe to make for it."""


class Look(NamedTuple):
    """What the player has asked of the display, which alone knows what it means."""

    themes: tuple[str, ...]
    """These are the names of the display's themes, in the order in which the player meets them."""
    theme: str
    graph: bool = False


@frozen
class Revision:
    """The part of a game that an edit replaces, and undo brings back."""

    timeline: Timeline
    source: Pattern
    """What it began as, for the name and the comments."""
    edit: int = 0
    """Which of the game's edits made it, counted from 1; 0 if the player drew none of it."""
    drawn_over: bool = False
    """Whether the next revision is this one with another edit."""
    viewport: Viewport | None = None
    """The view to come back to, if what replaced this revision changed that too."""
    settling: Settling = Factory(Settling)
    """This is kept up only in a game that restarts."""
    file_name: str | None = None
    """What saving offers: the file that it came from or went to, or one named after it."""

    @classmethod
    def starting(cls, pattern: Pattern) -> "Revision":
        return cls(Timeline.starting(pattern.universe), pattern)


class Undone(NamedTuple):
    """What redo brings back."""

    revision: Revision
    drawn_over: bool
    """Whether it is the revision before it with another edit."""


class Stroke(NamedTuple):
    """A drag in progress: the last cell it touched, and whether it draws or erases."""

    cell: Cell
    alive: bool


class Marks(NamedTuple):
    """Cells to highlight. Those of a `stamp` are also shown alive."""

    cells: Sequence[Cell] = ()
    stamp: bool = False
    outline: Rect | None = None


Handler = Callable[["GameState", Command], "GameState"]


class Mode:
    """What the player is in the middle of. Each kind has a module in `interaction`."""

    stops_time: ClassVar[bool] = True

    def handle(self, state: "GameState", command: Command, default: Handler) -> "GameState":
        """Take the commands that the mode gives a meaning to, and pass the others on."""
        return default(state, command)

    def kept_in_view(self, _state: "GameState") -> "Mode":
        return self

    def shown(self, state: "GameState") -> "GameState":
        """The game as it is to be drawn, which may be as it would become."""
        return state

    @property
    def place(self) -> Cell | None:
        """The cell that it points at."""
        return None

    @property
    def marks(self) -> Marks:
        return Marks()


@frozen(kw_only=True)
class GameState:
    revision: Revision
    viewport: Viewport
    pace: Pace
    soups: SoupOptions
    stop_at: int | None = None
    undo: tuple[Revision, ...] = ()
    redo: tuple[Undone, ...] = ()
    edits: int = 0
    saved: Mapping[str, int] = Factory(dict)
    """For each file that this game wrote, the edit that it holds."""
    mode: Mode | None = None
    suspended: Mode | None = None
    """The cursor or selection to go back to, when a prompt or a panel closes."""
    following: bool = False
    closest_zoom: int = 0
    """Following goes no closer than this."""
    keeps_centred: bool = False
    """Whether a board stays in the middle of a resized window, as the plane does."""
    look: Look
    last_stamp: frozenset[Cell] = frozenset()
    stroke: Stroke | None = None
    grabbed: Cell | None = None
    notice: Notice | None = None
    effect: Effect | None = None
    """What `apply` needs done outside, through a port."""
    over: bool = False

    @property
    def universe(self) -> Universe:
        return self.revision.timeline.now

    @property
    def pattern(self) -> Pattern:
        return evolve(self.revision.source, universe=self.universe)

    @property
    def running(self) -> bool:
        return not (self.pace.paused or (self.mode and self.mode.stops_time))

    @property
    def at_last_generation(self) -> bool:
        return self.stop_at is not None and self.universe.generation >= self.stop_at

    @property
    def has_unsaved_work(self) -> bool:
        """What only redo holds does not count: the player took that back."""
        return any(map(self.is_unsaved, (self.revision, *self.undo)))

    def is_unsaved(self, revision: Revision) -> bool:
        """Whether it is a drawing that no file and no later revision holds."""
        return not (
            revision.edit == 0 or revision.drawn_over or revision.edit in self.saved.values()
        )

    def opening(self, mode: Mode) -> "GameState":
        """With a prompt or a panel in front."""
        is_covered = self.mode and self.mode.stops_time
        return evolve(self, mode=mode, suspended=self.suspended if is_covered else self.mode)

    def closing(self) -> "GameState":
        """With no prompt or panel in front."""
        is_covered = self.mode and self.mode.stops_time
        return evolve(self, mode=self.suspended, suspended=None) if is_covered else self

    def paused(self) -> "GameState":
        return evolve(self, pace=evolve(self.pace, paused=True))

    def with_timeline(self, timeline: Timeline) -> "GameState":
        return evolve(self, revision=evolve(self.revision, timeline=timeline))
