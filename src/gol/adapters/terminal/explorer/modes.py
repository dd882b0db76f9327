"""How each mode appears in a terminal: its keys, its question and its panel."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from gol.adapters.terminal.explorer import panels
from gol.adapters.terminal.explorer.input import bindings
from gol.adapters.terminal.explorer.input.bindings import Binding
from gol.adapters.terminal.explorer.panels import Line
from gol.application.explorer.modes.answer import Answer
from gol.application.explorer.modes.cursor import Cursor
from gol.application.explorer.modes.panel import Panel
from gol.application.explorer.modes.picker import Picker, Purpose
from gol.application.explorer.modes.prompts import Prompt, Question
from gol.application.explorer.modes.selection import Selection
from gol.application.explorer.state import Mode
from gol.domain.geometry import Size

_QUESTIONS = {
    Question.GENERATION: ("Go to generation: {}", bindings.TYPING),
    Question.FILE_NAME: ("Save as: {}", bindings.COMPLETING),
    Question.OVERWRITE: ("{} exists. Overwrite it?", bindings.DECIDING),
    Question.QUIT_UNSAVED: ("Quit with unsaved edits?", bindings.DECIDING),
    Question.OPEN_UNSAVED: ("Open it in place of unsaved edits?", bindings.DECIDING),
}
_PURPOSES = {Purpose.STAMP: "Pattern: {}", Purpose.OPEN: "Open: {}", Purpose.RULE: "Rule: {}"}


class ModeView(NamedTuple):
    keys: tuple[Binding, ...] = ()
    """Those that the mode adds or changes."""
    question: str | None = None
    """It replaces the status line, with the answer at `{}`. Then only the mode's own keys work."""
    answer: Answer = Answer()
    panel: Callable[[int, int], list[Line]] | None = None
    """A title and the lines under it, given the columns and the rows that those may take."""
    size: Size | None = None

    @property
    def takes_text(self) -> bool:
        return self.question is not None and self.keys != bindings.DECIDING


def view_of(mode: Mode | None) -> ModeView:
    match mode:
        case Prompt(question, answer):
            form, keys = _QUESTIONS[question]
            return ModeView(keys, form, answer)
        case Picker(purpose=purpose, answer=answer):
            panel = partial(panels.picker_panel, mode)
            return ModeView(bindings.PICKING, _PURPOSES[purpose], answer, panel)
        case Cursor(stamp=stamp):
            return ModeView(bindings.STAMPING if stamp else bindings.DRAWING)
        case Selection():
            return ModeView(bindings.SELECTING, size=mode.area.size)
        case Panel():
            return ModeView(bindings.READING, panel=partial(panels.text_panel, mode))
    return ModeView()


def panel_lines(mode: Mode | None, columns: int, rows: int) -> list[Line]:
    """What is shown above the status line, over the bottom of the picture."""
    content = view_of(mode).panel
    return content(columns, max(1, rows - 1))[:rows] if content else []
