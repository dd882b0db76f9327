"""Parsers of a recording's options."""

import re

from gol.domain.errors import GolError
from gol.domain.geometry import Rect
from gol.domain.limits import check_coordinate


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


def parse_pixels(text: str) -> int:
    if not re.fullmatch(r"[0-9]{1,99}", text) or not int(text):
        raise GolError(f"{text!r} is no number of pixels; give a whole number, at least 1")
    return int(text)
