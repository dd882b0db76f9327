"""Merging and shifting quadtrees, without listing any cells.

Each operation remembers the squares that it has worked out, so a part that repeats is visited only
once. Trees of bits and trees of states are treated alike, except for their `Leaves`.
"""

from collections.abc import Callable, Sized
from operator import itemgetter
from typing import Protocol

from gol.domain.engines.quadtree import (
    LEAF_LEVEL,
    LEAF_MASK,
    LEAF_SIDE,
    STRIDE,
    LeafPool,
    Node,
    NodePool,
    padded,
    trimmed,
)
from gol.domain.geometry import Rect
from gol.domain.grid import digits_of

WorkCheck = Callable[[Sized], None]
"""Shown the squares worked out so far, before each new one. It may raise to stop the work."""
LineTurn = Callable[[list[str]], list[str]]
"""A turn of a picture that has a string for each row, and a character for each cell."""

# Orders of a branch's quarters: a row or a column at a time. Each also undoes itself.
_BY_ROWS = itemgetter(0, 1, 2, 3)
_BY_COLUMNS = itemgetter(0, 2, 1, 3)


class Leaves(Protocol):
    """The operations on one pool's trees that have to look inside a leaf."""

    @property
    def pool(self) -> NodePool: ...

    def data_of(self, leaf: Node, /) -> bytes:
        """Return a leaf's cells as plain data, from which `leaf_of` makes it again."""

    def leaf_of(self, data: bytes, /) -> Node: ...

    def turned(self, leaf: Node, turn: LineTurn) -> Node: ...

    def cropped(self, leaf: Node, area: Rect) -> Node:
        """Return a leaf with only the cells in an area, which counts from its top left."""

    def merged(self, leaf: Node, other: Node, alive: bool) -> Node:
        """Return a leaf with the cells of another put in, or taken out if not `alive`."""

    def cut(self, first: Node, second: Node, offset: int, is_vertical: bool) -> Node:
        """Return the leaf that starts `offset` cells into `first`, and ends in `second`.

        The second lies below the first if `is_vertical`, and otherwise to its right.
        """


class BitLeaves:
    """The `Leaves` of a pool with a bit a cell."""

    def __init__(self, pool: LeafPool) -> None:
        self.pool = pool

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

    def merged(self, leaf: Node, other: Node, alive: bool) -> Node:
        return self.pool.leaf(leaf.bits | other.bits if alive else leaf.bits & ~other.bits)

    def cut(self, first: Node, second: Node, offset: int, is_vertical: bool) -> Node:
        bits_per_cell = STRIDE if is_vertical else 1
        both = first.bits | second.bits << LEAF_SIDE * bits_per_cell
        return self.pool.leaf((both >> offset * bits_per_cell) & LEAF_MASK)


def _no_limit(_squares: Sized) -> None:
    pass


def merged(
    leaves: Leaves, root: Node, other: Node, alive: bool, check_work: WorkCheck = _no_limit
) -> Node:
    """Return `root` with the cells of `other` put in, or taken out if not `alive`.

    Both trees must belong to the pool of these leaves. Their centres are laid on each other.
    """
    pool, level = leaves.pool, max(root.level, other.level)
    merge = _Merge(leaves, alive, check_work)
    return trimmed(pool, merge.of(padded(pool, root, level), padded(pool, other, level)))


def shifted(
    leaves: Leaves, root: Node, dx: int, dy: int, check_work: WorkCheck = _no_limit
) -> Node:
    """Return a tree with the same cells, moved `dx` to the right and `dy` down."""
    pool = leaves.pool
    for distance, is_vertical in ((dx, False), (dy, True)):
        if not distance:
            continue
        # The tree is first made large enough to hold its cells after the move.
        level = max(root.level, abs(distance).bit_length() + 1) + 1
        root = padded(pool, root, level)
        gap = pool.empty(level)
        first, second = (gap, root) if distance > 0 else (root, gap)
        cut = _Cut(leaves, -distance % (1 << level), is_vertical, check_work)
        root = trimmed(pool, cut.of(first, second))
    return trimmed(pool, root)


class _Merge:
    """Two squares of one size combined, quarter by quarter."""

    def __init__(self, leaves: Leaves, alive: bool, check_work: WorkCheck) -> None:
        self._leaves = leaves
        self._alive = alive
        self._check_work = check_work
        self._known: dict[tuple[Node, Node], Node] = {}

    def of(self, mine: Node, theirs: Node) -> Node:
        """Return `mine` with the live cells of `theirs` added or removed."""
        if not theirs.population:
            return mine
        if not mine.population:
            return theirs if self._alive else mine
        if known := self._known.get((mine, theirs)):
            return known
        self._check_work(self._known)
        if mine.level > LEAF_LEVEL:
            node = self._leaves.pool.join(*map(self.of, mine.quarters, theirs.quarters))
        else:
            node = self._leaves.merged(mine, theirs, self._alive)
        self._known[mine, theirs] = node
        return node


class _Cut:
    """One square taken out of two that lie side by side, or one above the other.

    Each quarter of the result is in turn cut from two neighbouring quarters. Here they are cut
    from a and b, b and e, c and d, and d and g:

          first   second
        +---+---+---+---+
        | a | b | e | f |
        +---+---+---+---+
        | c | d | g | h |
        +---+---+---+---+
          |-------|  the result

    At every level, the cut starts at the same offset into `first`, modulo the side of a square.
    """

    def __init__(
        self, leaves: Leaves, offset: int, is_vertical: bool, check_work: WorkCheck
    ) -> None:
        self._leaves = leaves
        self._offset = offset
        self._is_vertical = is_vertical
        self._in_order = _BY_ROWS if is_vertical else _BY_COLUMNS
        self._check_work = check_work
        self._known: dict[tuple[Node, Node], Node] = {}

    def of(self, first: Node, second: Node) -> Node:
        """Return the square that starts in `first` and ends in `second`."""
        if not (first.population or second.population):
            return first
        if known := self._known.get((first, second)):
            return known
        self._check_work(self._known)
        side = 1 << first.level
        offset = self._offset % side
        if side == LEAF_SIDE:
            node = self._leaves.cut(first, second, offset, self._is_vertical)
        else:
            # In the picture this is a, c, b, d, e, g, f, h, so neighbours are two places apart.
            quarters = self._in_order(first.quarters) + self._in_order(second.quarters)
            if offset >= side // 2:
                quarters = quarters[2:]
            parts = tuple(map(self.of, quarters[:4], quarters[2:6]))
            node = self._leaves.pool.join(*self._in_order(parts))
        self._known[first, second] = node
        return node
