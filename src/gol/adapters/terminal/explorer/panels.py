"""Panels: a few lines of text above the status line.

A panel shows the help, what the pattern is, the pattern's notes, or the list of a picker.
"""

import math
import textwrap
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from gol.adapters.paths import with_slashes
from gol.adapters.rendering.descriptions import census_table, describe, now_listed, summary
from gol.adapters.rendering.text import fit_to, printable, width_of
from gol.adapters.terminal import ansi
from gol.adapters.terminal.ansi import BOLD, DIM, REVERSE
from gol.adapters.terminal.explorer.input.bindings import FIRST_KEYS, FURTHER_KEYS, Binding
from gol.application.explorer.commands import Choice, Choose, Command, Move
from gol.application.explorer.modes.panel import Panel
from gol.application.explorer.modes.picker import Picker, Purpose
from gol.domain.analysis.identification import Identification
from gol.domain.text import shortened
from gol.domain.universes.pattern import Pattern

_PICKER_ROWS = 6
_KEY_COLUMNS, _NAME_COLUMNS = 18, 19
_MOST_COMMENTS, _LONGEST_COMMENT = 1000, 2000
_RULES = (
    "In Life, each cell has 8 neighbours, and all the cells change at once.",
    "A live cell survives if 2 or 3 neighbours are alive, and otherwise dies.",
    "A dead cell is born if exactly 3 neighbours are alive.",
)


class Line(NamedTuple):
    """A `lead` in bold, and then the `rest` in plain text."""

    lead: str
    rest: str = ""
    selected: bool = False
    on_click: Command | None = None
    names_keys: bool = False
    """Whether the lead is a list of keys, each of which can be clicked."""


def help_panel(page: int, columns: int, rows: int) -> list[Line]:
    """Return a title and one page of the help. A group that does not fit takes several pages."""
    rules = [Line(" ", line) for rule in _RULES for line in wrapped(rule, columns - 1)]
    groups = {"Help": [*rules, *_key_lines(FIRST_KEYS, columns)]}
    groups |= {
        title: list(_key_lines(bindings, columns)) for title, bindings in FURTHER_KEYS.items()
    }
    pages = [
        (title, lines[start : start + rows])
        for title, lines in groups.items()
        for start in range(0, len(lines), rows)
    ]
    page %= len(pages)
    title, lines = pages[page]
    return [_heading(title, page, len(pages), Move(0, 1)), *lines]


def _key_lines(bindings: Iterable[Binding], columns: int) -> Iterator[Line]:
    """Yield each key with what it does: beside it, or under it in a very narrow window."""
    is_beside = columns >= 2 * _KEY_COLUMNS
    indent = _KEY_COLUMNS if is_beside else 3
    for key in bindings:
        lines = wrapped(key.does, columns - indent)
        beside = lines.pop(0) if is_beside else ""
        yield Line(f" {key.label}".ljust(indent), beside, names_keys=True)
        yield from (Line(" " * indent, line) for line in lines)


def text_panel(panel: Panel, columns: int, rows: int) -> list[Line]:
    """Return a title, and the current page of the identification or the notes."""
    if panel.result:
        title = "What would this be, with the stamp down?" if panel.holding else "What is this?"
        lines = [Line(" ", text) for text in describe(panel.result)]
    else:
        assert panel.notes_of
        title = "About this pattern"
        lines = list(_notes(panel.notes_of, columns))
    pages = math.ceil(len(lines) / rows)
    if pages <= 1:
        return [Line(title), *lines]
    page = panel.page % pages
    return [_heading(title, page, pages, Move(0, 1)), *lines[page * rows : (page + 1) * rows]]


def objects_panel(panel: Panel, found: Identification, _columns: int, rows: int) -> list[Line]:
    """Return a title, and the page of an identification that holds the chosen row of objects."""
    lines = [Line(" ", text) for text in summary(found)]
    # The upper half of the window is left clear, to show the chosen object.
    rows = min(rows, max(rows // 2, len(lines) + 2))
    table = census_table([row.entry for row in panel.rows], found.rule)
    choices = [Line(" ", text, n == panel.chosen, Choose(n)) for n, text in enumerate(table)]
    if found.has_other_objects_now:
        first_now = len(choices) - len(found.objects or ())
        if found.parts:
            # The census of a selected part is listed too, though it has no rows to choose.
            unchosen = [Line(" ", text) for text in census_table(found.parts, found.rule)]
            lines += [Line(" ", "Becomes"), *(choices[:first_now] or unchosen)]
        lines += [Line(" ", now_listed(found)), *choices[first_now:]]
    else:
        lines += choices
    title = "What is this?"
    if panel.chosen is not None:
        title += f" {panel.place_index + 1} of {panel.rows[panel.chosen].entry.count:,}"
    if len(lines) <= rows:
        return [Line(title), *lines]
    # The list moves by whole pages of one height, so that a line stays in place when it is clicked.
    page = next((index for index, line in enumerate(lines) if line.selected), 0) // rows
    shown = lines[page * rows : (page + 1) * rows]
    pages = math.ceil(len(lines) / rows)
    later = [line.on_click for line in lines[(page + 1) * rows :] if line.on_click]
    heading = _heading(title, page, pages, later[0] if later else Choose(0))
    return [heading, *shown, *[Line("")] * (rows - len(shown))]


def picker_panel(picker: Picker, _columns: int, rows: int) -> list[Line]:
    """Return a title, and the page of the picker's matches that holds the selected one."""
    rows = min(rows, _PICKER_ROWS)
    # The list moves by whole pages, so that a line stays in place when it is clicked.
    first = picker.index - picker.index % rows
    shown = picker.matches[first : first + rows]
    names = [_listed_name(choice) for choice in shown]
    width = max([_NAME_COLUMNS - 1, *map(len, names)])
    lines = [
        Line(f" {name:<{width}} ", printable(choice.about), n == picker.index, Choose(n))
        for n, (name, choice) in enumerate(zip(names, shown, strict=True), first)
    ]
    kind = "rule" if picker.purpose is Purpose.RULE else "pattern"
    title = f"{kind.title()}s, {picker.index + 1} of {len(picker.matches)}"
    blank = [Line("")] * (rows - len(lines))
    return [Line(title if lines else f"No {kind} matches"), *lines, *blank]


def _listed_name(choice: Choice) -> str:
    """Return a choice's name. A path loses its folder, which the player has already typed."""
    if not choice.is_path:
        return printable(choice.name)
    # The separator that ends a folder's own name is kept.
    start = with_slashes(choice.name).rfind("/", 0, -1) + 1
    return printable(choice.name[start:])


def render_panel(lines: list[Line], columns: int) -> list[str]:
    """Return the styled text of each line. The first line is the title."""
    return [_render_line(line, columns, is_title=index == 0) for index, line in enumerate(lines)]


def _notes(pattern: Pattern, columns: int) -> Iterator[Line]:
    """Yield the pattern's name, author and comments, as lines that fit."""
    if not (pattern.name or pattern.author or pattern.comments):
        yield Line(" ", "It has no name, author or comments.")
    for label, text in ((" Name    ", pattern.name), (" Author  ", pattern.author)):
        if text:
            for index, line in enumerate(_wrapped_note(text, columns - len(label))):
                yield Line(label if index == 0 else " " * len(label), line)
    for comment in pattern.comments[:_MOST_COMMENTS]:
        yield from (Line(" ", line) for line in _wrapped_note(comment, columns - 1))
    if (more := len(pattern.comments) - _MOST_COMMENTS) > 0:
        yield Line(" ", f"... and {more:,} more lines, which `gol info` shows")


def wrapped(text: str, columns: int) -> list[str]:
    """Break a text into lines that fit, between its words."""
    return [fit_to(line, columns) for line in textwrap.wrap(text, max(1, columns))]


def _wrapped_note(text: str, columns: int) -> list[str]:
    """Make a text from a file safe to show, and break it into lines that fit."""
    text = printable(shortened(text, _LONGEST_COMMENT).expandtabs())
    if width_of(text) <= columns:
        return [text]
    if width_of(text) == len(text):
        return wrapped(text, columns)
    # `textwrap` cannot measure wide characters, so this allows two columns for every character.
    step = max(1, columns // 2)
    return [text[start : start + step] for start in range(0, len(text), step)]


def _render_line(line: Line, columns: int, is_title: bool) -> str:
    lead = fit_to(f" {line.lead} " if is_title else line.lead, columns)
    room = columns - width_of(lead)
    rest = fit_to(line.rest, room)
    if is_title:
        return f"{BOLD}{lead}{ansi.PLAIN}{DIM}{'─' * room}{ansi.PLAIN}"
    if line.selected:
        return f"{REVERSE}{lead}{rest}{' ' * (room - width_of(rest))}{ansi.PLAIN}"
    return f"{BOLD}{lead}{ansi.PLAIN}{rest}"


def _heading(title: str, page: int, pages: int, turn: Command) -> Line:
    """Return the title of one of several pages, which gives the command `turn` when clicked."""
    return Line(f"{title} ({page + 1}/{pages}; down for more)", on_click=turn)
