"""The population graph: a bar for each of the latest steps."""

from collections.abc import Sequence

from gol.adapters.rendering.text import fit_to
from gol.adapters.terminal import ansi
from gol.adapters.terminal.status import format_count

_BARS = " ▁▂▃▄▅▆▇█"
_EIGHTHS = len(_BARS) - 1
_MOST_ROWS = 4


def render_graph(
    history: Sequence[tuple[int, int]], columns: int, rows: int, colour: str
) -> list[str]:
    """A title and bars, in a third of the rows at most. `history` is (generation, population)."""
    height, shown = min(_MOST_ROWS, rows // 3 - 1), list(history)[-columns:]
    if height < 1:
        return []
    generations, populations = zip(*shown, strict=True)
    low, high = min(populations), max(populations)
    title = fit_to(f" Population {_span(low, high)}, ", columns)
    title = fit_to(f"{title}gen {_span(generations[0], generations[-1])} ", columns)
    # From the lowest, not from zero, or a large population would look level.
    bars = [
        1 + (n - low) * (height * _EIGHTHS - 1) // (high - low or 1) if n else 0
        for n in populations
    ]
    lines = (
        "".join(_BARS[max(0, min(_EIGHTHS, bar - row * _EIGHTHS))] for bar in bars)
        for row in reversed(range(height))
    )
    rule = ansi.styled(ansi.DIM, "─" * (columns - len(title)))
    return [ansi.styled(ansi.BOLD, title) + rule, *(ansi.styled(colour, line) for line in lines)]


def _span(low: int, high: int) -> str:
    return format_count(low) if low == high else f"{format_count(low)} to {format_count(high)}"
