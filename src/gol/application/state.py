"""All there is to know about a game in play. Immutable, so the past is a list of old values."""

from enum import Enum, auto

from attrs import evolve, frozen

from gol.application.modes import Cursor, Mode
from gol.application.settings import Settings
from gol.application.timeline import Timeline
from gol.application.viewport import Viewport
from gol.domain.geometry import Cell
from gol.domain.pattern import Pattern
from gol.domain.universe import Universe


@frozen
class Pace:
    wait: float
    stride: int = 1
    """Generations per step."""
    paused: bool = False


@frozen
class Story:
    """The part of a game that an edit replaces, and undo brings back."""

    timeline: Timeline
    source: Pattern | None = None
    seed: int | None = None
    unsaved: bool = False
    populations: tuple[int, ...] = ()
    """At the latest ticks. Only the screensaver keeps these, and counts `idle_steps`."""
    idle_steps: int = 0


@frozen
class Stroke:
    """A drag in progress: the last cell it touched, and whether it draws or erases."""

    cell: Cell
    alive: bool


class Errand(Enum):
    SOUP = auto()
    COPY = auto()


@frozen
class SaveAs:
    name: str
    overwrite: bool = False


@frozen(kw_only=True)
class GameState:
    settings: Settings
    story: Story
    viewport: Viewport
    pace: Pace
    stop_at: int | None = None
    undo: tuple[Story, ...] = ()
    mode: Mode = None
    following: bool = False
    stroke: Stroke | None = None
    grabbed: Cell | None = None
    notice: str | None = None
    errand: Errand | SaveAs | None = None
    """What a pure function wants done, but cannot do."""
    over: bool = False
    """Whether the loop should end now."""

    @property
    def universe(self) -> Universe:
        return self.story.timeline.now

    @property
    def pattern(self) -> Pattern:
        source = self.story.source
        return evolve(source, universe=self.universe) if source else Pattern(self.universe)

    @property
    def running(self) -> bool:
        """Time stands still behind a prompt or a panel, too."""
        return not self.pace.paused and isinstance(self.mode, Cursor | None)

    @property
    def at_last_generation(self) -> bool:
        return self.stop_at is not None and self.universe.generation >= self.stop_at

    def paused(self) -> "GameState":
        return evolve(self, pace=evolve(self.pace, paused=True))
