"""The status line: one line of text that fits, whatever the window."""

from gol.adapters.support.text import fit_to, printable, shortened, width_of
from gol.adapters.terminal.modes import view_of
from gol.application.frame import Frame
from gol.application.state import Pace

_GAP = "  "
_LONGEST_RULE = 30

_HINT_RANKS = {"arrows": 3, "Esc": 5}  # These can be guessed.

_Part = tuple[float, str | None]
"""How much it matters, and its text. The parts that matter least are the first to go."""


def status_line(frame: Frame, columns: int, theme: str | None = None) -> str:
    parts = [(rank, printable(text)) for rank, text in _parts(frame, columns, theme) if text]
    while len(parts) > 1 and width_of(_GAP.join(text for _, text in parts)) > columns:
        parts.remove(min(parts, key=lambda part: part[0]))
    return fit_to(_GAP.join(text for _, text in parts), columns).rstrip()


def _parts(frame: Frame, columns: int, theme: str | None) -> list[_Part]:
    generation = (9, f"gen {format_count(frame.generation)}")
    if frame.working_on is not None:
        working = (10, f"working: at {format_count(frame.working_on)}")
        return [generation, working, (9, "Esc: cancel")]
    hints: list[_Part] = []
    if frame.mode:
        mode = view_of(frame.mode)
        hints = [(_HINT_RANKS.get(b.label, 9.5), f"{b.label}: {b.does}") for b in mode.keys]
        if form := mode.question:
            return [(10, form.format(_tail(mode.answer, columns - len(form)))), *hints]
    facts: list[_Part] = [
        generation,
        (8, f"pop {format_count(frame.population):<3}"),
        (4 if hints else 7, "paused" if frame.pace.paused else None),
        (10, frame.notice if frame.notice and width_of(frame.notice) <= columns else None),
    ]
    if hints:
        return facts + hints
    view = frame.viewport
    return [
        *facts,
        (5, _outcome(frame)),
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
    if number >= 10**20:
        return f"{number:.4e}".replace("e+", "e")
    return f"{number:,}" if number >= 10_000 else str(number)


def _rule(frame: Frame) -> str:
    grid = {"wrap": " torus", "other": f":{frame.topology.suffix}"}.get(frame.topology.edges, "")
    return shortened(str(frame.rule), _LONGEST_RULE) + grid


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


def _tail(text: str, columns: int) -> str:
    """The end of an answer is the part being typed."""
    return fit_to(text[::-1], columns)[::-1]
