"""This module defines the state, which is all that there is to know about a game in play.

The state and its parts are immutable, so the past is simply a list of old values.
"""

from collections.abc import Callable, Mapping, Sequence
from typing import ClassVar, NamedTuple

from attrs import Factory, evolve, frozen

from gol.application.explorer.commands import Command, Effect
from gol.application.explorer.notices import (
    Notice,
)
from gol.application.universes.spec import UniverseSpec
from gol.application.viewing.restart import Settling
from gol.application.viewing.timeline import Timeline
from gol.application.viewing.viewport import Style, Viewport
from gol.domain.geometry import Cell, Rect, Size
from gol.domain.state_grid import StateCell
from gol.domain.universes.pattern import Pattern
from gol.domain.universes.universe import Universe


@frozen
class Pace:
    """The pace says how fast the game runs."""

    wait: float
    """The game waits this many seconds between steps."""
    stride: int = 1
    """Each step advances this many generations."""
    paused: bool = False


class SoupOptions(NamedTuple):
    """These options say how the game makes each new soup."""

    size: Size | None
    style: Style | None
    density: float
    restart: bool
    """If this is set, a new soup follows each one that has settled."""
    filling: UniverseSpec | None = None
    """If this spec is set, each soup gets a universe made from it that fills the window."""


class Look(NamedTuple):
    """The look is what the player has asked of the display. Only the display interprets it."""

    themes: tuple[str, ...]
    """These are the names of the display's themes, in the order in which the player meets them."""
    theme: str
    graph: bool = False
    explain: bool = False


@frozen
class Revision:
    """A revision is the part of a game that an edit replaces, and that undo brings back."""

    timeline: Timeline
    source: Pattern
    """The revision began as this pattern, which supplies the name and the comments."""
    edit: int = 0
    """This is the number of the edit that made the revision, or 0 if nothing was drawn."""
    drawn_over: bool = False
    """This is set if the next revision is this one with one more edit."""
    viewport: Viewport | None = None
    """Undo comes back to this view. It is None if replacing the revision left the view alone."""
    settling: Settling = Factory(Settling)
    """This tracks whether the cells have settled, but only in a game that restarts."""
    file_name: str | None = None
    """Saving offers this name. It is that of the pattern's file, or is made from its name."""
    numbering: int = 0
    """This changes when the player renumbers the generations, so that old and new never mix."""

    @classmethod
    def starting(cls, pattern: Pattern) -> "Revision":
        return cls(Timeline.starting(pattern.universe), pattern)

    @property
    def is_as_drawn(self) -> bool:
        """This is true if the board has the cells that the revision began with."""
        first, now = self.timeline.kept[0], self.timeline.now
        return now is first or now.has_cells_of(first)


class Undone(NamedTuple):
    """This is a revision that the player has undone, and that redo can bring back."""

    revision: Revision
    drawn_over: bool
    """This is set if the revision is the one before it with one more edit."""


class Stroke(NamedTuple):
    """A stroke is a drag in progress. It has its last cell, and the state that it draws in."""

    cell: Cell
    state: int
    """A stroke in state 0 erases."""


class Marks(NamedTuple):
    """Marks are the cells and the outline to highlight. The cells of a `stamp` are shown alive."""

    cells: Sequence[Cell] = ()
    stamp: bool = False
    outline: Rect | None = None
    states: Sequence[int] = ()
    """A stamp has one state for each of its `cells`, in the same order."""


Handler = Callable[["GameState", Command], "GameState"]
"""A handler does what a command does outside any mode."""


class Mode:
    """A mode is what the player is in the middle of. Each kind has a module in `modes`."""

    stops_time: ClassVar[bool] = True
    """A mode that stops time, like a prompt or a panel, holds the game while it is open."""

    def handle(self, state: "GameState", command: Command, default: Handler) -> "GameState":
        """Take the commands that the mode gives a meaning to, and pass the others on."""
        return default(state, command)

    def kept_in_view(self, _state: "GameState") -> "Mode":
        """Return the mode as it should be after the view has moved."""
        return self

    def shown(self, state: "GameState") -> "GameState":
        """Return the state that is to be drawn, which may be a preview of a change."""
        return state

    @property
    def place(self) -> Cell | None:
        """This is the cell that the mode points at, if it points at one."""
        return None

    @property
    def marks(self) -> Marks:
        return Marks()


@frozen(kw_only=True)
class GameState:
    """This is the whole of a game in the explorer, at one moment."""

    revision: Revision
    viewport: Viewport
    pace: Pace
    soups: SoupOptions
    stop_at: int | None = None
    """The game ends at this generation. With None, it goes on until the player quits."""
    undo: tuple[Revision, ...] = ()
    redo: tuple[Undone, ...] = ()
    edits: int = 0
    """This counts the edits of the whole game, so that each has a number of its own."""
    saved: Mapping[str, int] = Factory(dict)
    """This gives, for each file that the game wrote, the number of the edit that it holds."""
    mode: Mode | None = None
    suspended: Mode | None = None
    """The game goes back to this cursor or selection when a prompt or a panel closes."""
    following: bool = False
    closest_zoom: int = 0
    """A view that follows the cells zooms in no closer than this."""
    ships_left_out: bool = False
    """This is set if the action, when it was last looked for, was less than all the cells."""
    just_fitted: bool = False
    """This is set if the player's last command fitted the action into the view."""
    keeps_centred: bool = False
    """If this is set, a board stays in the middle of a resized window, as the plane does."""
    look: Look
    chosen_state: int = 1
    """The player last chose this state to draw in, perhaps under another rule."""
    digits: str = ""
    """The player has just typed these digits of a state's number, and may add another."""
    last_stamp: frozenset[StateCell] = frozenset()
    stroke: Stroke | None = None
    grabbed: Cell | None = None
    """The player last took hold of this cell to drag the view."""
    notice: Notice | None = None
    effect: Effect | None = None
    """`apply` leaves here the work that the loop is to do through a port."""
    over: bool = False

    @property
    def universe(self) -> Universe:
        return self.revision.timeline.now

    @property
    def pattern(self) -> Pattern:
        return evolve(self.revision.source, universe=self.universe)

    @property
    def can_choose_state(self) -> bool:
        """Whether there is more than one live state to draw in."""
        return self.universe.rule.states > 2

    @property
    def drawing_state(self) -> int:
        """The mouse and the cursor draw cells in this state, which the rule is sure to have."""
        is_valid = self.can_choose_state and self.chosen_state < self.universe.rule.states
        return self.chosen_state if is_valid else 1

    @property
    def running(self) -> bool:
        return not (self.pace.paused or (self.mode and self.mode.stops_time))

    @property
    def at_last_generation(self) -> bool:
        return self.stop_at is not None and self.universe.generation >= self.stop_at

    @property
    def has_unsaved_work(self) -> bool:
        """This is true if the board or undo holds an unsaved drawing.

        A drawing that only redo holds does not count, because the player took it back.
        """
        return any(map(self.is_unsaved, (self.revision, *self.undo)))

    def is_unsaved(self, revision: Revision) -> bool:
        """Return whether a revision is a drawing that no file and no later revision holds."""
        return not (
            revision.edit == 0 or revision.drawn_over or revision.edit in self.saved.values()
        )

    def opening(self, mode: Mode) -> "GameState":
        """Return the state with a prompt, a picker or a panel open, in place of any other."""
        is_covered = self.mode and self.mode.stops_time
        return evolve(self, mode=mode, suspended=self.suspended if is_covered else self.mode)

    def closing(self) -> "GameState":
        """Return the state without its prompt, picker or panel, if it has one."""
        is_covered = self.mode and self.mode.stops_time
        return evolve(self, mode=self.suspended, suspended=None) if is_covered else self

    def paused(self) -> "GameState":
        return evolve(self, pace=evolve(self.pace, paused=True))

    def with_timeline(self, timeline: Timeline) -> "GameState":
        return evolve(self, revision=evolve(self.revision, timeline=timeline))
