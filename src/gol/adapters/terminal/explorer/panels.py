"""The panels above the status line: the help, an identification, notes, and the picker's list."""

import textwrap
from collections.abc import Iterator
from typing import NamedTuple

from gol.adapters.rendering.descriptions import describe
from gol.adapters.rendering.text import fit_to, printable, width_of
from gol.adapters.terminal import ansi
from gol.adapters.terminal.ansi import BOLD, DIM, REVERSE
from gol.adapters.terminal.explorer.input.bindings import WATCHING
from gol.application.explorer.commands import Choose, Command, Move
from gol.application.explorer.modes.panel import Panel
from gol.application.explorer.modes.picker import Picker, Purpose
from gol.domain.pattern import Pattern
from gol.domain.text import shortened

_PICKER_ROWS = 6
_NAME_COLUMNS = 19
_MOST_COMMENTS, _LONGEST_COMMENT = 1000, 2000


class Line(NamedTuple):
    lead: str
    rest: str = ""
    selected: bool = False
    on_click: Command | None = None
    names_keys: bool = False
    """Whether the lead is a list of keys, each of which can be clicked."""


def text_panel(panel: Panel, columns: int, rows: int) -> list[Line]:
    if panel.result:
        title, lines = "What is this?", [Line(" ", text) for text in describe(panel.result)]
    elif panel.notes_of:
        title, lines = "About this pattern", list(_notes(panel.notes_of, columns))
    else:
        title, lines = "Keys", [Line(f" {b.label:<17}", b.does, names_keys=True) for b in WATCHING]
    pages = -(-len(lines) // rows)
    first = panel.page % pages * rows
    if pages > 1:
        title += f" ({panel.page % pages + 1}/{pages}; down for more)"
    return [Line(title, on_click=Move(0, 1) if pages > 1 else None), *lines[first : first + rows]]


def picker_panel(picker: Picker, _columns: int, rows: int) -> list[Line]:
    rows = min(rows, _PICKER_ROWS)
    first = picker.index - picker.index % rows  # By pages, so that a clicked line stays in place.
    shown = picker.matches[first : first + rows]
    # The folder is in the answer already.
    names = [
        printable(c.name[c.name.rfind("/", 0, -1) + 1 :] if c.is_path else c.name) for c in shown
    ]
    width = max([_NAME_COLUMNS - 1, *map(len, names)])
    lines = [
        Line(f" {name:<{width}} ", printable(choice.about), n == picker.index, Choose(n))
        for n, (name, choice) in enumerate(zip(names, shown, strict=True), first)
    ]
    kind = "rule" if picker.purpose is Purpose.RULE else "pattern"
    title = f"{kind.title()}s, {picker.index + 1} of {len(picker.matches)}"
    blank = [Line("")] * (rows - len(lines))
    return [Line(title if lines else f"No {kind} matches"), *lines, *blank]


def render_panel(lines: list[Line], columns: int) -> list[str]:
    return [_render_line(line, columns, title=not index) for index, line in enumerate(lines)]


def _notes(pattern: Pattern, columns: int) -> Iterator[Line]:
    if not (pattern.name or pattern.author or pattern.comments):
        yield Line(" ", "It has no name, author or comments.")
    for label, text in ((" Name    ", pattern.name), (" Author  ", pattern.author)):
        for index, line in enumerate(_wrapped(text, columns - len(label)) if text else []):
            yield Line(" " * len(label) if index else label, line)
    for comment in pattern.comments[:_MOST_COMMENTS]:
        yield from (Line(" ", line) for line in _wrapped(comment, columns - 1))
    if (more := len(pattern.comments) - _MOST_COMMENTS) > 0:
        yield Line(" ", f"... and {more:,} more lines, which `gol info` shows")


def wrapped(text: str, columns: int) -> list[str]:
    """Break a text into lines that fit, between its words."""
    return [fit_to(line, columns) for line in textwrap.wrap(text, max(1, columns))]


def _wrapped(text: str, columns: int) -> list[str]:
    text = printable(shortened(text, _LONGEST_COMMENT).expandtabs())
    if width_of(text) <= columns:
        return [text]
    return wrapped(text, columns) if width_of(text) == len(text) else _wrapped_wide(text, columns)


def _wrapped_wide(text: str, columns: int) -> list[str]:
    """Any of the characters may take two columns."""
    step = max(1, columns // 2)
    return [text[start : start + step] for start in range(0, len(text), step)]


def _render_line(line: Line, columns: int, title: bool) -> str:
    lead = fit_to(f" {line.lead} " if title else line.lead, columns)
    room = columns - width_of(lead)
    rest = fit_to(line.rest, room)
    if title:
        return f"{BOLD}{lead}{ansi.PLAIN}{DIM}{'─' * room}{ansi.PLAIN}"
    if line.selected:
        return f"{REVERSE}{lead}{rest}{' ' * (room - width_of(rest))}{ansi.PLAIN}"
    return f"{BOLD}{lead}{ansi.PLAIN}{rest}"
