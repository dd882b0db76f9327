"""What is shown above the status line, over the bottom of the picture."""

from typing import NamedTuple

from gol.adapters.terminal.bindings import WATCHING
from gol.adapters.verdicts import describe
from gol.application.modes import Help, Mode, Picker
from gol.domain.identification import Identification

_PICKER_ROWS = 6


class Line(NamedTuple):
    lead: str
    rest: str = ""
    selected: bool = False


def panel_for(mode: Mode, rows: int) -> list[Line]:
    """At most `rows` lines, the first of which is a title. No lines, if the mode has no panel."""
    match mode:
        case Help():
            lines = [Line("Keys"), *(Line(f" {b.label:<17}", b.does) for b in WATCHING)]
        case Picker():
            lines = _picker(mode, max(1, min(_PICKER_ROWS, rows - 1)))
        case Identification():
            lines = [Line("What is this?"), *(Line(" ", text) for text in describe(mode))]
        case _:
            lines = []
    if len(lines) > rows > 2:
        return [*lines[: rows - 1], Line(" ", f"and {len(lines) - rows + 1} more lines")]
    return lines[:rows]


def _picker(picker: Picker, rows: int) -> list[Line]:
    first = max(0, min(picker.index - rows // 2, len(picker.matches) - rows))
    lines = [
        Line(f" {choice.name:<19}", choice.about, selected=index == picker.index)
        for index, choice in enumerate(picker.matches[first : first + rows], first)
    ]
    title = (
        f"Patterns, {picker.index + 1} of {len(picker.matches)}" if lines else "No pattern matches"
    )
    return [Line(title), *lines, *[Line("")] * (rows - len(lines))]
