"""Squares of cells as trees in which equal parts are one object."""

from struct import Struct
from weakref import ref

LEAF_LEVEL = 5
LEAF_SIDE = 1 << LEAF_LEVEL
# A leaf's rows are spaced so that four leaves can be ORed together into one square.
STRIDE = 2 * LEAF_SIDE
LEAF_BYTES = LEAF_SIDE * STRIDE // 8
LEAF_MASK = sum(((1 << LEAF_SIDE) - 1) << y * STRIDE for y in range(LEAF_SIDE))
_LEAF_ROWS = Struct(f"<{LEAF_SIDE}Q")

# What one entry costs, with its share of the table that holds it and the room to prune it.
_BYTES_PER_LEAF = 830
_BYTES_PER_BRANCH = 430


class Node:
    """A square 2^level cells a side: a leaf, which has `bits`, or else four quarters.

    Never changed once made, and compared by identity. It is a plain class, and one for both
    kinds, because HashLife does little else than make nodes and read them.
    """

    __slots__ = ("__weakref__", "bits", "level", "ne", "nw", "population", "se", "sw")

    level: int
    population: int
    bits: int
    nw: "Node"
    ne: "Node"
    sw: "Node"
    se: "Node"

    @property
    def quarters(self) -> "tuple[Node, Node, Node, Node]":
        return self.nw, self.ne, self.sw, self.se


class NodePool:
    """Makes nodes, and hands out the same one again for the same cells."""

    def __init__(self) -> None:
        # Keyed by bytes: an integer's hash folds, and shifted count of a shape would collide.
        self._leaves: dict[bytes, Node] = {}
        self._branches: dict[tuple[Node, Node, Node, Node], Node] = {}
        self._empties = [self.leaf(0)]

    @property
    def size(self) -> int:
        """Roughly, in bytes."""
        return len(self._leaves) * _BYTES_PER_LEAF + len(self._branches) * _BYTES_PER_BRANCH

    def prune(self) -> None:
        """Forget the nodes that nothing else refers to."""
        leaves = list(map(ref, self._leaves.values()))
        branches = list(map(ref, self._branches.values()))
        self._leaves, self._branches = {}, {}
        self._branches = {node.quarters: node for weak in branches if (node := weak())}
        self._leaves = {
            node.bits.to_bytes(LEAF_BYTES, "little"): node for weak in leaves if (node := weak())
        }

    def leaf(self, bits: int) -> Node:
        key = bits.to_bytes(LEAF_BYTES, "little")
        node = self._leaves.get(key)
        if node is None:
            node = self._leaves[key] = Node()
            node.level, node.population, node.bits = LEAF_LEVEL, bits.bit_count(), bits
        return node

    def join(self, nw: Node, ne: Node, sw: Node, se: Node) -> Node:
        key = (nw, ne, sw, se)
        node = self._branches.get(key)
        if node is None:
            node = self._branches[key] = Node()
            node.nw, node.ne, node.sw, node.se = key
            node.level = nw.level + 1
            node.population = nw.population + ne.population + sw.population + se.population
        return node

    def empty(self, level: int) -> Node:
        while len(self._empties) <= level - LEAF_LEVEL:
            self._empties.append(self.join(*[self._empties[-1]] * 4))
        return self._empties[level - LEAF_LEVEL]

    def padded(self, node: Node, level: int) -> Node:
        """The branch in the middle of an empty square of at least this level."""
        while node.level < level:
            gap = self.empty(node.level - 1)
            node = self.join(
                self.join(gap, gap, gap, node.nw),
                self.join(gap, gap, node.ne, gap),
                self.join(gap, node.sw, gap, gap),
                self.join(node.se, gap, gap, gap),
            )
        return node

    def trimmed(self, node: Node) -> Node:
        """The smallest branch with the same centre and the same live cells."""
        while node.level > LEAF_LEVEL + 1:
            middle = (node.nw.se, node.ne.sw, node.sw.ne, node.se.nw)
            if sum(quarter.population for quarter in middle) < node.population:
                break
            node = self.join(*middle)
        return node

    def merged(self, node: Node, other: Node, alive: bool) -> Node:
        """`node`, with the cells of an equally large `other` brought to life or killed."""
        if not other.population or not (alive or node.population):
            return node
        if not node.population:
            return other
        if node.level == LEAF_LEVEL:
            return self.leaf(node.bits | other.bits if alive else node.bits & ~other.bits)
        pairs = zip(node.quarters, other.quarters, strict=True)
        return self.join(*[self.merged(mine, theirs, alive) for mine, theirs in pairs])


def square(nw: int, ne: int, sw: int, se: int, side: int) -> int:
    """Four squares of cells, `side` wide and a row every `STRIDE` bits, as one."""
    return nw | ne << side | (sw | se << side) << side * STRIDE


def rows_of(leaf_bits: int) -> tuple[int, ...]:
    return _LEAF_ROWS.unpack(leaf_bits.to_bytes(LEAF_BYTES, "little"))
