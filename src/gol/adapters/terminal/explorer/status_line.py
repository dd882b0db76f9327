"""The explorer's status line, which fits a window of any width.

Each `Part` of the line has a number for its importance, and the least important are dropped first.
"""

import re

from gol.adapters.rendering.descriptions import counted
from gol.adapters.rendering.state_colours import state_colours
from gol.adapters.rendering.text import fit_to, printable, width_of
from gol.adapters.rendering.themes import Theme
from gol.adapters.terminal import ansi
from gol.adapters.terminal.explorer.colours import foreground
from gol.adapters.terminal.explorer.counts import explaining_part
from gol.adapters.terminal.explorer.mode_views import ModeView, view_of
from gol.adapters.terminal.status import (
    KEY_PARTS,
    Part,
    fitted_line,
    format_count,
    format_wait,
    generation_part,
    new_soup_part,
    outcome_part,
    population_part,
    seed_part,
    speed_part,
)
from gol.application.explorer.frame import ExplorerFrame
from gol.application.explorer.modes.cursor import Cursor
from gol.application.explorer.notices import Hint, Notice, RuleChanged
from gol.application.explorer.replacing import spelling
from gol.application.explorer.state import Pace
from gol.application.viewing.viewport import Viewport
from gol.domain.life import RULESTRING
from gol.domain.text import shortened

_LONGEST_RULE, _LONGEST_STATE_NAME = 30, 18
_SWATCH = "█"  # Drawn before the number of a state, in that state's colour.

# The hints for these keys are dropped early, because a player can guess them or do without them.
_HINT_RANKS = {"arrows": 3, "Tab": 4, "n": 6, "a": 4.5, "Esc": 5}
_HINTS = {
    Hint.UNDO: "u undoes it",
    Hint.BACK_TO_A_DRAWING: "u goes back to a drawing",
    Hint.STEP_TO_EVEN: "n steps to one",
    Hint.CHANGE_RULE: "R changes the rule",
}


def status_line(frame: ExplorerFrame, columns: int, theme: str | None = None) -> str:
    return fitted_line(_parts(frame, columns, theme), columns)


def with_caret(status: str, frame: ExplorerFrame, columns: int) -> str:
    """Highlight the character at the caret, or the whole of an offer that typing would replace."""
    mode = view_of(frame.mode)
    if not (mode.question and mode.takes_text) or frame.working_on is not None:
        return status
    lead = mode.question.index("{}")
    head, tail = _answer_shown(mode, columns)
    caret = lead + len(head)
    if mode.answer.is_offer:
        start, end = lead, caret
    else:
        start, end = caret, caret + len(tail[:1])
    return status[:start] + ansi.styled(ansi.REVERSE, status[start:end]) + status[end:]


def with_swatches(status: str, frame: ExplorerFrame, theme: Theme, true_colour: bool) -> str:
    """Give the swatch of each state that the line names that state's colour."""
    colours = state_colours(frame.rule, theme)
    for state in {frame.drawing_state, frame.state_at_cursor or 0}:
        if colour := colours[state]:
            swatch = ansi.styled(foreground(colour, true_colour), _SWATCH)
            status = re.sub(rf"{_SWATCH}(?= {state}\b)", swatch, status)
    return status


def _answer_shown(mode: ModeView, columns: int) -> tuple[str, str]:
    """Return as much of the answer as fits, as the text before the caret and the text after it."""
    room = columns - len(mode.question or "") - 1
    text, caret = mode.answer.text, mode.answer.caret
    head, tail = printable(text[:caret]), printable(text[caret:])
    head_room = room - min(width_of(tail), room // 3)
    head = fit_to(head[::-1], head_room)[::-1]  # Reversing it keeps the end next to the caret.
    return head, fit_to(tail, room + 1 - width_of(head))


def _parts(frame: ExplorerFrame, columns: int, theme: str | None) -> list[Part]:
    """Return the parts of the line, which differ for long work, a question and a mode."""
    if frame.working_on is not None:
        working = Part(10, f"working: at {format_count(frame.working_on)}")
        return [generation_part(frame), working, Part(9, "Esc: cancel")]
    hints: list[Part] = []
    notice_room = columns
    if frame.mode:
        mode = view_of(frame.mode)
        hints = [Part(_HINT_RANKS.get(b.label, 9.5), f"{b.label}: {b.does}") for b in mode.keys]
        if form := mode.question:
            head, tail = _answer_shown(mode, columns)
            if mode.takes_text and not tail:
                tail = "_"  # The caret, at the end of the answer.
            return [Part(10, form.format(head + tail)), *hints]
        size = "x".join(map(format_count, mode.size)) if mode.size else None
        cell = frame.mode.place
        place = "at " + ", ".join(map(format_count, cell)) if cell else None
        hints = [Part(9.8, size), Part(9.2 if size else 7, place), *_cursor_parts(frame), *hints]
        # A longer notice goes above the status line, so that it leaves room for the hints.
        notice_room = 0 if size else columns // 3
    notice = words_for(frame.notice)
    facts = [
        generation_part(frame),
        population_part(frame),
        Part(4 if hints else 7, "paused" if frame.pace.paused else None),
        explaining_part(frame),
        Part(10, notice if width_of(notice) <= notice_room else None),
    ]
    if hints:
        return facts + hints
    return [
        *facts,
        outcome_part(frame, frame.period),
        new_soup_part(frame, frame.period),
        Part(4.8, _state_text("draw", frame.drawing_state, frame)),
        Part(3.5, "click or e: draw" if _is_blank(frame) else None),
        speed_part(_speed(frame.pace)),
        Part(2, _zoom(frame.viewport)),
        Part(4.5, theme),
        Part(2, "following" if frame.following else None),
        Part(5.5, "F: follow" if frame.out_of_view and not frame.following else None),
        Part(2.5, _rule(frame)),
        seed_part(frame),
        *KEY_PARTS,
    ]


def _cursor_parts(frame: ExplorerFrame) -> list[Part]:
    """Return a stamp's phase, or else the state under the cursor and the state that it draws in."""
    if not isinstance(frame.mode, Cursor):
        return []
    if frame.mode.stamp:
        return [Part(9.7, f"phase {frame.mode.phase}" if frame.mode.phase else None)]
    return [
        Part(9.1, _state_text("on", frame.state_at_cursor or 0, frame)),
        Part(9.6, _state_text("draw", frame.drawing_state, frame)),
    ]


def _state_text(label: str, state: int, frame: ExplorerFrame) -> str | None:
    """Return a text like `draw █ 2 dying`, or None if there is no state to choose."""
    rule = frame.rule
    if rule.states == 2:
        return None
    name = shortened(rule.state_names.get(state, ""), _LONGEST_STATE_NAME)
    return " ".join(filter(None, [label, _SWATCH if state else "", str(state), name]))


def _zoom(view: Viewport) -> str | None:
    """Name the scale or the style, unless it is that of the simple game."""
    if view.scale:
        return f"1:{_power(view.scale)}"
    if view.style.pixels:
        return counted(view.style.pixels, "pixel")
    return view.style.name if view.zoom or view.digits else None


def _rule(frame: ExplorerFrame) -> str:
    """Name the rule and any joined edges, leaving out plain Life."""
    rule, topology = shortened(str(frame.rule), _LONGEST_RULE), frame.topology
    if topology.edges == "other":
        return f"{rule}:{topology.suffix}"
    words = [rule if rule != RULESTRING else "", "torus" if topology.edges == "wrap" else ""]
    return " ".join(filter(None, words))


def _is_blank(frame: ExplorerFrame) -> bool:
    return not (frame.population or frame.generation or frame.soup)


def _speed(pace: Pace) -> str:
    if pace.stride > 1:
        return f"x{_power(pace.stride.bit_length() - 1)}"
    return format_wait(pace.wait)


def _power(exponent: int) -> str:
    return str(2**exponent) if exponent <= 12 else f"2^{exponent}"


def words_for(notice: Notice | None) -> str:
    """Return a notice's text. It may quote a file, so it is to be made `printable`."""
    match notice:
        case Hint():
            return _HINTS[notice]
        case RuleChanged(rule, grid, erased):
            loss = f"; erased {counted(erased, 'cell')}" if erased else ""
            return f"rule {spelling(rule, grid)}{loss}; {_HINTS[Hint.UNDO]}"
        case tuple():
            return "; ".join(map(words_for, notice))
    return notice or ""
