"""What is shown above the status line, over the bottom of the picture."""

from typing import NamedTuple

from gol.adapters.terminal.bindings import WATCHING
from gol.adapters.verdicts import describe
from gol.application.modes import Mode, Panel, Picker
from gol.domain.identification import Identification

_PICKER_ROWS = 6


class Line(NamedTuple):
    lead: str
    rest: str = ""
    selected: bool = False


def panel_for(mode: Mode, rows: int) -> list[Line]:
    """At most `rows` lines, the first of which is a title. No lines, if the mode has no panel."""
    room = max(1, rows - 1)
    match mode:
        case Picker():
            lines = _picker(mode, min(_PICKER_ROWS, room))
        case Panel(None, page):
            lines = _paged("Keys", [Line(f" {b.label:<17}", b.does) for b in WATCHING], page, room)
        case Panel(Identification() as verdict, page):
            lines = _paged("What is this?", [Line(" ", t) for t in describe(verdict)], page, room)
        case _:
            lines = []
    return lines[:rows]


def _paged(title: str, lines: list[Line], page: int, rows: int) -> list[Line]:
    pages = -(-len(lines) // rows)
    first = page % pages * rows
    if pages > 1:
        title += f" ({page % pages + 1}/{pages}; down for more)"
    return [Line(title), *lines[first : first + rows]]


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
