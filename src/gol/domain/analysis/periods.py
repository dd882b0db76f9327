"""Periods in a sequence of populations."""

from collections.abc import Iterator, Sequence

_SHORTEST_STRETCH = 24
_REPEATS = 2


def population_periods(
    populations: Sequence[int], stretch: int = _SHORTEST_STRETCH
) -> Iterator[tuple[int, int]]:
    """The shortest `(period, growth)` that the populations end on: one level, and one rising."""
    last, seen = len(populations) - 1, set()

    def gain(at: int, period: int) -> int:
        return populations[at] - populations[at - period]

    for period in range(1, min(last - stretch, last // (_REPEATS + 1)) + 1):
        growth = populations[last] - populations[last - period]
        if growth < 0 or bool(growth) in seen:
            continue
        latest = range(last, last - max(stretch, _REPEATS * period) - 1, -1)
        # A gun's gain may vary within its period, as its ships' population does.
        may_vary = growth and latest[-1] >= 2 * period
        if all(
            gain(at, period) == (gain(at - period, period) if may_vary else growth) for at in latest
        ):
            seen.add(bool(growth))
            yield period, growth
