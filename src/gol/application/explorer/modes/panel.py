"""In this mode the player reads a panel: the help, what the pattern is, or its notes."""

from attrs import evolve, frozen

from gol.application.explorer.commands import Action, Command, Move, Point, is_deliberate
from gol.application.explorer.state import GameState, Handler, Mode
from gol.domain.analysis.result import Identification
from gol.domain.pattern import Pattern


@frozen
class Panel(Mode):
    """A panel stays open until the player does anything but turn the page.

    It shows a `result` of identifying, or the `notes_of` a pattern. With neither, it shows the
    help.
    """

    result: Identification | None = None
    notes_of: Pattern | None = None
    page: int = 0
    """This may be any number, because the display takes it modulo its own count of pages."""

    def handle(self, state: GameState, command: Command, default: Handler) -> GameState:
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


def show_notes(state: GameState) -> GameState:
    return state.opening(Panel(notes_of=state.pattern))
