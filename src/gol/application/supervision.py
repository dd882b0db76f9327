"""Staying responsive through long work, without threads: the work itself calls in."""

from attrs import evolve

from gol.application.commands import Action, Command
from gol.application.frame import Frame, frame_of
from gol.application.navigation import resize
from gol.application.ports import Clock, Controls, Display
from gol.application.state import GameState

_QUIET_SECONDS = 0.1
_REDRAW_SECONDS = 0.25


class Cancelled(Exception):
    """The player gave up on the work."""


class Postponed(Exception):
    """A heavy step made way for something that the player asked for."""


class Supervisor:
    """Watches over the work that one command causes."""

    def __init__(
        self, clock: Clock, display: Display, controls: Controls, state: GameState, command: Command
    ) -> None:
        self._clock, self._display, self._controls = clock, display, controls
        self._state, self._can_wait = state, command is Action.TICK
        self._started = self._drawn = clock.now()
        self._frame: Frame | None = None

    def progress(self, generation: int) -> None:
        now = self._clock.now()
        if now - self._started < _QUIET_SECONDS:
            return
        if self._controls.take_cancel():
            raise Cancelled("cancelled")
        if self._can_wait and self._controls.has_input():
            raise Postponed
        if now - self._drawn >= _REDRAW_SECONDS:
            self._drawn, window = now, self._controls.window()
            if not self._frame or self._frame.viewport.window != window:
                self._frame = frame_of(resize(self._state, window))
            self._display.show(evolve(self._frame, working_on=generation))
