"""The options of colour that `gol play` and `gol record` share."""

from gol.adapters.cli.options import option
from gol.adapters.rendering.own_themes import COLOUR_NAMES, make_theme, parse_colour
from gol.adapters.rendering.themes import THEMES

_THEME_HELP = (
    f"{', '.join(THEMES)}; or your own, from newborn to old: orange, '#33cc66', gold,red.  "
    "[default: classic]"
)

THEME = option(
    "--theme COLOURS",
    lambda text: make_theme(text).name,
    _THEME_HELP,
    completions=[*THEMES, *COLOUR_NAMES],
)
BACKGROUND = option(
    "--background COLOUR",
    lambda text: f"#{parse_colour(text)}",
    "The colour behind the cells, in any theme.",
    completions=COLOUR_NAMES,
)
