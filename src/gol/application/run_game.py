"""The use case: play a game."""

from attrs import frozen

from gol.application.apply import apply
from gol.application.commands import Command
from gol.application.frame import frame_of
from gol.application.interaction.effects import run_effect
from gol.application.pacing import NoPlayer, Pacer, Player
from gol.application.ports import Clock, Controls, Display, PatternStore, RandomSource
from gol.application.start import Settings, initial_state
from gol.application.state import GameState
from gol.domain.universe import Progress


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
        while not state.over:
            if not player.is_typing_ahead(state):
                self.display.show(frame_of(state))
            command = player.next_command(state)  # A tick, unless a key comes first.
            state = player.supervise(self._apply, state, command)

    def _apply(self, state: GameState, command: Command, progress: Progress) -> GameState:
        state = apply(state, command, progress)
        while state.effect:
            state = run_effect(state, self.random_source, self.store, progress)
        return state
