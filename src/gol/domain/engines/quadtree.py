"""The quadtree: a square of cells as a tree in which equal parts are one object.

A node of level n is a square 2^n cells a side. A leaf, at level 5, holds its 32x32 cells in one
integer. Any larger node is a branch, which holds four nodes of the level below. A pool makes each
different node only once, so empty space and repeated shapes cost almost nothing.

    a branch           a leaf's integer
    +----+----+        bits   0 to  63:  row 0, and then 32 bits that are 0
    | nw | ne |        bits  64 to 127:  row 1, and then 32 bits that are 0
    +----+----+        and so on, for 32 rows
    | sw | se |
    +----+----+

The gap after each row leaves room for a second leaf, so four leaves become one 64x64 square by
shifts and ORs alone. The root of a tree is always a branch, and the cell (0, 0) is at its centre:
the top left of its south-east quarter.
"""

from collections.abc import Callable, Hashable
from struct import Struct
from typing import Protocol

LEAF_LEVEL = 5
LEAF_SIDE = 1 << LEAF_LEVEL
STRIDE = 2 * LEAF_SIDE  # Each row of a leaf starts this many bits after the one above.
LEAF_BYTES = LEAF_SIDE * STRIDE // 8
# A leaf in which every cell is alive.
LEAF_MASK = sum(((1 << LEAF_SIDE) - 1) << y * STRIDE for y in range(LEAF_SIDE))
_LEAF_ROWS = Struct(f"<{LEAF_SIDE}Q")


class Node(Hashable, Protocol):
    """A square 2^level cells a side. A leaf has `bits`, and a branch four quarters.

    A node never changes. Two nodes of one pool are equal if they have the same cells.
    """

    level: int
    population: int
    bits: int
    nw: "Node"
    ne: "Node"
    sw: "Node"
    se: "Node"

    @property
    def quarters(self) -> "tuple[Node, Node, Node, Node]":
        """`nw`, `ne`, `sw` and `se`, in that order."""


class NodePool(Protocol):
    """A maker of nodes, which stores the same cells only once."""

    @property
    def join(self) -> Callable[[Node, Node, Node, Node], Node]:
        """`join(nw, ne, sw, se)` returns the branch with these quarters."""

    @property
    def empty(self) -> Callable[[int], Node]:
        """`empty(level)` returns the node of that level with no live cells."""


class LeafPool(NodePool, Protocol):
    """A pool whose leaves are made from bits."""

    @property
    def leaf(self) -> Callable[[int], Node]:
        """`leaf(bits)` returns the leaf with these cells."""


def padded(pool: NodePool, node: Node, level: int) -> Node:
    """Return the branch with empty space added all round, until it has at least this level."""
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
    """Return the smallest branch with the same centre and the same live cells."""
    while node.level > LEAF_LEVEL + 1:
        middle = (node.nw.se, node.ne.sw, node.sw.ne, node.se.nw)
        if sum(quarter.population for quarter in middle) < node.population:
            break
        node = pool.join(*middle)
    return node


def square(nw: int, ne: int, sw: int, se: int, side: int) -> int:
    """Join four squares, each `side` cells wide and laid out like a leaf, into one."""
    return nw | ne << side | (sw | se << side) << side * STRIDE


def rows_of(leaf_bits: int) -> tuple[int, ...]:
    return _LEAF_ROWS.unpack(leaf_bits.to_bytes(LEAF_BYTES, "little"))
