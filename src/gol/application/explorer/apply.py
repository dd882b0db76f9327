"""This module makes the next state from a state and a command. It calls no port."""

from attrs import evolve

from gol.application.explorer.commands import Action, Command
from gol.application.explorer.dispatch import dispatch
from gol.application.explorer.navigation import follow
from gol.application.explorer.notices import (
    Remark,
)
from gol.application.explorer.state import GameState
from gol.domain.universes.universe import Progress, no_progress


def apply(state: GameState, command: Command, progress: Progress = no_progress) -> GameState:
    """Return the state after a command, or raise a `GolError` that the player is to be told of."""
    state = tick(state, progress) if command is Action.TICK else dispatch(state, command, progress)
    if state.following and not (state.stroke or state.effect):
        state = follow(state, has_ticked=command is Action.TICK)
    return evolve(state, mode=state.mode.kept_in_view(state)) if state.mode else state


def tick(state: GameState, progress: Progress) -> GameState:
    """Advance the game by one stride, or end it if its last generation has been shown."""
    if state.at_last_generation and state.has_unsaved_work:
        return evolve(state.paused(), stop_at=None, notice=Remark.OVER_WITH_UNSAVED_EDITS)
    if state.at_last_generation:
        return evolve(state, over=True)
    now, stride = state.universe, state.pace.stride
    if state.stop_at is not None:
        stride = min(stride, state.stop_at - now.generation)
    later = now.advance(stride, progress)
    state = state.with_timeline(state.revision.timeline.record(later, progress))
    return _restart_if_settled(state) if state.soups.restart else state


def _restart_if_settled(state: GameState) -> GameState:
    """Ask for a new soup once the board has settled, unless that would replace a drawing."""
    revision = state.revision
    if state.is_unsaved(revision):
        return state
    is_soup = revision.source.soup is not None
    settling = revision.settling.after_step(revision.timeline, is_soup)
    state = evolve(state, revision=evolve(revision, settling=settling))
    if settling.calls_for_restart(state.pace.wait):
        return evolve(state, effect=Action.RESTART)
    return state
