"""Text that can be clicked: the hints of the status line, the keys of the help, and choices."""

import re

from gol.adapters.rendering.text import width_of
from gol.adapters.terminal.explorer.input.bindings import WATCHING, bound_to
from gol.adapters.terminal.explorer.modes import view_of
from gol.adapters.terminal.explorer.panels import Line
from gol.application.explorer.commands import Action, Command
from gol.application.explorer.state import Mode

_STYLE = re.compile(r"\x1b\[[0-9;]*m")
_KEY_NAMES = {"Space": " ", "Enter": "enter", "Esc": "esc", "Tab": "tab"}
_ALWAYS: dict[str, Command | None] = {"? help": Action.HELP, "F: follow": Action.FOLLOW}


def in_status(status: str, column: int, mode: Mode | None) -> Command | None:
    keys, status = view_of(mode).keys, _STYLE.sub("", status)
    hints = {f"{b.label}: {b.does}": bound_to(_key(b.label), keys) for b in keys}
    for text, command in (hints or _ALWAYS).items():
        before, found, _ = status.rpartition(f"  {text}")
        if found and 0 <= column - width_of(before) - 2 < len(text):
            return command
    return None


def in_panel(line: Line, column: int) -> Command | None:
    for word in re.finditer(r"\S+", line.lead if line.names_keys else ""):
        if word.start() <= column <= word.end():
            return bound_to(_key(word[0]), WATCHING)
    return line.on_click


def _key(label: str) -> str:
    return _KEY_NAMES.get(label, label)
