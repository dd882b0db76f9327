"""The population graph, with a bar for each of the latest steps."""

from collections.abc import Sequence

from gol.adapters.rendering.text import BARS, fit_to
from gol.adapters.rendering.themes import Theme, rgb
from gol.adapters.terminal import ansi
from gol.adapters.terminal.explorer.colours import Palette, background_code, foreground
from gol.adapters.terminal.status import format_count

_BARS = " " + BARS  # The character at index n fills n eighths of a row.
_EIGHTHS = 8
_MOST_ROWS = 4


def bar_colour(theme: Theme, palette: Palette, true_colour: bool) -> str:
    """Return the escape sequence for bars in the colour of old cells, on the theme's background."""
    oldest = rgb(theme.live[max(theme.live)])
    colour = palette.dots if theme.is_classic else foreground(oldest, true_colour)
    if theme.background:
        return background_code(rgb(theme.background), true_colour) + colour
    return colour


def render_graph(
    history: Sequence[tuple[int, int]], columns: int, rows: int, colour: str
) -> list[str]:
    """Return a title and rows of bars, which together take at most a third of the `rows`.

    `history` holds pairs of a generation and its population, with the oldest first.
    """
    height = min(_MOST_ROWS, rows // 3 - 1)
    shown = list(history)[-columns:]
    if height < 1:
        return []
    generations, populations = zip(*shown, strict=True)
    low, high = min(populations), max(populations)
    first, last = generations[0], generations[-1]
    title = fit_to(f" Population {_range(low, high)}, gen {_range(first, last)} ", columns)
    bars = [_bar_height(population, low, high, height * _EIGHTHS) for population in populations]
    lines = [_row_of_bars(bars, row).ljust(columns) for row in reversed(range(height))]
    rule = ansi.styled(ansi.DIM, "─" * (columns - len(title)))
    return [ansi.styled(ansi.BOLD, title) + rule, *(ansi.styled(colour, line) for line in lines)]


def _bar_height(population: int, low: int, high: int, tallest: int) -> int:
    """Return the height of a bar, in eighths of a row.

    The scale starts at the lowest population. From zero, a large population would look level.
    """
    if population == 0:
        return 0
    return 1 + (population - low) * (tallest - 1) // max(1, high - low)


def _row_of_bars(bars: list[int], row: int) -> str:
    """Return the part of each bar that lies in this row, counted from the bottom."""
    below = row * _EIGHTHS
    return "".join(_BARS[max(0, min(_EIGHTHS, bar - below))] for bar in bars)


def _range(low: int, high: int) -> str:
    return format_count(low) if low == high else f"{format_count(low)} to {format_count(high)}"
