"""The clauses of each question. A layer that is returned is that of the pattern sought."""

from collections.abc import Iterable
from itertools import pairwise

from gol.domain.constraints.formula import FALSE, TRUE, Formula
from gol.domain.constraints.questions import (
    LEFT_RIGHT,
    TOP_BOTTOM,
    Periodic,
    Predecessor,
    table_for,
)
from gol.domain.constraints.transitions import Layer, require_step
from gol.domain.geometry import EMPTY_RECT, Cell, Rect


def require_predecessor(formula: Formula, question: Predecessor) -> Layer:
    table, topology = table_for(question.rule), question.topology
    layers = [_unknown(formula, question.reach(time)) for time in range(question.generations)]
    target = dict.fromkeys(question.target, TRUE)
    for time, (now, then) in enumerate(pairwise([*layers, target])):
        if topology.edges == "wrap":
            padded = _cells(question.area.grown(1, 1))
            now = dict(zip(padded, (now[cell] for cell in topology.wrapped(padded)), strict=True))
        require_step(formula, table, now, then, _cells(question.reach(time + 1)))
    return layers[0]


def require_parent_of_bounds(formula: Formula, question: Predecessor) -> None:
    """Require the target's rectangle, whatever lies outside it. An orphan has no such parent."""
    bounds = question.bounds or EMPTY_RECT
    parent, target = _unknown(formula, bounds.grown(1, 1)), dict.fromkeys(question.target, TRUE)
    require_step(formula, table_for(question.rule), parent, target, _cells(bounds))


def require_periodic(formula: Formula, question: Periodic, any_phase: bool) -> Layer:
    """Require a pattern that repeats. With `any_phase`, one phase may stand for all the others."""
    lines = _lines_from_front(question)
    phases: list[Layer] = [{} for _ in range(question.period)]
    for cell in _search_order(question, lines):
        for phase in phases:
            if cell not in phase:
                phase.update(dict.fromkeys([cell, *question.images(cell)], formula.cell()))
    first = phases[0]
    formula.require(list(first.values()))
    for period, move in question.shorter_periods():
        moved, later = _moved(first, move), phases[period]
        pairs = {(moved.get(cell, FALSE), later.get(cell, FALSE)) for cell in moved | later}
        formula.require([formula.differs(*pair) for pair in sorted(pairs)])
    _require_front(formula, question, phases, lines, any_phase)
    table, reach = table_for(question.rule), dict.fromkeys(_cells(question.box.grown(1, 1)))
    for now, then in pairwise([*phases, _moved(first, question.move)]):
        require_step(formula, table, now, then, reach | then)
    return first


def _is_vertical(question: Periodic) -> bool:
    """Return whether the front of the box is a row. With no move, the shorter side is taken."""
    dx, dy = question.move
    if dx or dy:
        return abs(dy) >= abs(dx)
    if question.symmetry in ("left-right", "top-bottom"):
        return question.symmetry == "left-right"
    return question.box.width <= question.box.height


def _lines_from_front(question: Periodic) -> list[list[Cell]]:
    """Return the rows or the columns of the box, from the side that the pattern moves to."""
    xs, ys = map(range, question.size)
    if _is_vertical(question):
        return [[(x, y) for x in xs] for y in (ys if question.move[1] < 0 else reversed(ys))]
    return [[(x, y) for y in ys] for x in (xs if question.move[0] < 0 else reversed(xs))]


def _search_order(question: Periodic, lines: list[list[Cell]]) -> Iterable[Cell]:
    """Order the cells in short lines, so that a wrong guess is soon found out."""
    is_mirrored = question.symmetry in ("left-right", "top-bottom")
    breadth = (len(lines[0]) + 1) // (2 if is_mirrored else 1)
    shortest = zip(*lines, strict=True) if breadth > len(lines) + 1 else lines
    return (cell for line in shortest for cell in line)


def _require_front(
    formula: Formula,
    question: Periodic,
    phases: list[Layer],
    lines: list[list[Cell]],
    any_phase: bool,
) -> None:
    """Rule out answers that are only another one moved, mirrored or in a later phase.

    If the symmetry lets it, an answer can slide until some phase touches the front line. If it does
    not move sideways, it can also start at another phase and still fit: an oscillator at one that
    touches the front, and a ship that moves n lines when it first reaches the nth from the front.
    """
    vertical = _is_vertical(question)
    mirror, mirrored = (LEFT_RIGHT, "left-right") if vertical else (TOP_BOTTOM, "top-bottom")
    sideways, forward = question.move if vertical else question.move[::-1]
    if question.symmetry not in (None, mirrored, "diagonal"):
        return
    depth = 0
    if any_phase and not sideways:
        phases, depth = phases[:1], max(0, abs(forward) - 1)
    front = lines[depth] if depth < len(lines) else []
    if question.symmetry != "diagonal" and not sideways and question.rule_has(mirror):
        front = front[: (len(front) + 1) // 2]
    formula.require([phase[cell] for phase in phases for cell in front])


def _cells(area: Rect) -> list[Cell]:
    return [(x, y) for y in range(area.y, area.bottom) for x in range(area.x, area.right)]


def _unknown(formula: Formula, area: Rect) -> Layer:
    return {cell: formula.cell() for cell in _cells(area)}


def _moved(layer: Layer, move: Cell) -> Layer:
    return {(x + move[0], y + move[1]): literal for (x, y), literal in layer.items()}
