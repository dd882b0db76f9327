"""The use case: play a game. It puts effects in order, and decides nothing."""

from attrs import evolve, frozen

from gol.application.apply import apply
from gol.application.commands import Action, Command
from gol.application.errands import run_errand
from gol.application.frame import frame_of
from gol.application.opening import opening
from gol.application.ports import Clock, Controls, Display, Exporter, RandomSource
from gol.application.settings import Settings
from gol.application.state import GameState
from gol.application.supervision import Cancelled, Postponed, Supervisor
from gol.domain.errors import GolError
from gol.domain.universe import Progress, unwatched

POLL_SECONDS = 0.01
_LONGEST_UNSHOWN = 0.03  # A burst of commands shares one frame, if it is over this soon.


@frozen
class RunGame:
    """Show a game, a step each tick, and obey the player, if there is one."""

    clock: Clock
    random_source: RandomSource
    display: Display
    controls: Controls | None = None
    exporter: Exporter | None = None

    def run(self, settings: Settings) -> None:
        state, shown = opening(settings, self.random_source), None
        last_tick = last_frame = self.clock.now()
        while not state.over:
            now, due = self.clock.now(), last_tick + state.pace.wait
            overdue = state is not shown and now - last_frame > _LONGEST_UNSHOWN
            if self.controls and not overdue and (command := self.controls.poll(state.mode)):
                state = self._obey(state, command)
            elif state is not shown:
                self.display.show(frame_of(state))
                shown, last_frame = state, self.clock.now()
            elif state.at_last_generation and not self.controls:
                return
            elif not state.running:
                self.clock.sleep(POLL_SECONDS)
                last_tick = self.clock.now()
            elif now < due:
                self.clock.sleep(min(due - now, POLL_SECONDS) if self.controls else due - now)
            else:
                # Ticks count from deadlines, so they do not drift; but missed ones are dropped.
                last_tick = due if now - due < state.pace.wait else now
                state = self._obey(state, Action.TICK)

    def _obey(self, state: GameState, command: Command) -> GameState:
        if not self.controls:
            return self._carry_out(state, command, unwatched)
        supervisor = Supervisor(self.clock, self.display, self.controls, state, command)
        try:
            return self._carry_out(state, command, supervisor.progress)
        except Postponed:
            return evolve(state)  # A copy, so that a frame replaces the progress line.
        except (Cancelled, GolError) as setback:
            return evolve(
                state.paused() if command is Action.TICK else state, mode=None, notice=str(setback)
            )

    def _carry_out(self, state: GameState, command: Command, progress: Progress) -> GameState:
        return run_errand(
            apply(state, command, progress), self.random_source, self.exporter, progress
        )
