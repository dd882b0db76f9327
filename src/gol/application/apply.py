"""What each intent does to the state. Pure: a new state out, or a `GolError` to tell the player."""

from collections.abc import Callable
from functools import partial

from attrs import evolve

from gol.application import cursor, editing, navigation, picker, playback, prompts
from gol.application.commands import (
    Action,
    Command,
    Gesture,
    Move,
    Paste,
    Pick,
    Point,
    Resize,
    Type,
    Zoom,
)
from gol.application.modes import Cursor, Panel, Picker, Question
from gol.application.state import Errand, GameState
from gol.application.viewport import Place
from gol.domain.universe import Progress, unwatched

_QUICK: dict[Action, Callable[[GameState], GameState]] = {
    Action.PAUSE: playback.toggle_pause,
    Action.FASTER: playback.faster,
    Action.SLOWER: playback.slower,
    Action.GO_TO: partial(prompts.ask, question=Question.GENERATION),
    Action.FIT: navigation.fit,
    Action.FOLLOW: navigation.toggle_following,
    Action.CURSOR: cursor.toggle_cursor,
    Action.MARK: cursor.mark,
    Action.ROTATE: cursor.rotate,
    Action.FLIP: cursor.flip,
    Action.UNDO: editing.undo,
    Action.CLEAR: editing.clear,
    Action.RESEED: partial(evolve, errand=Errand.SOUP),
    Action.COPY: partial(evolve, errand=Errand.COPY),
    Action.SAVE: partial(prompts.ask, question=Question.FILE_NAME),
    Action.HELP: partial(evolve, mode=Panel()),
    Action.DELETE: partial(prompts.edit, deleted=1),
    Action.DELETE_ALL: partial(prompts.edit, deleted=prompts.LONGEST_ANSWER),
    Action.CANCEL: partial(evolve, mode=None),
    Action.QUIT: prompts.quit_or_ask,
}
_SLOW: dict[Action, Callable[[GameState, Progress], GameState]] = {
    Action.TICK: playback.tick,
    Action.STEP: playback.step,
    Action.BACK: playback.back,
    Action.CONFIRM: prompts.confirm,
    Action.IDENTIFY: prompts.show_identification,
}


def apply(state: GameState, command: Command, progress: Progress = unwatched) -> GameState:
    if _is_deliberate(command):
        state = evolve(state, notice=None, stroke=None)
        if isinstance(state.mode, Panel) and not isinstance(command, Move):
            state = evolve(state, mode=None)
            if isinstance(command, Point):  # It may have been aimed at the panel, not the cells.
                return state
    state = _dispatch(state, command, progress)
    return cursor.keep_in_view(state if state.stroke else navigation.follow(state))


def _is_deliberate(command: Command) -> bool:
    """Whether the player has moved on from the last notice, panel or stroke."""
    if isinstance(command, Point):
        return command.gesture in (Gesture.PRESS, Gesture.GRAB)
    return command is not Action.TICK and not isinstance(command, Resize)


def _dispatch(state: GameState, command: Command, progress: Progress) -> GameState:
    match command:
        case Action():
            return _SLOW[command](state, progress) if command in _SLOW else _QUICK[command](state)
        case Move(dx, dy):
            return _move(state, dx, dy)
        case Zoom(outward, at):
            return navigation.zoom(state, outward, at)
        case Point(gesture, at):
            return _point(state, gesture, at)
        case Type(text):
            return prompts.edit(state, text)
        case Pick(choices):
            return picker.search(state, choices, "")
        case Paste(load):
            return cursor.pick_up(state, load())
        case Resize(window):
            return navigation.resize(state, window)


def _move(state: GameState, dx: int, dy: int) -> GameState:
    match state.mode:
        case Cursor() as held:
            return cursor.move(state, held, dx, dy)
        case Picker() as listing:
            return picker.move(state, listing, dy)
        case Panel() as panel:
            return evolve(state, mode=evolve(panel, page=panel.page + dy))
    return navigation.pan(state, dx, dy)


def _point(state: GameState, gesture: Gesture, at: Place) -> GameState:
    match gesture, state.mode:
        case Gesture.GRAB, _:
            return navigation.grab(state, at)
        case Gesture.PULL, _:
            return navigation.pull(state, at)
        case _, Cursor(stamp=frozenset()) as held:
            state = cursor.put(state, evolve(held, cell=state.viewport.cell_at(at)))
            return cursor.mark(state) if gesture is Gesture.RELEASE else state
        case Gesture.PRESS, _:
            return editing.press(state, at)
        case Gesture.DRAG, _:
            return editing.drag(state, at)
    return evolve(state, stroke=None)
