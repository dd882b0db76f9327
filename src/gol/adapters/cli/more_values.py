"""Parsers of sizes, areas and counts, which the simple game's options do not need."""

import re
from contextlib import suppress

from gol.domain.errors import GolError
from gol.domain.generation_count import parse_generations
from gol.domain.geometry import Cell, Rect, Size
from gol.domain.limits import MOST_SOUPS, check_area, check_coordinate

_BYTES_IN = {"": 1, "k": 2**10, "m": 2**20, "g": 2**30, "t": 2**40}


def parse_size(text: str) -> Size:
    """Read a width and a height, like `80x40`."""
    match = re.fullmatch(r"([0-9]{1,99})[x,]([0-9]{1,99})", text.lower())
    size = (int(match[1]), int(match[2])) if match else None
    if size is None or 0 in size:
        raise GolError(f"{text!r} is no size; give a width and a height, like 80x40")
    check_area(*size, "board")
    return size


def parse_view(text: str) -> Rect:
    """Read a rectangle as its top left and its size, like `-20,-10,40x20`."""
    place, size = r"(-?[0-9]{1,99})", r"([0-9]{1,99})"
    match = re.fullmatch(f"{place},{place},{size}x{size}", text.lower())
    view = Rect(*map(int, match.groups())) if match else None
    if view is None or 0 in view.size:
        raise GolError(f"{text!r} is no view; give its top left and its size, like -20,-10,40x20")
    for edge in (view.x, view.y, view.right, view.bottom):
        check_coordinate(edge)
    return view


def parse_move(text: str) -> Cell:
    match = re.fullmatch(r"([-+]?[0-9]{1,99}), ?([-+]?[0-9]{1,99})", text)
    if not match:
        raise GolError(f"{text!r} is no move; give the cells to the right and down, like 0,2")
    return int(match[1]), int(match[2])


def parse_seconds(text: str) -> float:
    match = re.fullmatch(r"([0-9]*\.?[0-9]+) ?s?", text)
    if not match or not float(match[1]):
        raise GolError(f"{text!r} is no time limit; give seconds above 0, like 60 or 0.5")
    return float(match[1])


def parse_pixels(text: str) -> int:
    if not re.fullmatch(r"[0-9]{1,99}", text) or not int(text):
        raise GolError(f"{text!r} is no number of pixels; give a whole number, at least 1")
    return int(text)


def parse_memory(text: str) -> int:
    """Read an amount of memory like `256M` or `2G`, in bytes."""
    match = re.fullmatch(r"([0-9]{1,20}(?:\.[0-9]+)?) ?([kmgt]?)(?:i?b)?", text.lower())
    if not match or not float(match[1]):
        raise GolError(f"{text!r} is no amount of memory; give one like 256M or 2G")
    number, unit = match.groups()
    return int(float(number) * _BYTES_IN[unit])


def parse_count(text: str, least: int = 0, most: int = MOST_SOUPS) -> int:
    """Read a whole number within these bounds, like `1000`, `1e6` or `2^20`."""
    with suppress(GolError):
        count = parse_generations(text)
        if least <= count <= most:
            return count
    raise GolError(f"{text!r} is no whole number from {least} to {most:,}")
