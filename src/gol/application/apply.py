"""From one state to the next. Pure: a new state out, or a `GolError` to tell the player."""

from math import inf

from attrs import evolve

from gol.application.commands import Action, Command
from gol.application.interaction.dispatch import dispatch
from gol.application.interaction.navigation import follow
from gol.application.restart import restart_if_settled
from gol.application.state import GameState
from gol.domain.universe import Progress, no_progress


def apply(state: GameState, command: Command, progress: Progress = no_progress) -> GameState:
    state = tick(state, progress) if command is Action.TICK else dispatch(state, command, progress)
    if state.following and not state.stroke:
        state = follow(state)
    return evolve(state, mode=state.mode.kept_in_view(state)) if state.mode else state


def tick(state: GameState, progress: Progress) -> GameState:
    """The next generation; or the end of the game, after the last."""
    if state.at_last_generation and state.has_unsaved_work:
        return evolve(state.paused(), stop_at=None, notice="the run is over, with unsaved edits")
    if state.at_last_generation:
        return evolve(state, over=True)
    now, stride = state.universe, state.pace.stride
    if state.stop_at is not None:
        stride = min(stride, state.stop_at - now.generation)
    later = now.advance(stride, progress, _generations_per_second(state))
    state = state.with_timeline(state.revision.timeline.record(later, progress))
    return restart_if_settled(state) if state.soups.restart else state


def _generations_per_second(state: GameState) -> float:
    """What the pace asks for, but no more than there are in the whole run."""
    pace, stop_at = state.pace, state.stop_at
    wanted = max(1, pace.stride / pace.wait) if pace.wait else inf
    return wanted if stop_at is None else min(wanted, stop_at - state.revision.timeline.start)
