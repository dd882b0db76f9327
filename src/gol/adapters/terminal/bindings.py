"""What the keys do. The help and the hints are printed from these same tables."""

from collections.abc import Callable, Iterable, Mapping
from typing import NamedTuple

from gol.adapters.terminal.offers import built_in_patterns
from gol.application.commands import Action, Command, Move, Zoom
from gol.application.modes import Cursor, Mode, Panel, Picker, Prompt

_FAR = 5
_CTRL_U = "\x15"


class Binding(NamedTuple):
    label: str
    does: str
    keys: Mapping[str, Command | Callable[[], Command]] = {}


def _moves(distance: int, *names: str) -> dict[str, Command]:
    ways = [Move(-distance, 0), Move(0, distance), Move(0, -distance), Move(distance, 0)]
    return dict(zip(names, ways * 2, strict=True))


_MOVES = {
    **_moves(1, "left", "down", "up", "right", *"hjkl"),
    **_moves(_FAR, "shift-left", "shift-down", "shift-up", "shift-right", *"HJKL"),
}
_MARK = {" ": Action.MARK, "enter": Action.MARK}
_CANCEL = Binding("Esc", "cancel", {"esc": Action.CANCEL})

WATCHING = (
    Binding("Space", "pause or resume", {" ": Action.PAUSE}),
    Binding("n  b", "one step on, one step back", {"n": Action.STEP, "b": Action.BACK}),
    Binding("+  -", "faster, slower", {"+": Action.FASTER, "=": Action.FASTER, "-": Action.SLOWER}),
    Binding("g", "go to a generation, earlier or later", {"g": Action.GO_TO}),
    Binding("arrows  h j k l", "pan, farther with Shift; or drag with the right button", _MOVES),
    Binding("i  o", "zoom in, zoom out; or turn the wheel", {"i": Zoom(-1), "o": Zoom(1)}),
    Binding("f  F", "fit the pattern, keep it fitted", {"f": Action.FIT, "F": Action.FOLLOW}),
    Binding("click  drag", "draw; start on a live cell to erase"),
    Binding("e", "a cursor, to draw by keyboard", {"e": Action.CURSOR}),
    Binding("p", "pick a pattern to stamp; or paste RLE or plaintext", {"p": built_in_patterns}),
    Binding("w", "what is this? Identify it and count its objects", {"w": Action.IDENTIFY}),
    Binding("u", "undo", {"u": Action.UNDO}),
    Binding("r  c", "new soup, clear", {"r": Action.RESEED, "c": Action.CLEAR}),
    Binding("s  y", "save to a file, copy as RLE", {"s": Action.SAVE, "y": Action.COPY}),
    Binding(
        "?  Esc  q",
        "help, cancel, quit",
        {"?": Action.HELP, "esc": Action.CANCEL, "q": Action.QUIT},
    ),
)
_READING = (Binding("Esc", "close", dict.fromkeys(["esc", "enter", "?"], Action.CANCEL)),)
_DRAWING = (
    Binding("arrows", "move", _MOVES),
    Binding("Space", "toggle", _MARK),
    Binding("Esc", "done", _CANCEL.keys),
)
_STAMPING = (
    Binding("arrows", "move", _MOVES),
    Binding("r", "rotate", {"r": Action.ROTATE}),
    Binding("f", "flip", {"f": Action.FLIP}),
    Binding("Enter", "stamp", _MARK),
    _CANCEL,
)
_TYPING = (
    Binding(
        "Enter",
        "ok",
        {"enter": Action.CONFIRM, "backspace": Action.DELETE, _CTRL_U: Action.DELETE_ALL},
    ),
    _CANCEL,
)
_PICKING = (
    Binding("arrows", "choose", {"up": Move(0, -1), "down": Move(0, 1), "tab": Move(0, 1)}),
    *_TYPING,
)
_DECIDING = (
    Binding("y", "yes", dict.fromkeys("yY", Action.CONFIRM)),
    Binding("n", "no", dict.fromkeys(["n", "N", "esc", "enter"], Action.CANCEL)),
)


def own_bindings(mode: Mode) -> tuple[Binding, ...]:
    """The keys that a mode adds or changes."""
    match mode:
        case None:
            return ()
        case Prompt():
            return _DECIDING if mode.is_yes_or_no else _TYPING
        case Picker():
            return _PICKING
        case Cursor():
            return _STAMPING if mode.stamp else _DRAWING
        case Panel():
            return _READING


def is_modal(mode: Mode) -> bool:
    """Whether only the mode's own keys work."""
    return isinstance(mode, Prompt | Picker)


def quits(keys: Iterable[str]) -> bool:
    """Whether keys that were typed ahead come to a quit before they open any prompt."""
    for key in keys:
        if (bound := _bound_to(key, None)) is Action.QUIT:
            return True
        if bound in (Action.SAVE, Action.GO_TO, built_in_patterns):
            break
    return False


def command_for(key: str, mode: Mode) -> Command | None:
    bound = _bound_to(key, mode)
    return bound() if callable(bound) else bound


def _bound_to(key: str, mode: Mode) -> Command | Callable[[], Command] | None:
    bindings = own_bindings(mode) + (() if is_modal(mode) else WATCHING)
    return next((binding.keys[key] for binding in bindings if key in binding.keys), None)
