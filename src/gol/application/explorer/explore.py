"""The game loop: ticks on time, keys at once, and progress during long work. No threads."""

from collections.abc import Callable
from functools import partial
from math import inf
from typing import TypeVar

from attrs import evolve, frozen

from gol.application.explorer.apply import apply
from gol.application.explorer.commands import Action, Command, Effect, Save
from gol.application.explorer.effects import run_effect
from gol.application.explorer.frame import Frame, frame_of
from gol.application.explorer.navigation import resize
from gol.application.explorer.ports import Clock, Controls, Display, PatternStore, RandomSource
from gol.application.explorer.start import Settings, initial_state
from gol.application.explorer.state import GameState
from gol.application.universes import UniverseSpec
from gol.domain.errors import GolError
from gol.domain.universe import Progress, no_progress

_POLL_SECONDS = 0.01
_LONGEST_BURST = 0.03  # Commands that come together share one frame, if they are over this soon.
_QUIET_SECONDS = 0.1
_REDRAW_SECONDS = 0.25

Job = TypeVar("Job", bound=Command | Effect)
Work = Callable[[GameState, Job, Progress], GameState]


@frozen
class RunGame:
    """Show a game, a step each tick, and obey the player, if there are `controls`."""

    clock: Clock
    random_source: RandomSource
    display: Display
    controls: Controls | None = None
    store: PatternStore | None = None

    def run(self, settings: Settings) -> None:
        state = initial_state(settings, self.random_source)
        pacer = Pacer(self.clock)
        player = Player(pacer, self.controls, self.display) if self.controls else NoPlayer(pacer)
        carry_out = partial(self._run_effect, settings.spec)
        while not state.over:
            if not player.is_typing_ahead(state):
                self.display.show(frame_of(state))
            command = player.next_command(state)  # A tick, unless a key comes first.
            state = player.run_monitored(apply, state, command)
            while effect := state.effect:  # Such as a save: `apply` itself calls no port.
                state = player.run_monitored(carry_out, evolve(state, effect=None), effect)

    def _run_effect(
        self, spec: UniverseSpec, state: GameState, effect: Effect, progress: Progress
    ) -> GameState:
        return run_effect(state, effect, spec, self.random_source, self.store, progress)


class Pacer:
    """Ticks count from deadlines, so they do not drift; but missed ones are dropped."""

    def __init__(self, clock: Clock) -> None:
        self.clock, self._last_tick = clock, clock.now()

    def wait_for_tick(self, state: GameState, at_most: float = inf) -> bool:
        """True if a tick is due now. Otherwise sleep toward it."""
        now, due = self.clock.now(), self._last_tick + state.pace.wait
        if not state.running:
            self.clock.sleep(_POLL_SECONDS)
            self._last_tick = self.clock.now()
        elif now < due:
            self.clock.sleep(min(due - now, at_most))
        else:
            self._last_tick = due if now - due < state.pace.wait else now
            return True
        return False


@frozen
class NoPlayer:
    """Nobody is at the controls: there are only ticks, and an error ends the game."""

    pacer: Pacer

    def is_typing_ahead(self, _state: GameState) -> bool:
        return False

    def next_command(self, state: GameState) -> Command:
        while not (state.at_last_generation or self.pacer.wait_for_tick(state)):
            pass
        return Action.TICK

    def run_monitored(self, work: Work[Job], state: GameState, job: Job) -> GameState:
        return work(state, job, no_progress)


class Player:
    """Somebody is at the controls, who can stop long work and is told of errors."""

    def __init__(self, pacer: Pacer, controls: Controls, display: Display) -> None:
        self._pacer, self._controls, self._display = pacer, controls, display
        self._waiting: Command | None = None
        self._last_frame = pacer.clock.now()

    def is_typing_ahead(self, state: GameState) -> bool:
        """Whether another command is here already, so that this state needs no frame."""
        if self._pacer.clock.now() - self._last_frame <= _LONGEST_BURST:
            self._waiting = self._controls.poll(state.mode)
        return self._waiting is not None

    def next_command(self, state: GameState) -> Command:
        command, self._waiting = self._waiting, None
        if command:
            return command
        self._last_frame = self._pacer.clock.now()
        while not (command := self._controls.poll(state.mode)):
            if self._pacer.wait_for_tick(state, at_most=_POLL_SECONDS):
                return Action.TICK
        return command

    def run_monitored(self, work: Work[Job], state: GameState, job: Job) -> GameState:
        try:
            return work(state, job, self._progress_monitor(state, job))
        except _Postponed:
            return state
        except GolError as error:
            state = state.paused() if job is Action.TICK else state
            return evolve(state.closing(), notice=str(error))

    def _progress_monitor(self, state: GameState, job: Command | Effect) -> Progress:
        """Long work calls this, and it shows how far that has got, or raises to stop it."""
        controls, clock = self._controls, self._pacer.clock
        started = drawn = clock.now()
        frame: Frame | None = None

        def on_progress(generation: int) -> None:
            nonlocal drawn, frame
            if (now := clock.now()) - started < _QUIET_SECONDS:
                return
            if controls.take_cancel() or (controls.wants_to_quit() and not isinstance(job, Save)):
                raise GolError("cancelled")
            if job is Action.TICK and controls.has_input():
                raise _Postponed
            if now - drawn >= _REDRAW_SECONDS:
                drawn, window = now, controls.window()
                if not frame or frame.viewport.window != window:
                    frame = frame_of(resize(state, window))
                self._display.show(evolve(frame, working_on=generation))

        return on_progress


class _Postponed(Exception):
    """A heavy tick made way for a command."""
