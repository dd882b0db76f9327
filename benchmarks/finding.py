"""The CPU time of searches with known answers, without start-up. Needs the `find` extra."""

import random
import resource
import sys
from collections.abc import Iterable
from statistics import geometric_mean

import gol
from gol.adapters.clock import SleepClock
from gol.adapters.solver import Cadical
from gol.application.finding.find import Finder, find_periodic, find_predecessor
from gol.domain.constraints.questions import Periodic, Predecessor
from gol.domain.geometry import Cell, Rect, spans_of
from gol.domain.rules.life_like import CONWAY

from measure import report

WORD = """
O...OOO.OOO.OOO
O....O..O...O..
O....O..OOO.OOO
O....O..O...O..
OOO.OOO.O...OOO
"""


def before(cells: Iterable[Cell], generations: int = 1, margin: int | None = None) -> Predecessor:
    cells = list(cells)
    xs, ys = zip(*cells, strict=True)
    bounds = Rect(min(xs), min(ys), max(xs) - min(xs) + 1, max(ys) - min(ys) + 1)
    return Predecessor(
        CONWAY, list(spans_of(cells)), bounds, generations=generations, margin=margin
    )


def jobs() -> list[tuple[str, Predecessor | Periodic, str]]:
    """Return each job's name, its question, and its result or least population."""
    rows = enumerate(WORD.split())
    word = [(x, y) for y, row in rows for x, mark in enumerate(row) if mark == "O"]
    dice = random.Random(1)
    soup = [(x, y) for y in range(40) for x in range(40) if dice.random() < 0.5]
    successor = gol.Pattern.from_cells(soup).advance(1).cells()
    down, mirror = (0, 1), "left-right"
    return [
        ("LIFE, 3 back", before(word, 3, margin=3), "found"),
        ("A 40x40 soup's successor, 1 back", before(successor), "found"),
        ("A Garden of Eden", before(gol.load("garden-of-eden").cells()), "orphan"),
        ("Period 3 in 9x9", Periodic(CONWAY, 3, (9, 9)), "found"),
        ("Period 4 in 6x6", Periodic(CONWAY, 4, (6, 6)), "found"),
        ("2c/4 in 6x6", Periodic(CONWAY, 4, (6, 6), (0, 2)), "found"),
        ("The smallest c/3 in 16x5", Periodic(CONWAY, 3, (16, 5), down), "25"),
        ("c/3 in 8x8", Periodic(CONWAY, 3, (8, 8), down), "none"),
        ("c/4 in 11x11, mirrored", Periodic(CONWAY, 4, (11, 11), down, mirror), "none"),
        ("c/4 in 13x24, mirrored", Periodic(CONWAY, 4, (13, 24), down, mirror), "found"),
    ]


def cpu_seconds() -> float:
    """Return the time of this process and of the solvers that have ended."""
    usages = map(resource.getrusage, (resource.RUSAGE_SELF, resource.RUSAGE_CHILDREN))
    return sum(usage.ru_utime + usage.ru_stime for usage in usages)


def seconds_for(question: Predecessor | Periodic, expected: str) -> float:
    finder = Finder(Cadical, SleepClock(), smallest=expected.isdigit())
    start = cpu_seconds()
    if isinstance(question, Periodic):
        finding = find_periodic(question, finder)
    else:
        finding = find_predecessor(question, finder)
    seconds = cpu_seconds() - start
    result = "orphan" if finding.orphan else finding.result
    if expected not in (result, str(len(finding.cells or ()))):
        sys.exit(f"{question} gave {finding}")
    return seconds


def main() -> None:
    start_up = min(seconds_for(Periodic(CONWAY, 1, (2, 2)), "found") for _ in range(3))
    report("Starting a solver, which is left out below", start_up, "s")
    times = []
    for name, question, expected in jobs():
        times.append(max(0.01, seconds_for(question, expected) - start_up))  # Less is noise.
        report(name, times[-1], "s")
    report("Geometric mean", geometric_mean(times), "s")


if __name__ == "__main__":
    main()
