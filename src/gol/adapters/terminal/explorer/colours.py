"""Colours as escape sequences, exact or from a palette of 256."""

from typing import NamedTuple

from gol.adapters.rendering.shades import EMPTY, shading_for, state_of
from gol.adapters.rendering.themes import Colour, Theme, distance, rgb
from gol.adapters.terminal.ansi import CSI, DIM, REVERSE
from gol.domain.rules.rule import Rule

# A terminal's 256 colours are 16 named ones, then a 6x6x6 cube of colours, and then 24 greys.
_CUBE_START, _CUBE_LEVELS = 16, (0, 95, 135, 175, 215, 255)
_GREY_START, _GREY_LEVELS = 232, range(8, 239, 10)
_BLACK, _GREY, _WHITE = (0, 0, 0), (128, 128, 128), (255, 255, 255)
_NOT_DIM = f"{CSI}22m"


class Palette(NamedTuple):
    """The escape sequences of the classic theme, which suit both light and dark terminals."""

    dots: str
    stamp: str
    """For a stamp that has not been put down yet."""
    cursor: str
    """A background too, so that the cursor shows on an empty glyph and behind an emoji."""


COLOURED = Palette(f"{CSI}38;5;134m", f"{CSI}38;5;172m", f"{CSI}38;5;94;48;5;214m")
MONOCHROME = Palette("", DIM, REVERSE)


class ThemeCodes(NamedTuple):
    """The escape sequences of a theme, in lists that are indexed by shade."""

    foregrounds: list[str]
    backgrounds: list[str]
    """The background of `EMPTY` is the theme's own."""
    alike: bytes
    """A table from all shades of one colour to one shade, so that less is redrawn."""
    is_live: bytes
    """A table from a shade to 1, or to 0 if it is empty or only a trail."""
    faint: str
    """For the border of a board, and the dots that stand for its empty cells."""
    has_background: bool
    has_colour: bool = True


def theme_codes(theme: Theme, rule: Rule, true_colour: bool, scale: int) -> ThemeCodes:
    """Return a theme's escape sequences. Without `true_colour`, use the nearest of 256 colours."""
    if theme.coarse_trail and not true_colour:
        theme = theme._replace(trail=theme.coarse_trail)
    shading = shading_for(rule, theme, scale)
    colours, lowest_live = shading.colours(), shading.lowest_live
    faint = theme.trail_colour(0) or (rgb(theme.background) if theme.background else _GREY)
    known = {colour: _colour_code(colour, true_colour) for colour in set(colours) if colour}
    codes = [known[colour] if colour else None for colour in colours]
    # A live shade must stay a live one.
    first: dict[tuple[str | None, bool], int] = {}
    alike = [first.setdefault((code, n >= lowest_live), n) for n, code in enumerate(codes)]
    return ThemeCodes(
        foregrounds=[f"{CSI}38;{code}m" if code else f"{CSI}39m" for code in codes],
        backgrounds=[f"{CSI}48;{code}m" if code else f"{CSI}49m" for code in codes],
        alike=bytes(alike),
        is_live=bytes(lowest_live).ljust(256, b"\1"),
        faint=foreground(faint, true_colour),
        has_background=colours[EMPTY] is not None,
    )


def monochrome_codes() -> ThemeCodes:
    """Return the escape sequences for states without colour, where all but state 1 are dim."""
    shades = range(256)
    return ThemeCodes(
        foregrounds=[_NOT_DIM if state_of(shade) == 1 else DIM for shade in shades],
        backgrounds=[""] * len(shades),
        alike=bytes(shades),
        is_live=bytes(shade != EMPTY for shade in shades),
        faint=DIM,
        has_background=False,
        has_colour=False,
    )


def foreground(colour: Colour, true_colour: bool) -> str:
    """Return the escape sequence that gives text this colour, or the nearest of 256."""
    return f"{CSI}38;{_colour_code(colour, true_colour)}m"


def background_code(colour: Colour, true_colour: bool) -> str:
    """Return the escape sequences that put this colour behind text, and keep the text legible."""
    text = max(_BLACK, _WHITE, key=lambda each: distance(each, colour))
    return foreground(text, true_colour) + f"{CSI}48;{_colour_code(colour, true_colour)}m"


def _colour_code(colour: Colour, true_colour: bool) -> str:
    return "2;{};{};{}".format(*colour) if true_colour else f"5;{nearest_of_256(colour)}"


def nearest_of_256(colour: Colour) -> int:
    """Return the number of the nearest colour in the terminal's colour cube or among its greys.

    The first sixteen colours are never chosen, because they differ from terminal to terminal.
    """
    cube = [min(_CUBE_LEVELS, key=lambda level: abs(level - part)) for part in colour]
    grey = min(_GREY_LEVELS, key=lambda level: abs(3 * level - sum(colour)))
    if distance(colour, (grey,) * 3) < distance(colour, tuple(cube)):
        return _GREY_START + _GREY_LEVELS.index(grey)
    red, green, blue = map(_CUBE_LEVELS.index, cube)
    return _CUBE_START + 36 * red + 6 * green + blue
