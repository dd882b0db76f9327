"""This module turns a theme's colours into escape sequences, exact or from a palette of 256."""

from typing import NamedTuple

from gol.adapters.rendering.shades import EMPTY, OLDEST, SHADES
from gol.adapters.rendering.themes import Colour, Theme, rgb
from gol.adapters.terminal.ansi import CSI

# A terminal's 256 colours are 16 named ones, then a 6x6x6 cube of colours, and then 24 greys.
_CUBE_START, _CUBE_LEVELS = 16, (0, 95, 135, 175, 215, 255)
_GREY_START, _GREY_LEVELS = 232, range(8, 239, 10)


class ThemeCodes(NamedTuple):
    """These are the escape sequences of a theme, in lists that are indexed by shade."""

    foregrounds: list[str]
    backgrounds: list[str]
    """The background of `EMPTY` is the theme's own."""
    alike: bytes
    """This table maps all shades of one colour to one shade, so that less is redrawn."""


def theme_codes(theme: Theme, true_colour: bool) -> ThemeCodes:
    """Return a theme's escape sequences. Without `true_colour`, they use the nearest of 256."""

    def code(colour: Colour) -> str:
        return "2;{};{};{}".format(*colour) if true_colour else f"5;{nearest_of_256(colour)}"

    if theme.coarse_trail and not true_colour:
        theme = theme._replace(trail=theme.coarse_trail)
    blank = code(rgb(theme.background)) if theme.background else None
    codes = [code(colour) if colour else blank for colour in theme.colours()]
    alike = []
    for shade in SHADES:
        lowest = OLDEST if shade >= OLDEST else EMPTY  # A live shade must stay a live one.
        alike.append(codes.index(codes[shade], lowest))
    return ThemeCodes(
        foregrounds=[f"{CSI}38;{code}m" if code else f"{CSI}39m" for code in codes],
        backgrounds=[f"{CSI}48;{code}m" if code else f"{CSI}49m" for code in codes],
        alike=bytes(alike).ljust(256, b"\0"),
    )


def nearest_of_256(colour: Colour) -> int:
    """Return the number of the nearest colour in the terminal's colour cube or among its greys.

    The first sixteen colours are never chosen, because they differ from terminal to terminal.
    """
    cube = [min(_CUBE_LEVELS, key=lambda level: abs(level - part)) for part in colour]
    grey = min(_GREY_LEVELS, key=lambda level: abs(3 * level - sum(colour)))
    if _distance(colour, (grey,) * 3) < _distance(colour, tuple(cube)):
        return _GREY_START + _GREY_LEVELS.index(grey)
    red, green, blue = map(_CUBE_LEVELS.index, cube)
    return _CUBE_START + 36 * red + 6 * green + blue


def _distance(one: Colour, other: Colour) -> int:
    return sum((a - b) ** 2 for a, b in zip(one, other, strict=True))
