"""The searches: put a question to a solver, check what it answers, and stop when told to."""

from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, suppress
from typing import Literal

from attrs import frozen

from gol.application.finding.ports import NewSolver, Solver
from gol.application.ports import Clock
from gol.domain.analysis.shapes import Cells
from gol.domain.constraints.clauses import (
    require_parent_of_bounds,
    require_periodic,
    require_predecessor,
)
from gol.domain.constraints.formula import Clause, Formula
from gol.domain.constraints.questions import Periodic, Predecessor
from gol.domain.constraints.transitions import Layer
from gol.domain.errors import GolError

_SECONDS_BETWEEN_REPORTS = 0.02


@frozen
class Finder:
    """A kind of solver, and how to use it."""

    new_solver: NewSolver
    clock: Clock
    smallest: bool = False
    time_limit: float | None = None
    seed: int | None = None
    progress: Callable[[Cells | None], None] = lambda _best: None
    """Given the smallest answer so far, many times a second. It may raise to stop the work."""


@frozen
class Finding:
    result: Literal["found", "none", "unknown"]
    cells: Cells | None = None
    out_of_time: bool = False
    """Whether work was left: a smaller answer may exist, or a "none" may also be an orphan."""
    orphan: bool = False
    """Whether no pattern of any size has the target's rectangle a generation later."""


def find_predecessor(question: Predecessor, finder: Finder) -> Finding:
    question.check()
    run = _Run(finder)
    finding = run.find(lambda formula: require_predecessor(formula, question), question.is_answer)
    if finding.result != "none":
        return finding
    with suppress(_OutOfTimeError), run.start(in_order=False) as (solver, formula):
        require_parent_of_bounds(formula, question)
        return Finding("none", orphan=not run.solve(solver))
    return Finding("none", out_of_time=True)


def find_periodic(question: Periodic, finder: Finder) -> Finding:
    question.check()
    # Phases differ in population, so the smallest answer has to be looked for in all of them.
    return _Run(finder).find(
        lambda formula: require_periodic(formula, question, any_phase=not finder.smallest),
        question.is_answer,
        in_order=True,
    )


class _OutOfTimeError(Exception):
    pass


class _Run:
    """One search under way, with its time and its best answer."""

    def __init__(self, finder: Finder) -> None:
        self._finder = finder
        self._started = finder.clock.now()
        self._next_report = 0.0
        self._best: Cells | None = None

    def find(
        self,
        require: Callable[[Formula], Layer],
        is_answer: Callable[[Cells], bool],
        in_order: bool = False,
    ) -> Finding:
        try:
            with self.start(in_order) as (solver, formula):
                self._improve(solver, formula, require(formula), is_answer)
        except _OutOfTimeError:
            result: Literal["unknown", "found"] = "unknown" if self._best is None else "found"
            return Finding(result, self._best, out_of_time=True)
        return Finding("none" if self._best is None else "found", self._best)

    def _improve(
        self, solver: Solver, formula: Formula, layer: Layer, is_answer: Callable[[Cells], bool]
    ) -> None:
        """Keep the first answer or, for the smallest, each with fewer cells than the last."""
        population = None
        while self.solve(solver):
            model = solver.model()
            cells = frozenset(cell for cell, alive in layer.items() if alive in model)
            if not is_answer(cells):
                raise GolError("the solver's answer failed its check, which is a fault in gol")
            self._best = cells
            if not (self._finder.smallest and cells):
                return
            self._next_report = 0
            population = population or formula.count(list(layer.values()), cap=len(cells))
            formula.require([-population[len(cells) - 1]])

    @contextmanager
    def start(self, in_order: bool) -> Iterator[tuple[Solver, Formula]]:
        def emit(clauses: list[Clause]) -> None:
            solver.add(clauses)
            self._keep_time()

        with closing(self._finder.new_solver(in_order)) as solver:
            yield solver, Formula(emit, self._finder.seed)

    def solve(self, solver: Solver) -> bool:
        while (answer := solver.solve()) is None:
            self._keep_time()
        return answer

    def _keep_time(self) -> None:
        finder = self._finder
        seconds = finder.clock.now() - self._started
        if seconds >= self._next_report:
            self._next_report = seconds + _SECONDS_BETWEEN_REPORTS
            finder.progress(self._best)
        if finder.time_limit is not None and seconds >= finder.time_limit:
            raise _OutOfTimeError
