"""New quadtrees from old. Each function visits a repeated square only once."""

from collections.abc import Callable, Sized
from typing import NamedTuple

from gol.domain.engines.quadtree import (
    LEAF_LEVEL,
    LEAF_MASK,
    LEAF_SIDE,
    STRIDE,
    Node,
    NodePool,
    padded,
    square,
    trimmed,
)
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
            _check_work(known)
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


def shifted(root: Node, dx: int, dy: int, pool: NodePool) -> Node:
    """The result is cut, off centre, from a square twice its size with the root in the middle."""
    level = max(root.level, max(abs(dx), abs(dy)).bit_length() + 1) + 1
    left, top = (1 << level - 1) - dx, (1 << level - 1) - dy
    known: dict[tuple[Node, ...], Node] = {}

    def cut(*block: Node) -> Node:
        """From two by two squares, one of their size at (left, top) modulo that size."""
        nw, ne, sw, se = block
        if not (nw.population or ne.population or sw.population or se.population):
            return nw
        if block not in known:
            _check_work(known)
            if nw.level == LEAF_LEVEL:
                cells = square(nw.bits, ne.bits, sw.bits, se.bits, LEAF_SIDE)
                offset = top % LEAF_SIDE * STRIDE + left % LEAF_SIDE
                known[block] = pool.leaf(cells >> offset & LEAF_MASK)
            else:
                parts = _four_by_four(nw, ne, sw, se)
                first = (top >> nw.level - 1 & 1) * 4 + (left >> nw.level - 1 & 1)
                corners = (first, first + 1, first + 4, first + 5)
                quarters = [cut(*parts[n : n + 2], *parts[n + 4 : n + 6]) for n in corners]
                known[block] = pool.join(*quarters)
        return known[block]

    return trimmed(pool, cut(*padded(pool, root, level + 1).quarters))


def _four_by_four(nw: Node, ne: Node, sw: Node, se: Node) -> tuple[Node, ...]:
    """Their quarters, in reading order."""
    a, b, c, d = nw.quarters, ne.quarters, sw.quarters, se.quarters
    return a[:2] + b[:2] + a[2:] + b[2:] + c[:2] + d[:2] + c[2:] + d[2:]


def combined(root: Node, other: Node, alive: bool, pool: NodePool) -> Node:
    """`root`, with the cells of `other` brought to life or killed. Both are of this pool."""
    known: dict[tuple[Node, Node], Node] = {}

    def visit(mine: Node, theirs: Node) -> Node:
        if not (mine.population and theirs.population):
            return theirs if alive and theirs.population else mine
        if (mine, theirs) not in known:
            _check_work(known)
            if mine.level == LEAF_LEVEL:
                node = pool.leaf(mine.bits | theirs.bits if alive else mine.bits & ~theirs.bits)
            else:
                pairs = zip(mine.quarters, theirs.quarters, strict=True)
                node = pool.join(*[visit(a, b) for a, b in pairs])
            known[mine, theirs] = node
        return known[mine, theirs]

    level = max(root.level, other.level)
    return trimmed(pool, visit(padded(pool, root, level), padded(pool, other, level)))


def _check_work(known: Sized) -> None:
    if len(known) >= MAX_SQUARES:
        raise GolError("past the limit of 2^20 different squares in moving or combining patterns")
