"""`GameState`, which is all there is to know about a game in play.

The state and its parts are immutable, so the past is simply a list of old values.
"""

from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import ClassVar, NamedTuple

from attrs import Factory, evolve, frozen

from gol.application.explorer.commands import Command, Effect
from gol.application.explorer.notices import Notice
from gol.application.universes.spec import UniverseSpec
from gol.application.viewing.restart import Settling
from gol.application.viewing.timeline import Timeline
from gol.application.viewing.viewport import Style, Viewport
from gol.domain.geometry import Cell, Rect, Size
from gol.domain.state_grid import StateCell, state_spans_of
from gol.domain.universes.pattern import Pattern
from gol.domain.universes.universe import Universe


@frozen
class Pace:
    wait: float
    """Seconds between steps."""
    stride: int = 1
    """Generations in each step."""
    paused: bool = False


class SoupOptions(NamedTuple):
    """How the game makes each new soup."""

    size: Size | None
    style: Style | None
    density: float
    restart: bool
    """Whether a new soup follows each one that has settled."""
    filling: UniverseSpec | None = None
    """The spec of a universe that is sized afresh for each soup, to fill the window."""


class Look(NamedTuple):
    """What the player has asked of the display. Only the display interprets it."""

    themes: tuple[str, ...]
    """The names of the display's themes, in the order in which the player meets them."""
    theme: str
    graph: bool = False
    explain: bool = False


@frozen
class Revision:
    """The part of a game that an edit replaces, and that undo brings back."""

    timeline: Timeline
    source: Pattern
    """The pattern that the revision began as, which supplies the name and the comments."""
    edit: int = 0
    """The number of the edit that made the revision, or 0 if nothing was drawn."""
    drawn_over: bool = False
    """Whether the next revision is this one with one more edit."""
    given_up: bool = False
    """Whether the player has agreed to lose the drawing, which only undo still holds."""
    viewport: Viewport | None = None
    """The view that undo comes back to, or None to leave the view alone."""
    settling: Settling = Factory(Settling)
    """Whether the cells have settled, tracked only in a game that restarts."""
    file_name: str | None = None
    """The name that saving offers: that of the pattern's file, or one made from its name."""
    numbering: int = 0
    """A number that changes when generations are renumbered, so that old and new never mix."""

    @classmethod
    def starting(cls, pattern: Pattern) -> "Revision":
        return cls(Timeline.starting(pattern.universe), pattern)

    @property
    def drawing(self) -> Pattern:
        """The board as the revision began, before any generation passed."""
        return evolve(self.source, universe=self.timeline.kept[0])

    @property
    def is_as_drawn(self) -> bool:
        """Whether the board has the cells that the revision began with."""
        first, now = self.timeline.kept[0], self.timeline.now
        return now is first or now.has_cells_of(first)


class Undone(NamedTuple):
    """A revision that redo can bring back."""

    revision: Revision
    drawn_over: bool
    """Whether the revision is the one before it with one more edit."""


class Stroke(NamedTuple):
    """A drag in progress: its last cell, and the state that it draws in (0 to erase)."""

    cell: Cell
    state: int


class Highlight(NamedTuple):
    """The cells and the outline to highlight. The cells of a stamp are shown alive."""

    cells: Sequence[Cell] = ()
    outline: Rect | None = None
    states: Sequence[int] = ()
    """The state of each of a stamp's `cells`, in the same order."""

    @property
    def is_stamp(self) -> bool:
        return bool(self.states)

    def stamp_cells(self, universe: Universe) -> Iterator[StateCell]:
        """Yield the cells that a stamp would put down. It may come from a rule with more states."""
        stamp = zip(universe.topology.wrapped(self.cells), self.states, strict=True)
        highest = universe.rule.states - 1
        return ((x, y, min(state, highest)) for (x, y), state in stamp)

    def stamped_on(self, universe: Universe) -> Universe:
        return universe.paste_states(state_spans_of(self.stamp_cells(universe)))


Handler = Callable[["GameState", Command], "GameState"]
"""What a command does outside any mode."""


class Mode:
    """What the player is in the middle of. Each kind has a module in `modes`."""

    stops_time: ClassVar[bool] = True
    """Whether the game waits while the mode is open, as it does for a prompt or a panel."""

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
        """The cell that the mode points at, if any."""
        return None

    @property
    def highlight(self) -> Highlight:
        return Highlight()


@frozen(kw_only=True)
class GameState:
    """The whole of a game in the explorer, at one moment."""

    revision: Revision
    viewport: Viewport
    pace: Pace
    soups: SoupOptions
    stop_at: int | None = None
    """The last generation, or None to go on until the player quits."""
    undo: tuple[Revision, ...] = ()
    redo: tuple[Undone, ...] = ()
    edits: int = 0
    """The count of edits in the whole game, which gives each a number of its own."""
    saved: Mapping[str, int] = Factory(dict)
    """For each file that the game wrote, the number of the edit that it holds."""
    mode: Mode | None = None
    suspended: Mode | None = None
    """The cursor or selection to go back to when a prompt or a panel closes."""
    following: bool = False
    closest_zoom: int = 0
    """The closest zoom that following the cells may choose."""
    ships_left_out: bool = False
    """Whether the action, when last looked for, was less than all the cells."""
    just_fitted: bool = False
    """Whether the player's last command fitted the action into the view."""
    keeps_centred: bool = False
    """Whether a board stays in the middle of a resized window, as the plane does."""
    look: Look
    chosen_state: int = 1
    """The state last chosen to draw in, perhaps under another rule."""
    digits: str = ""
    """The digits typed so far of a state's number."""
    last_stamp: frozenset[StateCell] = frozenset()
    stroke: Stroke | None = None
    grabbed: Cell | None = None
    """The cell by which the view is being dragged."""
    notice: Notice | None = None
    effect: Effect | None = None
    """Work that `apply` has left for the loop to do through a port."""
    over: bool = False

    @property
    def universe(self) -> Universe:
        return self.revision.timeline.now

    @property
    def pattern(self) -> Pattern:
        return evolve(self.revision.source, universe=self.universe)

    @property
    def place(self) -> Cell | None:
        return self.mode.place if self.mode else None

    @property
    def highlight(self) -> Highlight:
        return self.mode.highlight if self.mode else Highlight()

    @property
    def can_choose_state(self) -> bool:
        """Whether there is more than one live state to draw in."""
        return self.universe.rule.states > 2

    @property
    def drawing_state(self) -> int:
        """The state that the mouse and the cursor draw in, which the rule is sure to have."""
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
        """Whether the board or undo holds an unsaved drawing.

        A drawing that only redo holds does not count, because the player took it back.
        """
        return any(map(self.is_unsaved, (self.revision, *self.undo)))

    @property
    def at_risk(self) -> list[Revision]:
        """The unsaved drawings that the player has not agreed to lose, oldest first."""
        revisions = (*self.undo, self.revision)
        return [each for each in revisions if self.is_unsaved(each) and not each.given_up]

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
