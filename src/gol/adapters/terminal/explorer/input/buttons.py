"""Clickable text: a hint in the status line, a key in the help, or a choice."""

import re

from gol.adapters.rendering.text import width_of
from gol.adapters.terminal.explorer.input.bindings import WATCHING, bound_to
from gol.adapters.terminal.explorer.mode_views import view_of
from gol.adapters.terminal.explorer.panels import Line
from gol.adapters.terminal.status import GAP
from gol.application.explorer.commands import Action, Command
from gol.application.explorer.state import Mode

_STYLE = re.compile(r"\x1b\[[0-9;]*m")
_KEY_NAMES = {"Space": " ", "Enter": "enter", "Esc": "esc", "Tab": "tab"}
_HINTS_WITHOUT_A_MODE: dict[str, Command | None] = {
    "q quit": Action.QUIT,
    "? help": Action.HELP,
    "r: new soup": Action.RESEED,
    "F: follow": Action.FOLLOW,
}


def in_status(status: str, column: int, mode: Mode | None) -> Command | None:
    unstyled = _STYLE.sub("", status)
    bindings = view_of(mode).keys
    hints = {
        f"{binding.label}: {binding.does}": bound_to(_key_name(binding.label), bindings)
        for binding in bindings
    }
    for hint, command in (hints or _HINTS_WITHOUT_A_MODE).items():
        before, found, _ = unstyled.rpartition(GAP + hint)
        start = width_of(before) + len(GAP)
        if found and start <= column < start + len(hint):
            return command
    return None


def in_panel(line: Line, column: int) -> Command | None:
    if line.names_keys:
        for word in re.finditer(r"\S+", line.lead):
            if word.start() <= column <= word.end():
                return bound_to(_key_name(word[0]), WATCHING)
    return line.on_click


def _key_name(label: str) -> str:
    return _KEY_NAMES.get(label, label)
