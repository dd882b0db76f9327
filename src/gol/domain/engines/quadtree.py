"""Squares of cells as trees in which equal parts are one object."""

from collections.abc import Callable
from struct import Struct
from typing import Protocol

LEAF_LEVEL = 5
LEAF_SIDE = 1 << LEAF_LEVEL
# A leaf's rows are spaced so that four leaves can be ORed together into one square.
STRIDE = 2 * LEAF_SIDE
LEAF_BYTES = LEAF_SIDE * STRIDE // 8
LEAF_MASK = sum(((1 << LEAF_SIDE) - 1) << y * STRIDE for y in range(LEAF_SIDE))
_LEAF_ROWS = Struct(f"<{LEAF_SIDE}Q")


class Node(Protocol):
    """A square 2^level cells a side: a leaf, which has `bits`, or else four quarters.

    It never changes. Two nodes of one pool are equal if they have the same cells.
    """

    level: int
    population: int
    bits: int
    nw: "Node"
    ne: "Node"
    sw: "Node"
    se: "Node"

    @property
    def quarters(self) -> "tuple[Node, Node, Node, Node]": ...


class NodePool(Protocol):
    """Makes nodes, and stores the same cells only once."""

    @property
    def leaf(self) -> Callable[[int], Node]: ...

    @property
    def join(self) -> Callable[[Node, Node, Node, Node], Node]: ...

    @property
    def empty(self) -> Callable[[int], Node]:
        """For a level."""


def padded(pool: NodePool, node: Node, level: int) -> Node:
    """The branch in the middle of an empty square of at least this level."""
    while node.level < level:
        gap = pool.empty(node.level - 1)
        node = pool.join(
            pool.join(gap, gap, gap, node.nw),
            pool.join(gap, gap, node.ne, gap),
            pool.join(gap, node.sw, gap, gap),
            pool.join(node.se, gap, gap, gap),
        )
    return node


def trimmed(pool: NodePool, node: Node) -> Node:
    """The smallest branch with the same centre and the same live cells."""
    while node.level > LEAF_LEVEL + 1:
        middle = (node.nw.se, node.ne.sw, node.sw.ne, node.se.nw)
        if sum(quarter.population for quarter in middle) < node.population:
            break
        node = pool.join(*middle)
    return node


def square(nw: int, ne: int, sw: int, se: int, side: int) -> int:
    """Four squares of cells, `side` wide and a row every `STRIDE` bits, as one."""
    return nw | ne << side | (sw | se << side) << side * STRIDE


def rows_of(leaf_bits: int) -> tuple[int, ...]:
    return _LEAF_ROWS.unpack(leaf_bits.to_bytes(LEAF_BYTES, "little"))
