"""Parsers of the simple game's options. Each refusal shows how to type a good value."""

import re

from gol.application.run_game import MIN_SIDE
from gol.domain.errors import GolError
from gol.domain.limits import check_area

_LONGEST_WAIT_SECONDS = 24 * 60 * 60
_DECIMAL = r"[0-9]+\.?[0-9]*|\.[0-9]+"


def parse_side(text: str) -> int:
    if not re.fullmatch(r"[0-9]{1,99}", text) or int(text) < MIN_SIDE:
        raise GolError(f"{text!r} is no side length; give a whole number, at least {MIN_SIDE}")
    check_area(int(text), int(text), "board")
    return int(text)


def parse_wait(text: str) -> float:
    """Read a time, in seconds. A bare whole number means milliseconds, and a decimal seconds."""
    match = re.fullmatch(rf"({_DECIMAL}) ?(ms|s)?", text.strip().lower())
    if not match:
        raise GolError(f"{text!r} is no time to wait; give 0 or more, like 400, 400ms or 0.4s")
    number, unit = match[1], match[2] or ("s" if "." in match[1] else "ms")
    seconds = float(number) / (1000 if unit == "ms" else 1)
    if seconds > _LONGEST_WAIT_SECONDS:
        raise GolError(f"{text!r} is too long; the limit is a day, {_LONGEST_WAIT_SECONDS}s")
    return seconds


def parse_density(text: str) -> float:
    if not re.fullmatch(rf"(?:{_DECIMAL})(?:e-[0-9]+)?", text) or float(text) > 1:
        raise GolError(f"{text!r} is no density; give a number from 0 to 1, like 0.35")
    return float(text)


def parse_seed(text: str) -> int:
    if not re.fullmatch(r"[0-9]{1,99}", text):
        raise GolError(f"{text!r} is no seed; give a whole number, 0 or more, of under 100 digits")
    return int(text)
