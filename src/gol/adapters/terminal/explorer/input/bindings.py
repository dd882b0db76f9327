"""What the keys do. The help and the hints are printed from the same tables.

`WATCHING` holds the keys that work outside any mode. Each of the other tables belongs to a mode.
"""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from gol.application.explorer.commands import Action, Command, CycleState, Digit, Move, Zoom

_CTRL_A, _CTRL_E, _CTRL_U, _CTRL_W = "\x01\x05\x15\x17"


class Binding(NamedTuple):
    """One line of the help, or one hint, with the keys that it describes."""

    label: str
    """The keys, as the player knows them."""
    does: str
    keys: Mapping[str, Command] = {}
    """The command for each key, by the decoder's name for it."""


_MOVES = {
    **dict.fromkeys(["left", "h"], Move(-1, 0)),
    **dict.fromkeys(["down", "j"], Move(0, 1)),
    **dict.fromkeys(["up", "k"], Move(0, -1)),
    **dict.fromkeys(["right", "l"], Move(1, 0)),
    **dict.fromkeys(["shift-left", "H"], Move(-5, 0)),
    **dict.fromkeys(["shift-down", "J"], Move(0, 5)),
    **dict.fromkeys(["shift-up", "K"], Move(0, -5)),
    **dict.fromkeys(["shift-right", "L"], Move(5, 0)),
}
_MARK = {" ": Action.MARK, "enter": Action.MARK}
_STATES: Mapping[str, Command] = {
    **{str(digit): Digit(digit) for digit in range(10)},
    "[": CycleState(-1),
    "]": CycleState(1),
}
_ESC = {"esc": Action.CANCEL}
_CANCEL = Binding("Esc", "cancel", _ESC)

FIRST_KEYS = (
    Binding("Space", "pause or resume", {" ": Action.PAUSE}),
    Binding("n", "one step on", {"n": Action.STEP}),
    Binding("click  drag", "draw; start on a live cell to erase"),
    Binding("r", "new soup", {"r": Action.RESEED}),
    Binding("q", "quit", {"q": Action.QUIT}),
)
_TIME_AND_VIEW = (
    Binding("b  B", "one step back, find a predecessor", {"b": Action.BACK, "B": Action.BEFORE}),
    Binding("+  -", "faster, slower", {"+": Action.FASTER, "=": Action.FASTER, "-": Action.SLOWER}),
    Binding("g  Z", "go to a generation, call this one 0", {"g": Action.GO_TO, "Z": Action.ZERO}),
    Binding("arrows  h j k l", "pan, farther with Shift; or drag with the right button", _MOVES),
    Binding("i  o", "zoom in, zoom out; or turn the wheel", {"i": Zoom(-1), "o": Zoom(1)}),
    Binding(
        "f  F",
        "fit the action (twice: everything), keep it fitted",
        {"f": Action.FIT, "F": Action.FOLLOW},
    ),
    Binding("t  G", "next theme, population graph", {"t": Action.THEME, "G": Action.GRAPH}),
)
_EDITING = (
    Binding("e", "a cursor, to draw by keyboard", {"e": Action.CURSOR}),
    Binding("0-9  [  ]", "with more states: type the one to draw, previous, next", _STATES),
    Binding("v", "select, then copy, move, erase, save or identify", {"v": Action.SELECT}),
    Binding(
        "p  .",
        "pick a pattern to stamp (or paste one), the last stamp again",
        {"p": Action.PICK, ".": Action.STAMP_AGAIN},
    ),
    Binding("u  U", "undo, redo", {"u": Action.UNDO, "U": Action.REDO}),
    Binding("c", "clear", {"c": Action.CLEAR}),
)
_PATTERNS = (
    Binding(
        "O  R", "open a pattern or a file, change the rule", {"O": Action.OPEN, "R": Action.RULE}
    ),
    Binding("s  y", "save to a file, copy as RLE", {"s": Action.SAVE, "y": Action.COPY}),
    Binding("w", "what is this? Identify it and count its objects", {"w": Action.IDENTIFY}),
    Binding("E", "explain: each cell's count of neighbours, and its fate", {"E": Action.EXPLAIN}),
    Binding("I", "the pattern's name, author and comments", {"I": Action.ABOUT}),
    Binding("?  Esc", "help, cancel", {"?": Action.HELP, **_ESC}),
)
FURTHER_KEYS = {"Time and view": _TIME_AND_VIEW, "Editing": _EDITING, "Patterns": _PATTERNS}
"""The pages of the help that follow the one with the `FIRST_KEYS`."""
WATCHING = (*FIRST_KEYS, *_TIME_AND_VIEW, *_EDITING, *_PATTERNS)
READING = (Binding("Esc", "close", dict.fromkeys(["esc", "enter", "?"], Action.CANCEL)),)
VISITING = (
    Binding("arrows", "go to", _MOVES),
    Binding("Enter", "next", {"enter": Action.CONFIRM}),
    Binding("Esc", "close", dict.fromkeys(["esc", "?"], Action.CANCEL)),
)
DRAWING = (
    Binding("arrows", "move", _MOVES),
    Binding("Space", "toggle", _MARK),
    Binding("Esc", "done", _ESC),
)
STAMPING = (
    Binding("arrows", "move", _MOVES),
    Binding("r", "rotate", {"r": Action.ROTATE}),
    Binding("f", "flip", {"f": Action.FLIP}),
    Binding("n", "phase", {"n": Action.STEP}),
    Binding("Enter", "stamp", _MARK),
    _CANCEL,
)
SELECTING = (
    Binding("arrows", "extend", _MOVES),
    Binding("Space", "anchor", _MARK),
    Binding("a", "all", {"a": Action.SELECT_ALL}),
    Binding("y", "copy", {"y": Action.COPY}),
    Binding("x", "move", {"x": Action.LIFT}),
    Binding("d", "erase", dict.fromkeys(["d", "delete"], Action.ERASE)),
    Binding("s", "save", {"s": Action.SAVE}),
    Binding("w", "what?", {"w": Action.IDENTIFY}),
    _CANCEL,
)
_EDITS: Mapping[str, Command] = {
    "left": Move(-1, 0),
    "right": Move(1, 0),
    **dict.fromkeys(["home", _CTRL_A], Action.TO_START),
    **dict.fromkeys(["end", _CTRL_E], Action.TO_END),
    "backspace": Action.DELETE,
    "delete": Action.DELETE_NEXT,
    _CTRL_W: Action.DELETE_WORD,
    _CTRL_U: Action.DELETE_ALL,
}
TYPING = (Binding("Enter", "ok", {"enter": Action.CONFIRM, **_EDITS}), _CANCEL)
COMPLETING = (Binding("Tab", "complete", {"tab": Action.COMPLETE}), *TYPING)
PICKING = (Binding("arrows", "choose", {"up": Move(0, -1), "down": Move(0, 1)}), *COMPLETING)
DECIDING = (
    Binding("y", "yes", dict.fromkeys("yY", Action.CONFIRM)),
    Binding("n", "no", dict.fromkeys(["n", "N", "esc", "enter"], Action.CANCEL)),
)


_OPENS_A_PROMPT = (Action.SAVE, Action.GO_TO, Action.PICK, Action.OPEN, Action.RULE)


def bound_to(key: str, bindings: Iterable[Binding]) -> Command | None:
    return next((binding.keys[key] for binding in bindings if key in binding.keys), None)


def quits(keys: Iterable[str]) -> bool:
    """Return whether keys that were typed ahead will quit. In a prompt, `q` is only a letter."""
    for key in keys:
        command = bound_to(key, WATCHING)
        if command is Action.QUIT:
            return True
        if command in _OPENS_A_PROMPT:
            return False
    return False
