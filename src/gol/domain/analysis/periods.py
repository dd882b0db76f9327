"""Guesses at a pattern's period, from the end of its list of populations.

Counting cells is far cheaper than comparing them, so a period is looked for here first. For each
period in turn, the latest populations are compared with those of one period earlier:

    6 8 6 8 6 8 ...          A beacon gains 0 cells every 2 generations: (2, 0).
    5 5 5 5 5 5 ...          A glider gives (1, 0), although its cells have period 4.
    36 39 43 ... 41 44 48    A Gosper gun gains 5 cells every 30 generations: (30, 5).

As the glider shows, the answer is only a hint. `census.py` and `growth.py` put it to the test.
"""

from collections.abc import Iterator, Sequence
from math import isqrt

_SHORTEST_STRETCH = 24
_REPEATS = 2  # A period must also have held for this many times its own length.


def population_periods(
    populations: Sequence[int], stretch: int = _SHORTEST_STRETCH
) -> Iterator[tuple[int, int]]:
    """Yield each `(period, growth)` that has held for at least the last `stretch` generations.

    There are at most two: the shortest period with no growth, and the shortest with some.
    """
    last = len(populations) - 1
    longest = min(last - stretch, last // (_REPEATS + 1))
    found_level = found_rising = False
    for period in range(1, longest + 1):
        growth = populations[last] - populations[last - period]
        if growth == 0 and not found_level and _holds(populations, period, growth, stretch):
            found_level = True
            yield period, growth
        elif growth > 0 and not found_rising and _holds(populations, period, growth, stretch):
            found_rising = True
            yield period, growth


def next_look(age: int) -> int:
    """Return when to search the populations again, which costs more as their list grows."""
    return age + max(16, age // 32)


def divisors(number: int) -> list[int]:
    """Return the divisors of a number, from the least up."""
    small = [each for each in range(1, isqrt(number) + 1) if number % each == 0]
    return sorted({*small, *(number // each for each in small)})


def _holds(populations: Sequence[int], period: int, growth: int, stretch: int) -> bool:
    """Return whether the latest populations all agree with this period and growth."""
    last = len(populations) - 1
    first = last - max(stretch, _REPEATS * period)
    # A gun's gain may vary within its period, as its ships' population does. So where the list
    # goes back far enough, each gain need only equal the gain of one period earlier.
    may_vary = growth > 0 and first >= 2 * period
    for age in range(last, first - 1, -1):
        earlier = age - period
        expected = populations[earlier] - populations[earlier - period] if may_vary else growth
        if populations[age] - populations[earlier] != expected:
            return False
    return True
