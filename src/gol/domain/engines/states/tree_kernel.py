"""The kernel of any rule that has a decision tree. `tree.c` is its counterpart in C.

Many cells go down the tree together, one question at a time. The rows lie end to end, so a slice
of them is every cell's answer to one question:

    the cells    0 1 2 0      If each level of the tree is narrow, a cell's node and its answer fit
    their nodes  4 0 8 4      in one byte. One sum of large integers and one `bytes.translate` then
    the sum      4 1 10 4     take all the cells down a level.

Under a wider tree each cell is looked up by itself, and so rows that cannot change are skipped.
"""

from collections.abc import Callable, Sequence
from functools import partial
from itertools import repeat
from operator import getitem
from typing import Any, NamedTuple

from gol.domain.engines.states.kernel import Kernel
from gol.domain.geometry import Cell, Rect
from gol.domain.rules.decision_tree import DecisionTree
from gol.domain.state_grid import StateGrid

Level = list[tuple[int, ...]]
"""The nodes of one question. A branch is a place in the next level, or else a state."""

_Node = Any  # A tuple of nodes, as deep as the tree, or at the bottom a state.


class _Question(NamedTuple):
    """The tables with which `bytes.translate` takes cells down one level."""

    offset: Cell
    answers: bytes
    """A number for each state. States that the level treats alike share one."""
    branches: bytes
    """The next node, for each sum of a node and an answer."""


def tree_kernel(tree: DecisionTree) -> Kernel:
    levels = levels_of(tree)
    if questions := _questions_in_bytes(tree.order, levels):
        return Kernel(partial(_step_all_cells, questions), cells_per_batch=2**20)
    next_row = partial(_next_row, _nested(levels), tree.order)
    return Kernel(partial(_step_changing_rows, next_row), cells_per_batch=2**18)


def levels_of(tree: DecisionTree) -> list[Level]:
    """Return the levels of a tree, from the root down."""
    levels, nodes = [], [tree.nodes[-1]]
    for _ in tree.order[1:]:
        places = {index: place for place, index in enumerate(sorted(set().union(*nodes)))}
        levels.append([tuple(map(places.__getitem__, node)) for node in nodes])
        nodes = [tree.nodes[index] for index in places]
    return [*levels, nodes]


def _questions_in_bytes(order: Sequence[Cell], levels: list[Level]) -> list[_Question] | None:
    """Return the tables of each level, or None if some level is too wide for a byte."""
    questions = []
    scale = 1  # A node is stored as its place times the number of answers that its level has.
    for offset, level in zip(reversed(order), reversed(levels), strict=True):
        columns = list(zip(*level, strict=True))
        different = list(dict.fromkeys(columns))
        if len(level) * len(different) > 256:
            return None
        answers = bytes(map(different.index, columns))
        branches = bytes(branch * scale for node in zip(*different, strict=True) for branch in node)
        questions.append(_Question(offset, answers.ljust(256, b"\0"), branches.ljust(256, b"\0")))
        scale = len(different)
    return questions[::-1]


def _step_all_cells(questions: list[_Question], grid: StateGrid, generations: int) -> StateGrid:
    stride = grid.width + 1  # A dead column keeps each row apart from the next.
    cells = grid.cropped(Rect(0, 0, stride, grid.height)).data
    margin, count = bytes(stride + 1), len(cells)
    for _ in range(generations):
        padded = b"".join([margin, cells, margin])
        nodes = bytearray(count)
        for (dx, dy), answers, branches in questions:
            start = len(margin) + dy * stride + dx
            answered = int.from_bytes(padded[start : start + count].translate(answers))
            total = int.from_bytes(nodes) + answered
            nodes = bytearray(total.to_bytes(count).translate(branches))
        nodes[grid.width :: stride] = bytes(grid.height)
        if nodes == cells:
            break
        cells = bytes(nodes)
    return StateGrid(stride, grid.height, cells).cropped(Rect(0, 0, grid.width, grid.height))


def _nested(levels: list[Level]) -> _Node:
    """Return the root of the tree, with each branch replaced by the node that it leads to."""
    nodes: list[_Node] = levels[-1]
    for level in reversed(levels[:-1]):
        nodes = [tuple(map(nodes.__getitem__, node)) for node in level]
    return nodes[0]


def _step_changing_rows(
    next_row: Callable[[tuple[bytes, ...]], bytes], grid: StateGrid, generations: int
) -> StateGrid:
    rows, blank = grid.rows(), bytes(grid.width)
    known: dict[tuple[bytes, ...], bytes] = {(blank, blank, blank): blank}
    for _ in range(generations):
        triples = list(zip([blank, *rows], rows, [*rows[1:], blank], strict=False))
        known = {triple: known.get(triple) or next_row(triple) for triple in set(triples)}
        rows = [known[triple] for triple in triples]
    return StateGrid(grid.width, grid.height, b"".join(rows))


def _next_row(root: _Node, order: Sequence[Cell], rows: tuple[bytes, ...]) -> bytes:
    """Return what the middle one of three rows becomes. Their empty ends are passed over."""
    width = len(rows[1])
    left = max(0, width - max(len(row.lstrip(b"\0")) for row in rows) - 1)
    right = min(width, max(len(row.rstrip(b"\0")) for row in rows) + 1)
    padded = [b"\0" + row + b"\0" for row in rows]
    nodes: _Node = repeat(root)
    for dx, dy in order:
        nodes = map(getitem, nodes, padded[1 + dy][1 + left + dx : 1 + right + dx])
    return (bytes(left) + bytes(nodes)).ljust(width, b"\0")
