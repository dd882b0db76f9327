"""How each mode appears in a terminal: its keys, its question and its panel."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from gol.adapters.support.descriptions import describe
from gol.adapters.support.text import fit_to
from gol.adapters.terminal import ansi
from gol.adapters.terminal.ansi import BOLD, DIM, REVERSE
from gol.adapters.terminal.input import bindings
from gol.adapters.terminal.input.bindings import Binding
from gol.application.interaction.cursor import Cursor
from gol.application.interaction.panel import Panel
from gol.application.interaction.picker import Picker
from gol.application.interaction.prompts import Prompt, Question
from gol.application.state import Mode

_QUESTIONS = {
    Question.GENERATION: ("Go to generation: {}_", bindings.TYPING),
    Question.FILE_NAME: ("Save as: {}_", bindings.TYPING),
    Question.OVERWRITE: ("{} exists. Overwrite it?", bindings.DECIDING),
    Question.QUIT_UNSAVED: ("Quit with unsaved edits?", bindings.DECIDING),
}
_PICKER_ROWS = 6


class Line(NamedTuple):
    lead: str
    rest: str = ""
    selected: bool = False


class ModeView(NamedTuple):
    keys: tuple[Binding, ...] = ()
    """Those that the mode adds or changes."""
    question: str | None = None
    """It replaces the status line, with the answer at `{}`. Then only the mode's own keys work."""
    answer: str = ""
    panel: Callable[[int], list[Line]] | None = None
    """A title and the lines under it, given the rows that those may take."""

    @property
    def takes_text(self) -> bool:
        return self.question is not None and self.keys != bindings.DECIDING


def view_of(mode: Mode | None) -> ModeView:
    match mode:
        case Prompt(question, text):
            form, keys = _QUESTIONS[question]
            return ModeView(keys, form, text)
        case Picker(text=text):
            return ModeView(bindings.PICKING, "Pattern: {}_", text, partial(_picker_panel, mode))
        case Cursor(stamp=stamp):
            return ModeView(bindings.STAMPING if stamp else bindings.DRAWING)
        case Panel():
            return ModeView(bindings.READING, panel=partial(_text_panel, mode))
    return ModeView()


def render_panel(mode: Mode, columns: int, rows: int) -> list[str]:
    """What is shown above the status line, over the bottom of the picture."""
    content = view_of(mode).panel
    lines = content(max(1, rows - 1))[:rows] if content else []
    return [_render_line(line, columns, title=not index) for index, line in enumerate(lines)]


def _text_panel(panel: Panel, rows: int) -> list[Line]:
    if panel.result:
        title, lines = "What is this?", [Line(" ", text) for text in describe(panel.result)]
    else:
        title, lines = "Keys", [Line(f" {b.label:<17}", b.does) for b in bindings.WATCHING]
    pages = -(-len(lines) // rows)
    first = panel.page % pages * rows
    if pages > 1:
        title += f" ({panel.page % pages + 1}/{pages}; down for more)"
    return [Line(title), *lines[first : first + rows]]


def _picker_panel(picker: Picker, rows: int) -> list[Line]:
    rows = min(rows, _PICKER_ROWS)
    first = max(0, min(picker.index - rows // 2, len(picker.matches) - rows))
    lines = [
        Line(f" {choice.name:<19}", choice.about, selected=index == picker.index)
        for index, choice in enumerate(picker.matches[first : first + rows], first)
    ]
    title = f"Patterns, {picker.index + 1} of {len(picker.matches)}"
    blank = [Line("")] * (rows - len(lines))
    return [Line(title if lines else "No pattern matches"), *lines, *blank]


def _render_line(line: Line, columns: int, title: bool) -> str:
    lead = fit_to(f" {line.lead} " if title else line.lead, columns)
    room = columns - len(lead)
    if title:
        return f"{BOLD}{lead}{ansi.PLAIN}{DIM}{'─' * room}{ansi.PLAIN}"
    if line.selected:
        return f"{REVERSE}{lead}{fit_to(line.rest, room):<{room}}{ansi.PLAIN}"
    return f"{BOLD}{lead}{ansi.PLAIN}{fit_to(line.rest, room)}"
