"""Parsers of the values that several commands take. Each refusal shows how to type a good value."""

import re
from contextlib import suppress

from gol.application.run_game import MIN_SIDE
from gol.domain.errors import GolError
from gol.domain.generation_count import parse_generations
from gol.domain.limits import MOST_SOUPS, check_area

_LONGEST_WAIT_SECONDS = 24 * 60 * 60
_DECIMAL = r"[0-9]+\.?[0-9]*|\.[0-9]+"


def parse_side(text: str) -> int:
    if not re.fullmatch(r"[0-9]{1,99}", text) or int(text) < MIN_SIDE:
        raise GolError(f"{text!r} is no side length; give a whole number, at least {MIN_SIDE}")
    check_area(int(text), int(text), "board")
    return int(text)


def parse_size(text: str) -> tuple[int, int]:
    """Read a width and a height, like `80x40`."""
    match = re.fullmatch(r"([0-9]{1,99})[x,]([0-9]{1,99})", text.lower())
    size = (int(match[1]), int(match[2])) if match else None
    if size is None or 0 in size:
        raise GolError(f"{text!r} is no size; give a width and a height, like 80x40")
    check_area(*size, "board")
    return size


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


def parse_count(text: str, least: int = 0, most: int = MOST_SOUPS) -> int:
    """Read a whole number within these bounds, like `1000`, `1e6` or `2^20`."""
    with suppress(GolError):
        count = parse_generations(text)
        if least <= count <= most:
            return count
    raise GolError(f"{text!r} is no whole number from {least} to {most:,}")
