"""The transforms treat every quadtree alike, except for its leaves, which have bits or states."""

from collections.abc import Callable
from typing import Protocol

from attrs import frozen

from gol.domain.engines import quadtree_edit
from gol.domain.engines.quadtree import LEAF_SIDE, STRIDE, LeafPool, Node, NodePool
from gol.domain.engines.quadtree_edit import WorkCheck
from gol.domain.engines.states import trees
from gol.domain.engines.states.pool import StatePool, leaf_rows
from gol.domain.geometry import Rect
from gol.domain.grid import digits_of

LineTurn = Callable[[list[str]], list[str]]
"""Such a function turns a picture that has a string for each row, and a character for each cell."""


class Leaves(Protocol):
    """These are the operations on one pool's trees that have to look inside a leaf."""

    @property
    def pool(self) -> NodePool:
        """The trees belong to this pool."""

    def data_of(self, leaf: Node) -> bytes:
        """Return a leaf's cells as plain data."""

    def leaf_of(self, data: bytes) -> Node:
        """Return the leaf that `data_of` gave this data for."""

    def turned(self, leaf: Node, turn: LineTurn) -> Node:
        """Return a leaf turned about its centre."""

    def cropped(self, leaf: Node, area: Rect) -> Node:
        """Return a leaf with only the cells in an area of it, which counts from its top left."""

    def shifted(self, root: Node, dx: int, dy: int, check_work: WorkCheck) -> Node:
        """Return a tree moved `dx` to the right and `dy` down."""

    def merged(self, root: Node, other: Node, alive: bool, check_work: WorkCheck) -> Node:
        """Return a tree with the cells of another put in, or taken out if not `alive`."""


@frozen
class BitLeaves:
    """These are the `Leaves` of a rule with two states."""

    pool: LeafPool

    def data_of(self, leaf: Node) -> bytes:
        return leaf.bits.to_bytes((leaf.bits.bit_length() + 7) // 8)

    def leaf_of(self, data: bytes) -> Node:
        return self.pool.leaf(int.from_bytes(data))

    def turned(self, leaf: Node, turn: LineTurn) -> Node:
        digits = digits_of(leaf.bits, LEAF_SIDE * STRIDE)
        rows = turn([digits[at : at + LEAF_SIDE] for at in range(0, len(digits), STRIDE)])
        return self.pool.leaf(int("".join(row.ljust(STRIDE, "0") for row in rows)[::-1], 2))

    def cropped(self, leaf: Node, area: Rect) -> Node:
        row = ((1 << area.width) - 1) << area.x
        mask = sum(row << y * STRIDE for y in range(area.y, area.bottom))
        return self.pool.leaf(leaf.bits & mask)

    def shifted(self, root: Node, dx: int, dy: int, check_work: WorkCheck) -> Node:
        return quadtree_edit.shifted(self.pool, root, dx, dy, check_work)

    def merged(self, root: Node, other: Node, alive: bool, check_work: WorkCheck) -> Node:
        return quadtree_edit.merged(self.pool, root, other, alive, check_work)


@frozen
class StateLeaves:
    """These are the `Leaves` of a `Rule`."""

    pool: StatePool

    def data_of(self, leaf: Node) -> bytes:
        return self.pool.states_of(leaf)

    def leaf_of(self, data: bytes) -> Node:
        return self.pool.state_leaf(data)

    def turned(self, leaf: Node, turn: LineTurn) -> Node:
        # Latin-1 has one character for each byte.
        rows = turn([row.decode("latin-1") for row in leaf_rows(self.data_of(leaf))])
        return self.leaf_of("".join(rows).encode("latin-1"))

    def cropped(self, leaf: Node, area: Rect) -> Node:
        states = self.data_of(leaf)
        kept = bytearray(len(states))
        for y in range(area.y, area.bottom):
            piece = slice(y * LEAF_SIDE + area.x, y * LEAF_SIDE + area.right)
            kept[piece] = states[piece]
        return self.leaf_of(bytes(kept))

    def shifted(self, root: Node, dx: int, dy: int, check_work: WorkCheck) -> Node:
        return trees.shifted_states(self.pool, root, dx, dy, check_work)

    def merged(self, root: Node, other: Node, alive: bool, check_work: WorkCheck) -> Node:
        return trees.overlaid_tree(self.pool, root, other, not alive, check_work)
