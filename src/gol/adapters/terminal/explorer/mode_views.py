"""How each mode appears in a terminal: its keys, its question and its panel."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from gol.adapters.rendering.descriptions import counted
from gol.adapters.terminal.explorer import panels
from gol.adapters.terminal.explorer.input import bindings
from gol.adapters.terminal.explorer.input.bindings import Binding
from gol.adapters.terminal.explorer.panels import Line
from gol.application.explorer.commands import ChangeRule
from gol.application.explorer.modes.answer import Answer
from gol.application.explorer.modes.cursor import Cursor
from gol.application.explorer.modes.panel import Panel
from gol.application.explorer.modes.picker import Picker, Purpose
from gol.application.explorer.modes.prompts import Prompt, Question
from gol.application.explorer.modes.selection import Selection
from gol.application.explorer.state import Mode
from gol.domain.analysis.identification import Identification
from gol.domain.geometry import Size

_QUESTIONS = {
    Question.GENERATION: ("Go to generation: {}", bindings.TYPING),
    Question.FILE_NAME: ("Save as: {}", bindings.COMPLETING),
    Question.OVERWRITE: ("{} exists. Overwrite it?", bindings.DECIDING),
    Question.QUIT_UNSAVED: ("Quit with unsaved edits?", bindings.DECIDING),
    Question.OPEN_UNSAVED: ("Open it in place of unsaved edits?", bindings.DECIDING),
    Question.RESEED_UNSAVED: ("Start a soup in place of unsaved edits?", bindings.DECIDING),
}
_PURPOSES = {Purpose.STAMP: "Pattern: {}", Purpose.OPEN: "Open: {}", Purpose.RULE: "Rule: {}"}


class ModeView(NamedTuple):
    """All that the display and the controls need to know about a mode."""

    keys: tuple[Binding, ...] = ()
    """The keys that the mode adds, or to which it gives another meaning."""
    question: str | None = None
    """Text to replace the status line, with the answer at `{}`. Only `keys` work meanwhile."""
    answer: Answer = Answer()
    panel: Callable[[int, int], list[Line]] | None = None
    """A function from the columns and rows under the title to the title and its lines."""
    size: Size | None = None
    """The size of the selection, if there is one."""

    @property
    def takes_text(self) -> bool:
        """Whether the mode asks for typed text, and not merely for a yes or a no."""
        return self.question is not None and self.keys != bindings.DECIDING


def view_of(mode: Mode | None) -> ModeView:
    match mode:
        case Prompt(pending=ChangeRule(universe, erased)):
            lack = f"That rule has no state above {universe.rule.states - 1}"
            return ModeView(bindings.DECIDING, f"{lack}. Erase {counted(erased, 'cell')}?")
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
        case Panel(result=Identification() as found, rows=rows) if rows:
            return ModeView(bindings.VISITING, panel=partial(panels.objects_panel, mode, found))
        case Panel(result=None, notes_of=None):
            return ModeView(bindings.READING, panel=partial(panels.help_panel, mode.page))
        case Panel():
            return ModeView(bindings.READING, panel=partial(panels.text_panel, mode))
    return ModeView()


def panel_lines(mode: Mode | None, columns: int, rows: int) -> list[Line]:
    """Return the lines of the mode's panel, which covers the bottom of the picture."""
    make_panel = view_of(mode).panel
    if make_panel is None:
        return []
    rows_under_title = max(1, rows - 1)
    return make_panel(columns, rows_under_title)[:rows]
