"""These functions make a theme from what a user gave for its colours and its background."""

from math import sqrt

from gol.adapters.rendering.colour_names import parse_colour
from gol.adapters.rendering.themes import THEMES, Gradient, Theme, distance, mixed, rgb
from gol.domain.errors import GolError

_MOST_COLOURS = 16
_OLD = 24  # A cell has the last of several colours once it has lived for this many frames.
_GREY, _DARK_GREY = "808080", "303030"
_LEAST_CONTRAST = 80**2  # Two colours at a smaller `distance` than this are hard to tell apart.


def make_theme(colours: str, background: str | None = None) -> Theme:
    """Return the theme for a built-in name, or for colours with commas, from newborn to old.

    A `background` replaces the theme's own. A bad colour raises a `GolError` that names it.
    """
    name = colours.lower().replace(" ", "")
    ground = None if background is None else parse_colour(background)
    if name in THEMES:
        return _on_background(THEMES[name], ground) if ground else THEMES[name]
    live = [parse_colour(text.strip(), THEMES) for text in colours.split(",")]
    if len(live) > _MOST_COLOURS:
        raise GolError(f"{len(live)} colours are too many; the limit is {_MOST_COLOURS}")
    return Theme(name, _by_age(live), {}, ground, states=_fading(live[-1], ground))


def themes_with(colours: str, background: str | None) -> dict[str, Theme]:
    """Return the themes that a player goes through: the built-in ones, and then any own one."""
    themes = [make_theme(each, background) for each in (*THEMES, colours)]
    return {theme.name: theme for theme in themes}


def _by_age(colours: list[str]) -> Gradient:
    """Spread colours over a cell's ages. The first ones lie closest, as most cells die young."""
    last = max(1, len(colours) - 1)
    return {
        index + round((_OLD - last) * (index / last) ** 2): colour
        for index, colour in enumerate(colours)
    }


def _fading(colour: str, background: str | None) -> tuple[str, ...]:
    """Return the colours of the further states, which fade from this one but never vanish."""
    # Grey stands in for a background that is not known, since that may be light or dark.
    is_grey = distance(rgb(colour), rgb(_GREY)) < _LEAST_CONTRAST
    towards = background or (_DARK_GREY if is_grey else _GREY)
    return tuple(bytes(mixed(colour, towards, share)).hex() for share in (0.4, 0.75))


def _on_background(theme: Theme, background: str) -> Theme:
    """Return a built-in theme on another background, with a trail that fades into that one."""
    if not (theme.trail and theme.background):
        return theme._replace(background=background)
    first, old = theme.trail[0], rgb(theme.background)
    trail = {}
    for frames, colour in theme.trail.items():
        # Each colour keeps its share of the way from the start of the trail to the background.
        left = sqrt(distance(rgb(colour), old) / distance(rgb(first), old))
        trail[frames] = bytes(mixed(background, first, min(1, left))).hex()
    return theme._replace(background=background, trail=trail, coarse_trail=None)
