"""Options that take a value. Each parser reads what was typed, or says how to type it."""

import re
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress

import click

from gol.application.universes import MIN_SIDE
from gol.domain.errors import GolError
from gol.domain.generations import parse_generations
from gol.domain.geometry import Rect, Size
from gol.domain.limits import MOST_SOUPS, check_area, check_coordinate

Callback = Callable[..., None]

THEME_NAMES = ("classic", "age", "trails", "ember", "aurora", "ink")
"""In the order of `support.themes`, which plain `gol` does not import."""

_LONGEST_WAIT_SECONDS = 24 * 60 * 60
_DECIMAL = r"[0-9]+\.?[0-9]*|\.[0-9]+"


def option(
    usage: str,
    kind: Callable[[str], object] | Sequence[str],
    text: str,
    default: str | None = None,
    completions: Iterable[str] = (),
) -> Callable[[Callback], Callback]:
    """A Click option. `usage` is like `-s --side-length N`, and `kind` a parser or the choices."""

    def parse(typed: str) -> object:
        try:
            return kind(typed) if callable(kind) else typed
        except GolError as error:
            raise click.BadParameter(str(error)) from error

    def complete(_ctx: click.Context, _param: click.Parameter, typed: str) -> list[str]:
        return [name for name in completions if name.startswith(typed)]

    *flags, metavar = usage.split()
    return click.option(
        *flags,
        type=parse if callable(kind) else click.Choice(kind),
        metavar=metavar,
        default=default,
        show_default=True,
        help=text,
        shell_complete=complete if completions else None,
    )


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


def parse_view(text: str) -> Rect:
    place, size = r"(-?[0-9]{1,99})", r"([0-9]{1,99})"
    match = re.fullmatch(f"{place},{place},{size}x{size}", text.lower())
    if not match or not all((view := Rect(*map(int, match.groups()))).size):
        raise GolError(f"{text!r} is no view; give its top left and its size, like -20,-10,40x20")
    for edge in (view.x, view.y, view.right, view.bottom):
        check_coordinate(edge)
    return view


def parse_pixels(text: str) -> int:
    if not re.fullmatch(r"[0-9]{1,99}", text) or not int(text):
        raise GolError(f"{text!r} is no number of pixels; give a whole number, at least 1")
    return int(text)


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


def parse_count(text: str, least: int = 0, most: int = MOST_SOUPS) -> int:
    """Like 1000, 1e6 or 2^20."""
    with suppress(GolError):
        if least <= (count := parse_generations(text)) <= most:
            return count
    raise GolError(f"{text!r} is no whole number from {least} to {most:,}")
