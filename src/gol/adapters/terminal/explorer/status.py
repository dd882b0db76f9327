"""The status line: one line of text that fits, whatever the window."""

from gol.adapters.rendering.text import fit_to, printable, width_of
from gol.adapters.terminal import ansi
from gol.adapters.terminal.explorer.modes import ModeView, view_of
from gol.application.explorer.frame import Frame
from gol.application.explorer.state import Pace
from gol.domain.text import shortened

_GAP = "  "
_LONGEST_RULE = 30

_HINT_RANKS = {"arrows": 3, "Tab": 4, "a": 4.5, "Esc": 5}  # These can be guessed, or done without.

_Part = tuple[float, str | None]
"""How much it matters, and its text. The parts that matter least are the first to go."""


def status_line(frame: Frame, columns: int, theme: str | None = None) -> str:
    parts = [(rank, printable(text)) for rank, text in _parts(frame, columns, theme) if text]
    while len(parts) > 1 and width_of(_GAP.join(text for _, text in parts)) > columns:
        parts.remove(min(parts, key=lambda part: part[0]))
    return fit_to(_GAP.join(text for _, text in parts), columns).rstrip()


def with_caret(status: str, frame: Frame, columns: int) -> str:
    """The character at the caret is highlighted; or all of an offer, which typing replaces."""
    mode = view_of(frame.mode)
    if not (mode.question and mode.takes_text) or frame.working_on is not None:
        return status
    lead = mode.question.index("{}")
    head, tail = _answer_shown(mode, columns)
    caret = lead + len(head)
    start, end = (lead, caret) if mode.answer.is_offer else (caret, caret + bool(tail))
    return status[:start] + ansi.styled(ansi.REVERSE, status[start:end]) + status[end:]


def _answer_shown(mode: ModeView, columns: int) -> tuple[str, str]:
    """As much as fits before the caret, and after it."""
    room, (text, caret, _) = columns - len(mode.question or "") - 1, mode.answer
    head, tail = printable(text[:caret]), printable(text[caret:])
    head = fit_to(head[::-1], room - min(width_of(tail), room // 3))[::-1]
    return head, fit_to(tail, room + 1 - width_of(head))


def _parts(frame: Frame, columns: int, theme: str | None) -> list[_Part]:
    generation = (9, f"gen {format_count(frame.generation)}")
    if frame.working_on is not None:
        working = (10, f"working: at {format_count(frame.working_on)}")
        return [generation, working, (9, "Esc: cancel")]
    hints: list[_Part] = []
    notice_room = columns
    if frame.mode:
        mode = view_of(frame.mode)
        hints = [(_HINT_RANKS.get(b.label, 9.5), f"{b.label}: {b.does}") for b in mode.keys]
        if form := mode.question:
            head, tail = _answer_shown(mode, columns)
            return [(10, form.format(head + (tail or "_" * mode.takes_text))), *hints]
        size = mode.size and "x".join(map(format_count, mode.size))
        place = frame.mode.place and "at " + ", ".join(map(format_count, frame.mode.place))
        hints = [(9.8, size), (9.2 if size else 7, place), *hints]
        notice_room = 0 if size else columns // 3  # A longer one goes above, and leaves the hints.
    facts: list[_Part] = [
        generation,
        (8, f"pop {format_count(frame.population):<3}"),
        (4 if hints else 7, "paused" if frame.pace.paused else None),
        (10, frame.notice if frame.notice and width_of(frame.notice) <= notice_room else None),
    ]
    if hints:
        return facts + hints
    view = frame.viewport
    return [
        *facts,
        (5, _outcome(frame)),
        (3.5, "click or e: draw" if _is_blank(frame) else None),
        (3, _speed(frame.pace)),
        (2, f"1:{_power(view.scale)}" if view.scale else view.style.name),
        (4.5, theme),
        (2, "following" if frame.following else None),
        (5.5, "F: follow" if frame.out_of_view and not frame.following else None),
        (1, _rule(frame)),
        (4, None if frame.seed is None else f"seed {frame.seed}"),
        (6, "? help"),
    ]


def format_count(number: int) -> str:
    if abs(number) >= 10**20:
        return f"{number:.4e}".replace("e+", "e")
    return f"{number:,}" if abs(number) >= 10_000 else str(number)


def _rule(frame: Frame) -> str:
    grid = {"wrap": " torus", "other": f":{frame.topology.suffix}"}.get(frame.topology.edges, "")
    return shortened(str(frame.rule), _LONGEST_RULE) + grid


def _is_blank(frame: Frame) -> bool:
    return not (frame.population or frame.generation or frame.soup)


def _outcome(frame: Frame) -> str | None:
    if not frame.population:
        return "died" if frame.generation else None
    if frame.period is None:
        return None
    return "frozen" if frame.period == 1 else f"period {format_count(frame.period)}"


def _speed(pace: Pace) -> str:
    if pace.stride > 1:
        return f"x{_power(pace.stride.bit_length() - 1)}"
    return f"{pace.wait:g}s" if pace.wait >= 1 else f"{pace.wait * 1000:.3g}ms"


def _power(exponent: int) -> str:
    return str(2**exponent) if exponent <= 12 else f"2^{exponent}"
