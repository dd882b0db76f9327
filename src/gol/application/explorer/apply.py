"""The next state from a state and a command. Nothing here calls a port."""

from collections.abc import Callable
from functools import partial

from attrs import evolve

from gol.application.explorer import (
    commands,
    editing,
    explaining,
    navigation,
    playback,
    replacing,
    undo,
)
from gol.application.explorer.commands import Action, Command, Gesture
from gol.application.explorer.modes import cursor, prompts, selection
from gol.application.explorer.modes.panel import Panel, show_notes
from gol.application.explorer.modes.prompts import Question
from gol.application.explorer.state import GameState
from gol.application.viewing.viewport import Place
from gol.domain.universes.universe import Progress, no_progress

_QUICK: dict[Action, Callable[[GameState], GameState]] = {
    Action.PAUSE: playback.toggle_pause,
    Action.FASTER: playback.faster,
    Action.SLOWER: playback.slower,
    Action.GO_TO: partial(prompts.ask, question=Question.GENERATION),
    Action.BEFORE: lambda state: evolve(state.paused(), effect=Action.BEFORE),
    Action.ZERO: playback.reset_generation,
    Action.FIT: navigation.fit,
    Action.FOLLOW: navigation.toggle_following,
    Action.THEME: playback.next_theme,
    Action.GRAPH: playback.toggle_graph,
    Action.EXPLAIN: explaining.toggle,
    Action.CURSOR: cursor.open_cursor,
    Action.STAMP_AGAIN: cursor.stamp_again,
    Action.SELECT: selection.open_selection,
    Action.UNDO: undo.undo,
    Action.REDO: undo.redo,
    Action.RESEED: prompts.reseed_or_ask,
    Action.CLEAR: editing.clear,
    Action.SAVE: prompts.ask_file_name,
    Action.COPY: lambda state: evolve(state, effect=commands.Copy(state.pattern)),
    Action.IDENTIFY: lambda state: evolve(state, effect=commands.Identify(state.universe)),
    Action.ABOUT: show_notes,
    Action.HELP: lambda state: state.opening(Panel()),
    Action.CANCEL: GameState.closing,
    Action.QUIT: prompts.quit_or_ask,
}
# Actions that may take long, and so report their progress.
_SLOW: dict[Action, Callable[[GameState, Progress], GameState]] = {
    Action.STEP: playback.step_forward,
    Action.BACK: playback.step_back,
}
_GESTURES: dict[Gesture, Callable[[GameState, Place], GameState]] = {
    Gesture.PRESS: editing.press,
    Gesture.DRAG: editing.drag,
    Gesture.RELEASE: lambda state, _: evolve(state, stroke=None),
    Gesture.GRAB: navigation.grab,
    Gesture.PULL: navigation.pull,
}


def apply(state: GameState, command: Command, progress: Progress = no_progress) -> GameState:
    """Return the state after a command, or raise a `GolError` that the player is to be told of."""
    state = (
        _tick(state, progress) if command is Action.TICK else _dispatch(state, command, progress)
    )
    if state.following and not (state.stroke or state.effect):
        state = navigation.follow(state, has_ticked=command is Action.TICK)
    return evolve(state, mode=state.mode.kept_in_view(state)) if state.mode else state


def _tick(state: GameState, progress: Progress) -> GameState:
    """Advance the game by one stride, or end it if its last generation has been shown."""
    if state.at_last_generation and state.has_unsaved_work:
        return evolve(state.paused(), stop_at=None, notice="the run is over, with unsaved edits")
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


def _dispatch(state: GameState, command: Command, progress: Progress) -> GameState:
    """Give a command to the mode if there is one, and otherwise do what it does by default."""
    if isinstance(command, commands.Digit | commands.CycleState) and not state.can_choose_state:
        return state
    if commands.is_deliberate(command):
        digits = state.digits if isinstance(command, commands.Digit) else ""
        just_fitted = state.just_fitted and command is Action.FIT
        state = evolve(state, notice=None, stroke=None, digits=digits, just_fitted=just_fitted)
    default = partial(_default, progress=progress)
    return state.mode.handle(state, command, default) if state.mode else default(state, command)


def _default(state: GameState, command: Command, progress: Progress) -> GameState:
    match command:
        case Action() if command in _QUICK:
            return _QUICK[command](state)
        case Action() if command in _SLOW:
            return _SLOW[command](state, progress)
        case commands.Move(dx, dy):
            return navigation.pan(state, dx, dy)
        case commands.Zoom(outward, at):
            return navigation.zoom(state, outward, at)
        case commands.Point(gesture, at):
            return _GESTURES[gesture](state, at)
        case commands.Digit() | commands.CycleState():
            return editing.choose_state(state, command)
        case commands.GoTo(generation):
            return playback.go_to(state, generation, progress)
        case commands.Resize(window):
            return navigation.resize(state, window)
        case commands.Paste() | Action.PICK | Action.OPEN | Action.RULE:
            return evolve(state, effect=command)
        case commands.Open():
            return replacing.open_pattern(state, command)
        case commands.ChangeRule():
            return replacing.change_rule(state, command)
    return state  # The other commands mean something only in a mode.
