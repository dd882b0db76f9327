"""The `Solver` port, filled by CaDiCaL from python-sat."""

from collections.abc import Iterable

# python-sat has no type hints, and is an extra that may be missing.
import pysolvers  # type: ignore[import-not-found, import-untyped, unused-ignore]
from pysat.solvers import Cadical195  # type: ignore[import-not-found, import-untyped, unused-ignore]

from gol.domain.constraints.formula import Clause

# The quick guesses of `lucky` would be made again in every slice.
_ALWAYS = {"lucky": 0}
# Keep the variables in their order, and try false first.
_IN_ORDER = {"bump": 0, "reverse": 1, "score": 0, "stabilize": 0, "inprocessing": 0, "phase": 0}
# Stable mode is the quick one at predecessors, and a slice is too short to switch to it.
_ANY_ORDER = {"stabilizeonly": 1}
_MOST_CONFLICTS = 1000
_CONFLICTS_TIMES_CLAUSES = 10**8  # A conflict takes longer in a larger formula.


class Cadical:
    """CaDiCaL, run in slices because nothing can interrupt it.

    A slice is measured in conflicts and not in time, so that the answer is always the same.
    """

    def __init__(self, in_order: bool) -> None:
        self._solver = Cadical195()
        self._solver.configure(_ALWAYS | (_IN_ORDER if in_order else _ANY_ORDER))
        self._clauses = 1

    def add(self, clauses: Iterable[Clause]) -> None:
        add, handle = pysolvers.cadical195_add_cl, self._solver.cadical
        for clause in clauses:
            add(handle, clause)
            self._clauses += 1

    def solve(self) -> bool | None:
        self._solver.conf_budget(min(_MOST_CONFLICTS, _CONFLICTS_TIMES_CLAUSES // self._clauses))
        # `solve_limited` would take over Ctrl-C, and leave it blocked. The 0 leaves it to Python.
        status = pysolvers.cadical195_solve_lim(self._solver.cadical, [], 0)
        return bool(status > 0) if status else None

    def model(self) -> set[int]:
        return set(pysolvers.cadical195_model(self._solver.cadical))
