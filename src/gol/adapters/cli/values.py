"""Option values: each parser takes what was typed, or says how to type it."""

import re
from collections.abc import Callable
from typing import TypeVar

import click

from gol.application.world import MIN_SIDE
from gol.domain.errors import GolError
from gol.domain.geometry import Size
from gol.domain.limits import check_area

T = TypeVar("T")

_LONGEST_WAIT_SECONDS = 24 * 60 * 60
_DECIMAL = r"[0-9]+\.?[0-9]*|\.[0-9]+"


def parsed(parse: Callable[[str], T]) -> Callable[[str], T]:
    """Make a parsing function the type of an option, so that its errors are usage errors."""

    def value(text: str) -> T:
        try:
            return parse(text)
        except GolError as error:
            raise click.BadParameter(str(error)) from error

    return value


def parse_side(text: str) -> int:
    if not re.fullmatch(r"[0-9]{1,99}", text) or int(text) < MIN_SIDE:
        raise GolError(f"{text!r} is no side length; give a whole number, at least {MIN_SIDE}")
    check_area(int(text), int(text), "board")
    return int(text)


def parse_size(text: str) -> Size:
    match = re.fullmatch(r"([0-9]{1,99})[x,]([0-9]{1,99})", text.lower())
    if not match or not all(size := (int(match[1]), int(match[2]))):
        raise GolError(f"{text!r} is no size; give a width and a height, like 80x40")
    check_area(*size, "board")
    return size


def parse_memory(text: str) -> int:
    match = re.fullmatch(r"([0-9]{1,20}(?:\.[0-9]+)?) ?([kmgt]?)(?:i?b)?", text.lower())
    if not match or not float(match[1]):
        raise GolError(f"{text!r} is no amount of memory; give one like 256M or 2G")
    return int(float(match[1]) * 1024 ** " kmgt".index(match[2] or " "))


def parse_wait(text: str) -> float:
    """In seconds. A bare whole number is milliseconds, and a bare decimal is seconds."""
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
