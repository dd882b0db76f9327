"""The status line, whose least important parts are dropped until it fits the window.

The explorer adds parts of its own between those of the simple game.
"""

from collections.abc import Iterable
from typing import NamedTuple

from gol.adapters.rendering.text import fit_to, printable, width_of
from gol.application.game_history import Cycle
from gol.application.ports import Frame

GAP = "  "


class Part(NamedTuple):
    """One fact or hint. Its text is None if there is nothing to say."""

    importance: float
    text: str | None


# The way out outlasts every fact, so that even the narrowest window shows it.
KEY_PARTS = Part(9.5, "q quit"), Part(6, "? help")


def simple_status(frame: Frame, cycle: Cycle | None, wait: float, columns: int) -> str:
    """Return the simple game's status line, such as `gen 7  pop 98   400ms  seed 5  q quit`."""
    period = cycle.period if cycle else None
    parts = [
        generation_part(frame),
        population_part(frame),
        outcome_part(frame, period),
        new_soup_part(frame, period),
        speed_part(format_wait(wait)),
        seed_part(frame),
        *KEY_PARTS,
    ]
    return fitted_line(parts, columns)


def fitted_line(parts: Iterable[Part], columns: int) -> str:
    """Join as many of the parts as fit."""
    kept = [(importance, printable(text)) for importance, text in parts if text]
    while len(kept) > 1 and width_of(GAP.join(text for _, text in kept)) > columns:
        kept.remove(min(kept, key=lambda part: part[0]))
    return fit_to(GAP.join(text for _, text in kept), columns).rstrip()


def generation_part(frame: Frame) -> Part:
    return Part(9, f"gen {format_count(frame.generation)}")


def population_part(frame: Frame) -> Part:
    return Part(8, f"pop {format_count(frame.population):<3}")


def outcome_part(frame: Frame, period: int | None) -> Part:
    """Say that the cells have died or repeat, once that has been seen."""
    if not frame.population:
        outcome = "died" if frame.generation else None
    elif period == 1:
        outcome = "frozen"
    else:
        outcome = f"period {format_count(period)}" if period else None
    return Part(5, outcome)


def new_soup_part(frame: Frame, period: int | None) -> Part:
    """Hint at the key for a new soup, once this one has settled."""
    has_settled = period or (frame.generation and not frame.population)
    return Part(4.2, "r: new soup" if frame.soup and has_settled else None)


def seed_part(frame: Frame) -> Part:
    return Part(4, f"seed {frame.soup.seed}" if frame.soup else None)


def speed_part(speed: str) -> Part:
    return Part(3, speed)


def format_count(number: int) -> str:
    """Write a number with commas from 10,000 on, and with an exponent from 10^20 on."""
    if abs(number) >= 10**20:
        return f"{number:.4e}".replace("e+", "e")
    return f"{number:,}" if abs(number) >= 10_000 else str(number)


def format_wait(seconds: float) -> str:
    """Write a time as in `400ms` or `1.6s`."""
    return f"{seconds:g}s" if seconds >= 1 else f"{seconds * 1000:.3g}ms"
