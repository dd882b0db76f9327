"""Noticing, from the states that a timeline keeps anyway, that a game has begun to repeat."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from gol.domain.universe import Progress, Universe

_LARGEST_FACTOR = 10_000


class Cycle(NamedTuple):
    since: int
    """A generation known to be in the cycle. Earlier ones may be too."""
    period: int


def find_cycle(now: Universe, earlier: Sequence[Universe], progress: Progress) -> Cycle | None:
    for state in reversed(earlier):
        if state.population == now.population and state.has_cells_of(now):
            return Cycle(
                state.generation, _least_period(state, now.generation - state.generation, progress)
            )
    return None


def _least_period(state: Universe, multiple: int, progress: Progress) -> int:
    for factor in _factors(multiple):
        if state.advance(multiple // factor, progress).has_cells_of(state):
            multiple //= factor
    return multiple


def _factors(number: int) -> Iterator[int]:
    for factor in range(2, min(number, _LARGEST_FACTOR)):
        while number % factor == 0:
            number //= factor
            yield factor
    if number > 1:
        yield number
