"""The explorer's loop: show the state, take a command, and apply it.

The explorer is the simple game with a player. Time passes as a command too, the tick, which comes
whenever the pacer says so and the player has given no other. There are no threads.
"""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import TypeVar

from attrs import evolve, frozen

from gol.application.explorer.apply import apply
from gol.application.explorer.commands import Action, Command, Effect, Save
from gol.application.explorer.effects import run_effect
from gol.application.explorer.explaining import suit_counts_to_rule
from gol.application.explorer.frame import ExplorerFrame, frame_of
from gol.application.explorer.navigation import resize, suit_view_to_rule
from gol.application.explorer.notices import followed_by, notice_of
from gol.application.explorer.ports import Controls, EffectPorts, ExplorerDisplay, Link
from gol.application.explorer.recovery import Recovery
from gol.application.explorer.saving import ask_to_save_again
from gol.application.explorer.start import ExplorerSettings, initial_state, resumed_state
from gol.application.explorer.state import GameState
from gol.application.game_history import History
from gol.application.pacer import Pacer
from gol.application.ports import Clock, RandomSource
from gol.application.universes.engines import drop_caches
from gol.application.universes.spec import UniverseSpec
from gol.domain.errors import GolError
from gol.domain.universes.universe import Progress

_POLL_SECONDS = 0.01
_LONGEST_BURST = 0.03  # Commands that come together share one frame, if they are over this soon.
_QUIET_SECONDS = 0.1  # Work that is over this soon shows no progress, and cannot be cancelled.
_REDRAW_SECONDS = 0.25
_SECONDS_TO_SEND = 0.02  # Even at full speed, a busy link gets this long between two steps.

_OUT_OF_MEMORY = (MemoryError, SystemError)
"""Python 3.11 raises `SystemError` if it is a call that finds no memory, for its frame."""

_NO_MEMORY = "out of memory; the board is kept"
_RESERVE_BYTES = 16 * 2**20

Job = TypeVar("Job", bound=Command | Effect)
Work = Callable[[GameState, Job, Progress], GameState]


@frozen
class Explore:
    """The use case in which a player pauses, rewinds, pans, draws, opens and saves."""

    clock: Clock
    random_source: RandomSource
    display: ExplorerDisplay
    controls: Controls
    ports: EffectPorts
    recovery: Recovery
    """To be flushed by the caller, however the game ends."""
    link: Link | None = None
    """None if the display takes every frame."""

    def run(self, settings: ExplorerSettings) -> None:
        state = initial_state(settings, self.random_source)
        self._play(state, settings.spec, Pacer(self.clock))

    def resume(self, settings: ExplorerSettings, history: History, last_tick: float) -> None:
        """Take over a simple game whose latest frame was shown at the time `last_tick`."""
        pacer = Pacer(self.clock)
        pacer.last_tick = last_tick
        self._play(resumed_state(settings, history), settings.spec, pacer)

    def _play(self, state: GameState, spec: UniverseSpec, pacer: Pacer) -> None:
        display = _PacedDisplay(self.display, self.link, self.clock)
        player = _Player(self.clock, pacer, self.controls, display, self.recovery)
        carry_out = partial(run_effect, spec, self.random_source, self.ports)
        while not state.over:
            # `apply` calls no port. For a save and the like, it leaves an effect in the state.
            while effect := state.effect:
                state = player.run_monitored(carry_out, evolve(state, effect=None), effect)
            state = suit_counts_to_rule(suit_view_to_rule(state))
            state, command = player.take_turn(state)
            state = player.run_monitored(apply, state, command)


class _PacedDisplay:
    """A display that keeps back the newest frame until the link is ready, and drops older ones."""

    def __init__(self, display: ExplorerDisplay, link: Link | None, clock: Clock) -> None:
        self._display, self._link, self._clock = display, link, clock
        self._unshown: ExplorerFrame | None = None

    def show(self, frame: ExplorerFrame) -> None:
        self._unshown = frame
        self._show_when_ready(_SECONDS_TO_SEND)

    def sleep(self, seconds: float) -> None:
        """Let up to this much time pass, and use it to catch up if the display is behind."""
        if self.is_behind():
            self._show_when_ready(seconds)
        else:
            self._clock.sleep(seconds)

    def is_behind(self) -> bool:
        return self._unshown is not None or not self._is_ready(0)

    def _show_when_ready(self, timeout: float) -> None:
        if self._is_ready(timeout) and self._unshown:
            frame, self._unshown = self._unshown, None
            self._display.show(frame)

    def _is_ready(self, timeout: float) -> bool:
        return self._link is None or self._link.is_ready(timeout)


class _Player:
    """The loop's dealings with the player: frames, commands, errors and stopping long work."""

    def __init__(
        self,
        clock: Clock,
        pacer: Pacer,
        controls: Controls,
        display: _PacedDisplay,
        recovery: Recovery,
    ) -> None:
        self._clock, self._pacer = clock, pacer
        self._controls, self._display = controls, display
        self._recovery = recovery
        self._waiting: Command | None = None
        self._last_frame = clock.now()
        self._reserve = _MemoryReserve()
        self._reserve.take()

    def take_turn(self, state: GameState) -> tuple[GameState, Command]:
        """Show the state, and return it with the next command.

        The state changes only if memory runs out or a recovery file fails meanwhile.
        """
        try:
            if not self._is_typing_ahead(state):
                self._display.show(frame_of(state))
            return self._next_command(state)
        except _OUT_OF_MEMORY:
            self._reserve.release()
        while True:
            state = _recovered(state)
            with suppress(MemoryError):  # Even a player who sees no new frame can still save.
                self._display.show(frame_of(state))
            with suppress(MemoryError):  # Even reading a long paste may take too much.
                return self._next_command(state)

    def _is_typing_ahead(self, state: GameState) -> bool:
        """Return whether another command is here already, so that this state needs no frame."""
        if self._clock.now() - self._last_frame <= _LONGEST_BURST:
            self._waiting = self._controls.poll(state.mode)
        return self._waiting is not None

    def _next_command(self, state: GameState) -> tuple[GameState, Command]:
        """Wait for the player's next command, or for the next tick if that comes first."""
        command, self._waiting = self._waiting, None
        if command:
            return state, command
        self._last_frame = self._clock.now()
        while not (command := self._controls.poll(state.mode)):
            self._recovery.flush_if_due()
            if failure := self._recovery.take_failure():
                state = evolve(state, notice=followed_by(state.notice, [failure]))
                self._display.show(frame_of(state))
            if not state.running:
                self._display.sleep(_POLL_SECONDS)
                self._pacer.last_tick = self._clock.now()  # So a full wait follows a pause.
            elif (time_left := self._pacer.time_left(state.pace.wait)) > 0:
                self._display.sleep(min(time_left, _POLL_SECONDS))
            elif state.at_last_generation and self._display.is_behind():
                self._display.sleep(_POLL_SECONDS)  # The next tick would end the game unseen.
            else:
                self._pacer.sleep(state.pace.wait)  # The tick is due, so this only counts it.
                return state, Action.TICK
        return state, command

    def run_monitored(self, work: Work[Job], state: GameState, job: Job) -> GameState:
        """Do some work. If it fails or is stopped, the state from before it stays good."""
        if isinstance(job, Save):  # A save is what the reserve is kept for.
            self._reserve.release()
        try:
            self._recovery.prepare_for(job)
            state = work(state, job, self._progress_monitor(state, job))
            self._recovery.track(state)
            return state
        except _Postponed:
            return state
        except GolError as error:
            if job is Action.TICK:  # The next tick would only fail in the same way.
                state = state.paused()
            return evolve(state.closing(), notice=notice_of(error))
        except _OUT_OF_MEMORY:
            self._reserve.release()
        state = _recovered(state.closing())
        return ask_to_save_again(state, job, _NO_MEMORY) if isinstance(job, Save) else state

    def _progress_monitor(self, state: GameState, job: Command | Effect) -> Progress:
        """Make the callback that shows how far long work has got, or raises to stop it."""
        controls, clock = self._controls, self._clock
        started = drawn = clock.now()
        frame: ExplorerFrame | None = None

        def on_progress(generation: int) -> None:
            nonlocal drawn, frame
            if not isinstance(job, Save):
                self._reserve.take()
            now = clock.now()
            if now - started < _QUIET_SECONDS:
                return
            # A quit stops any work but a save, which the player wants to finish first.
            if controls.take_cancel() or (controls.wants_to_quit() and not isinstance(job, Save)):
                raise GolError("cancelled")
            if job is Action.TICK and controls.has_input():
                raise _Postponed
            if now - drawn >= _REDRAW_SECONDS:
                drawn = now
                window = controls.window()
                if not frame or frame.viewport.window != window:
                    frame = frame_of(resize(state, window))
                self._display.show(evolve(frame, working_on=generation))

        return on_progress


class _Postponed(Exception):
    """A heavy tick was dropped to make way for a command. It will be tried again."""


class _MemoryReserve:
    """Memory set aside, so that a runaway jump cannot leave too little to save the board.

    It is never written to, so it takes only address space.
    """

    def __init__(self) -> None:
        self._block = b""

    def take(self) -> None:
        """Set the memory aside, if there is that much."""
        with suppress(MemoryError):
            self._block = self._block or bytes(_RESERVE_BYTES)

    def release(self) -> None:
        self._block = b""


def _recovered(state: GameState) -> GameState:
    """Free what can be worked out again, and pause the game with a notice.

    Call this after the `except` block, because a traceback holds all that the failed work made.
    """
    revisions = (state.revision, *state.undo, *(undone.revision for undone in state.redo))
    with suppress(MemoryError):
        drop_caches(revision.timeline.now for revision in revisions)
    return evolve(state.paused(), notice=_NO_MEMORY)
