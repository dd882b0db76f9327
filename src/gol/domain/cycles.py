"""Brent's cycle detection, which notices that a run repeats while keeping one earlier state.

Each new state is compared with the kept one. States 0, 1, 2, 4, 8 and so on are kept in turn, each
for twice as long as the one before. Sooner or later the kept state lies on the cycle and is kept
for a whole period, and then it is seen again:

    number   0  1  2  3  4  5  6  7
    state    a  b  c  d  e  f  d  e
    kept     a  b  c  c  e  e  e        State 7 repeats state 4, so the period is 3.

The repetition that is found need not be the first (here 6 repeats 3), but it comes at most three
times as late.
"""

from collections.abc import Callable
from typing import Generic, TypeVar

State = TypeVar("State")


class CycleFinder(Generic[State]):
    """A detector that is shown the states of one run in order, and says when one comes back.

    `is_repeat(earlier, later)` decides whether two states count as the same.
    """

    def __init__(self, is_repeat: Callable[[State, State], bool]) -> None:
        self._is_repeat = is_repeat
        self._kept: State | None = None
        self._seen = 0
        self._next_to_keep = 0

    def repeated_by(self, state: State) -> State | None:
        """Take the next state, and return the earlier one that it repeats, or None if not found."""
        if self._kept is not None and self._is_repeat(self._kept, state):
            return self._kept
        if self._seen == self._next_to_keep:
            self._kept = state
            self._next_to_keep = max(1, 2 * self._seen)
        self._seen += 1
        return None
