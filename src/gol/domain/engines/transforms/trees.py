"""New quadtrees from old. Each function visits a repeated square only once."""

from collections.abc import Callable, Sized
from typing import NamedTuple

from gol.domain.engines.quadtree import LEAF_LEVEL, LEAF_SIDE, STRIDE, Node, NodePool, trimmed
from gol.domain.errors import GolError
from gol.domain.grid import digits_of

MAX_SQUARES = 2**20

FlatTree = tuple[int | tuple[int, ...], ...]
"""Each node once, the root last: a leaf's bits, or the places of a branch's quarters."""


class Turn(NamedTuple):
    """A rotation or a reflection of a square."""

    order: tuple[int, int, int, int]
    """Which old quarter each new one is."""
    lines: Callable[[list[str]], list[str]]
    """The same for a picture, a string a row."""


FLIP_X = Turn((1, 0, 3, 2), lambda rows: [row[::-1] for row in rows])
FLIP_Y = Turn((2, 3, 0, 1), lambda rows: rows[::-1])
CLOCKWISE = Turn((2, 0, 3, 1), lambda rows: list(map("".join, zip(*rows[::-1], strict=True))))
HALF_TURN = Turn((3, 2, 1, 0), lambda rows: FLIP_X.lines(rows[::-1]))
ANTICLOCKWISE = Turn((1, 3, 0, 2), lambda rows: CLOCKWISE.lines(HALF_TURN.lines(rows)))


def flattened(root: Node, pool: NodePool) -> FlatTree:
    """Plain data that is equal for equal cells, whichever pool they are in."""
    places: dict[Node, int] = {}
    flat: list[int | tuple[int, ...]] = []

    def place(node: Node) -> int:
        if node not in places:
            is_leaf = node.level == LEAF_LEVEL
            flat.append(node.bits if is_leaf else tuple([place(q) for q in node.quarters]))
            places[node] = len(flat) - 1
        return places[node]

    place(trimmed(pool, root))
    return tuple(flat)


def unflattened(flat: FlatTree, pool: NodePool) -> Node:
    nodes: list[Node] = []
    for node in flat:
        nodes.append(
            pool.leaf(node) if isinstance(node, int) else pool.join(*(nodes[n] for n in node))
        )
    return nodes[-1]


def turned(root: Node, turn: Turn, pool: NodePool) -> Node:
    """About the centre."""
    known: dict[Node, Node] = {}

    def visit(node: Node) -> Node:
        if not node.population:
            return node
        if node not in known:
            check_work(known)
            if node.level == LEAF_LEVEL:
                known[node] = pool.leaf(_turned_leaf(node.bits, turn))
            else:
                known[node] = pool.join(*[visit(node.quarters[n]) for n in turn.order])
        return known[node]

    return visit(root)


def _turned_leaf(bits: int, turn: Turn) -> int:
    digits = digits_of(bits, LEAF_SIDE * STRIDE)
    rows = turn.lines([digits[at : at + LEAF_SIDE] for at in range(0, len(digits), STRIDE)])
    return int("".join(row.ljust(STRIDE, "0") for row in rows)[::-1], 2)


def check_work(known: Sized) -> None:
    if len(known) >= MAX_SQUARES:
        raise GolError("past the limit of 2^20 different squares in moving or combining patterns")
