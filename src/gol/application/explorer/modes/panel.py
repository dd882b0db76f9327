"""The mode for reading a panel: the help, what the pattern is, or its notes."""

from typing import NamedTuple

from attrs import evolve, frozen

from gol.application.explorer.commands import (
    Action,
    Choose,
    Command,
    GoTo,
    Move,
    Point,
    is_deliberate,
)
from gol.application.explorer.navigation import show_above_panel
from gol.application.explorer.state import GameState, Handler, Highlight, Mode
from gol.domain.analysis.identification import CensusEntry, Identification
from gol.domain.geometry import Cell, Rect
from gol.domain.universes.pattern import Pattern
from gol.domain.universes.universe import Universe

_OBJECT_SIZE = 8, 8  # A place is only a corner, and nearly all objects fit in this much from it.


class Row(NamedTuple):
    """A kind of object that the player can go to, with the generation of its places."""

    entry: CensusEntry
    generation: int


@frozen
class Panel(Mode):
    """Text that stays open until the player does anything but turn the page or choose a row.

    It shows a `result` of identifying, or the `notes_of` a pattern. With neither, it shows the
    help.
    """

    result: Identification | None = None
    notes_of: Pattern | None = None
    page: int = 0
    """Any number: the display takes it modulo its own count of pages."""
    rows: tuple[Row, ...] = ()
    chosen: int | None = None
    """The index of the row that the player has gone to."""
    place_index: int = 0
    """Which of the chosen row's places is shown."""
    holding: Mode | None = None
    """The cursor whose stamp the result includes, so that the stamp stays on the screen."""

    def shown(self, state: GameState) -> GameState:
        return self.holding.shown(state) if self.holding else state

    @property
    def place(self) -> Cell | None:
        if self.chosen is None:
            return None
        return self.rows[self.chosen].entry.places[self.place_index]

    @property
    def highlight(self) -> Highlight:
        if self.holding:
            return self.holding.highlight
        return Highlight([self.place] if self.place else ())

    def handle(self, state: GameState, command: Command, default: Handler) -> GameState:
        if self.rows and (choice := self._choice(command)):
            return self._go_to(state, *choice, default)
        if isinstance(command, Move):
            return evolve(state, mode=evolve(self, page=self.page + command.dy))
        if not is_deliberate(command):
            return default(state, command)
        closed = state.closing()
        # A click may have been aimed at the panel, and not at the cells behind it.
        if isinstance(command, Point) or command is Action.CANCEL:
            return closed
        if closed.mode:
            return closed.mode.handle(closed, command, default)
        return default(closed, command)

    def _choice(self, command: Command) -> tuple[int, int] | None:
        """Return the indices of the row and the place that a command chooses, if it chooses any."""
        match command, self.chosen:
            case Choose(row), _:
                return row, self.place_index + 1 if row == self.chosen else 0
            case Move(dy=dy), None:
                return -1 if dy < 0 else 0, 0
            case Move(dx, dy), int(row):
                return (row + dy, 0) if dy else (row, self.place_index + dx)
            case Action.CONFIRM, int(row):
                return row, self.place_index + 1
        return None

    def _go_to(self, state: GameState, row: int, place: int, default: Handler) -> GameState:
        """Show one place of one row. Both indices go round, from the last back to the first."""
        row %= len(self.rows)
        entry, generation = self.rows[row]
        place %= len(entry.places)
        state = default(state, GoTo(generation))
        state = show_above_panel(state, Rect(*entry.places[place], *_OBJECT_SIZE))
        return evolve(state, mode=evolve(self, chosen=row, place_index=place))


def show_result(state: GameState, part: Universe, found: Identification) -> GameState:
    """Open a panel that says what the board, or a part of it, was found to be."""
    if state.highlight.is_stamp:  # The board does not hold the stamp's objects yet.
        return state.opening(Panel(found, holding=state.mode))
    now = state.universe.generation
    settled_at = now if found.settled_at is None else found.settled_at
    rows = []
    # What a part would become alone is not what the board becomes, so there is nowhere to go.
    if settled_at == now or part.population == state.universe.population:
        rows += [Row(entry, settled_at) for entry in found.parts]
    if found.has_other_objects_now:
        rows += [Row(entry, now) for entry in found.objects or ()]
    return state.opening(Panel(found, rows=tuple(rows)))


def show_notes(state: GameState) -> GameState:
    return state.opening(Panel(notes_of=state.pattern))
