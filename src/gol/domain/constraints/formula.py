"""Variables, clauses, and sums of variables.

A literal is a variable's number, or its negative for "not". A clause holds when any of its literals
does. A sum is unary: its literals mean "at least 1", "at least 2" and so on, up to some cap.
"""

from collections.abc import Callable, Sequence
from functools import cache
from hashlib import sha256
from itertools import zip_longest
from operator import itemgetter

Clause = Sequence[int]
Sum = tuple[int, ...]
Template = list[Callable[[Sequence[int]], Clause]]
"""Clauses over the places of a list of literals, ready to be filled in."""

TRUE, FALSE = 1, -1
_LONGEST_DIRECT_SUM = 32  # A direct sum takes a clause for each pair of literals.


def template(clauses: Sequence[Clause]) -> Template:
    """Prepare clauses in which 1 stands for the first literal given, and -1 for its negation."""
    # Place 0 holds FALSE, which pads a clause of one literal: itemgetter needs two for a tuple.
    return [
        itemgetter(*clause) if len(clause) > 1 else itemgetter(0, *clause) for clause in clauses
    ]


class Formula:
    """A maker of clauses, which hands them to `emit` a few at a time and keeps none."""

    def __init__(self, emit: Callable[[list[Clause]], None], seed: int | None = None) -> None:
        self._emit = emit
        self._seed = seed
        self._last_variable = TRUE
        self._sums: dict[tuple[Sum, Sum, int], Sum] = {}
        self.require([TRUE])

    def variables(self, count: int) -> Sum:
        first = self._last_variable + 1
        self._last_variable += count
        return tuple(range(first, first + count))

    def cell(self) -> int:
        """Return a new literal for "alive". Its sign decides which state a solver tries first."""
        (variable,) = self.variables(1)
        if self._seed is None:
            return variable
        return (
            variable if sha256(f"{self._seed} {variable}".encode()).digest()[0] & 1 else -variable
        )

    def require(self, *clauses: Clause) -> None:
        self._emit([clause or [FALSE] for clause in clauses])

    def fill(self, clauses: Template, literals: Sequence[int]) -> None:
        places = [FALSE, *literals, *[-literal for literal in reversed(literals)]]
        self._emit([clause(places) for clause in clauses])

    def differs(self, a: int, b: int) -> int:
        """Return a literal that can hold only where one of these two does and the other not."""
        (different,) = self.variables(1)
        self.require([-different, a, b], [-different, -a, -b])
        return different

    def add(self, a: Sum, b: Sum, cap: int) -> Sum:
        """Return the sum of two sums. The same two are only ever added once."""
        if not a or not b:
            return a or b
        key = (a, b, cap) if a < b else (b, a, cap)
        if key not in self._sums:
            total = self._sums[key] = self.variables(min(cap, len(a) + len(b)))
            self.fill(_addition(len(a), len(b), len(total), exact=True), a + b + total)
        return self._sums[key]

    def count(self, literals: Sequence[int], cap: int) -> Sum:
        """Return a sum that is no less than the number of literals that hold, to put a limit on."""
        if len(literals) <= 1:
            return tuple(literals)
        half = len(literals) // 2
        return self._merge(self.count(literals[:half], cap), self.count(literals[half:], cap), cap)

    def _merge(self, a: Sum, b: Sum, cap: int) -> Sum:
        if not a or not b:
            return (a or b)[:cap]
        if len(a) + len(b) <= _LONGEST_DIRECT_SUM:
            total = self.variables(min(cap, len(a) + len(b)))
            self.fill(_addition(len(a), len(b), len(total), exact=False), a + b + total)
            return total
        # Batcher's odd-even merge.
        first, *evens = self._merge(a[::2], b[::2], cap // 2 + 1)
        odds = self._merge(a[1::2], b[1::2], cap // 2)
        merged = [first]
        for even, odd in zip_longest(evens, odds):
            merged += self._merge((even,), (odd,), 2) if even and odd else [even or odd]
        return tuple(merged[:cap])


@cache
def _addition(a: int, b: int, total: int, exact: bool) -> Template:
    """Return the clauses that tie two sums of these lengths to their total, or its lower bound."""
    clauses = []
    for i in range(a + 1):
        for j in range(b + 1):
            if 0 < i + j <= total:
                at_least = [-i] * (i > 0) + [-(a + j)] * (j > 0)
                clauses.append([*at_least, a + b + i + j])
            if exact and i + j < total:
                at_most = [i + 1] * (i < a) + [a + j + 1] * (j < b)
                clauses.append([*at_most, -(a + b + i + j + 1)])
    return template(clauses)
