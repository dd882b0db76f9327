"""Themes from a user's own colours, typed as CSS names or in hexadecimal."""

import re
import reprlib
from collections.abc import Collection
from difflib import get_close_matches
from math import sqrt

from gol.adapters.rendering.themes import THEMES, Gradient, Theme, distance, mixed, rgb
from gol.domain.errors import GolError

_TABLE = """
aliceblue:f0f8ff antiquewhite:faebd7 aqua:00ffff aquamarine:7fffd4 azure:f0ffff beige:f5f5dc
bisque:ffe4c4 black:000000 blanchedalmond:ffebcd blue:0000ff blueviolet:8a2be2 brown:a52a2a
burlywood:deb887 cadetblue:5f9ea0 chartreuse:7fff00 chocolate:d2691e coral:ff7f50
cornflowerblue:6495ed cornsilk:fff8dc crimson:dc143c cyan:00ffff darkblue:00008b darkcyan:008b8b
darkgoldenrod:b8860b darkgray:a9a9a9 darkgreen:006400 darkgrey:a9a9a9 darkkhaki:bdb76b
darkmagenta:8b008b darkolivegreen:556b2f darkorange:ff8c00 darkorchid:9932cc darkred:8b0000
darksalmon:e9967a darkseagreen:8fbc8f darkslateblue:483d8b darkslategray:2f4f4f darkslategrey:2f4f4f
darkturquoise:00ced1 darkviolet:9400d3 deeppink:ff1493 deepskyblue:00bfff dimgray:696969
dimgrey:696969 dodgerblue:1e90ff firebrick:b22222 floralwhite:fffaf0 forestgreen:228b22
fuchsia:ff00ff gainsboro:dcdcdc ghostwhite:f8f8ff gold:ffd700 goldenrod:daa520 gray:808080
green:008000 greenyellow:adff2f grey:808080 honeydew:f0fff0 hotpink:ff69b4 indianred:cd5c5c
indigo:4b0082 ivory:fffff0 khaki:f0e68c lavender:e6e6fa lavenderblush:fff0f5 lawngreen:7cfc00
lemonchiffon:fffacd lightblue:add8e6 lightcoral:f08080 lightcyan:e0ffff lightgoldenrodyellow:fafad2
lightgray:d3d3d3 lightgreen:90ee90 lightgrey:d3d3d3 lightpink:ffb6c1 lightsalmon:ffa07a
lightseagreen:20b2aa lightskyblue:87cefa lightslategray:778899 lightslategrey:778899
lightsteelblue:b0c4de lightyellow:ffffe0 lime:00ff00 limegreen:32cd32 linen:faf0e6 magenta:ff00ff
maroon:800000 mediumaquamarine:66cdaa mediumblue:0000cd mediumorchid:ba55d3 mediumpurple:9370db
mediumseagreen:3cb371 mediumslateblue:7b68ee mediumspringgreen:00fa9a mediumturquoise:48d1cc
mediumvioletred:c71585 midnightblue:191970 mintcream:f5fffa mistyrose:ffe4e1 moccasin:ffe4b5
navajowhite:ffdead navy:000080 oldlace:fdf5e6 olive:808000 olivedrab:6b8e23 orange:ffa500
orangered:ff4500 orchid:da70d6 palegoldenrod:eee8aa palegreen:98fb98 paleturquoise:afeeee
palevioletred:db7093 papayawhip:ffefd5 peachpuff:ffdab9 peru:cd853f pink:ffc0cb plum:dda0dd
powderblue:b0e0e6 purple:800080 rebeccapurple:663399 red:ff0000 rosybrown:bc8f8f royalblue:4169e1
saddlebrown:8b4513 salmon:fa8072 sandybrown:f4a460 seagreen:2e8b57 seashell:fff5ee sienna:a0522d
silver:c0c0c0 skyblue:87ceeb slateblue:6a5acd slategray:708090 slategrey:708090 snow:fffafa
springgreen:00ff7f steelblue:4682b4 tan:d2b48c teal:008080 thistle:d8bfd8 tomato:ff6347
turquoise:40e0d0 violet:ee82ee wheat:f5deb3 white:ffffff whitesmoke:f5f5f5 yellow:ffff00
yellowgreen:9acd32
"""
COLOUR_NAMES = dict(entry.split(":") for entry in _TABLE.split())


def parse_colour(text: str, themes: Collection[str] = ()) -> str:
    """Return the six hexadecimal digits of a colour such as `orange`, `#33cc66` or `#3c6`.

    The message about a bad colour suggests the nearest name, and lists any `themes` that would do.
    """
    word = text.lower().replace(" ", "")
    if word in COLOUR_NAMES:
        return COLOUR_NAMES[word]
    if re.fullmatch("#?[0-9a-f]{6}", word):
        return word.removeprefix("#")
    if re.fullmatch("#[0-9a-f]{3}", word):
        return "".join(2 * digit for digit in word[1:])
    fix = "give a name like orange, or 3 or 6 hexadecimal digits like '#33cc66'"
    names = [] if word in themes else [*themes, *COLOUR_NAMES]
    if not word.startswith("#") and (nearest := get_close_matches(word, names, n=1)):
        fix = f"did you mean {nearest[0]}?"
    if themes:
        fix += f" (a theme stands alone: {', '.join(map(repr, themes))})"
    raise GolError(f"{reprlib.repr(text)} is no colour; {fix}")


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
    return tuple(bytes(mixed(rgb(colour), rgb(towards), share)).hex() for share in (0.4, 0.75))


def _on_background(theme: Theme, background: str) -> Theme:
    """Return a built-in theme on another background, with a trail that fades into that one."""
    if not (theme.trail and theme.background):
        return theme._replace(background=background)
    first, old = rgb(theme.trail[0]), rgb(theme.background)
    trail = {}
    for frames, colour in theme.trail.items():
        # Each colour keeps its share of the way from the start of the trail to the background.
        left = sqrt(distance(rgb(colour), old) / distance(first, old))
        trail[frames] = bytes(mixed(rgb(background), first, min(1, left))).hex()
    return theme._replace(background=background, trail=trail, coarse_trail=None)
