"""The port to a SAT solver."""

from collections.abc import Callable, Iterable
from typing import Protocol

from gol.domain.constraints.formula import Clause


class Solver(Protocol):
    """A search for values that satisfy clauses. The same calls always give the same answers."""

    def add(self, clauses: Iterable[Clause]) -> None:
        """Take more clauses, before or after an answer."""

    def solve(self) -> bool | None:
        """Work for a moment, and return whether the clauses can all hold, or None if unsure yet."""

    def model(self) -> set[int]:
        """Return the literals that hold in the answer that was just found."""

    def close(self) -> None:
        """Stop working, and give back the memory."""


NewSolver = Callable[[bool], Solver]
"""A maker of solvers. The argument says that variables are best decided in their numbers' order."""
