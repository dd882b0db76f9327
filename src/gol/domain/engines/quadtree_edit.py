"""These functions merge two quadtrees and shift one, without listing any cells.

Each remembers the squares that it has worked out, so a part that repeats is visited only once.
"""

from collections.abc import Callable, Sized
from functools import partial
from operator import itemgetter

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

WorkCheck = Callable[[Sized], None]
"""A work check is shown the squares worked out so far, before each new one. It may raise."""
LeafMerge = Callable[[Node, Node], Node]
"""A leaf merge returns the first leaf with the cells of the second put in or taken out."""
LeafCut = Callable[[Node, Node, int, bool], Node]
"""A leaf cut returns the leaf that starts so many cells into one leaf, and ends in a second.

The last argument is true if the second lies below the first, and false if it lies to its right.
"""

# These put a branch's quarters in order, a row or a column at a time. Each also undoes itself.
_BY_ROWS = itemgetter(0, 1, 2, 3)
_BY_COLUMNS = itemgetter(0, 2, 1, 3)


def no_limit(_squares: Sized) -> None:
    """Allow any amount of work."""


def merged(
    pool: LeafPool, root: Node, other: Node, alive: bool, check_work: WorkCheck = no_limit
) -> Node:
    """Return `root` with the live cells of `other` brought to life, or killed if not `alive`.

    The two trees must belong to this pool. Their centres are laid on each other.
    """

    def merge_bits(mine: Node, theirs: Node) -> Node:
        return pool.leaf(mine.bits | theirs.bits if alive else mine.bits & ~theirs.bits)

    return merged_with(merge_bits, pool, root, other, alive, check_work)


def merged_with(
    merge_leaves: LeafMerge,
    pool: NodePool,
    root: Node,
    other: Node,
    alive: bool,
    check_work: WorkCheck = no_limit,
) -> Node:
    """Merge two trees with any kind of leaves, given the function that merges those."""
    level = max(root.level, other.level)
    merge = _Merge(merge_leaves, pool, alive, check_work)
    return trimmed(pool, merge.of(padded(pool, root, level), padded(pool, other, level)))


def shifted(pool: LeafPool, root: Node, dx: int, dy: int, check_work: WorkCheck = no_limit) -> Node:
    """Return a tree with the same cells, moved `dx` to the right and `dy` down."""
    return shifted_with(partial(_cut_bits, pool), pool, root, dx, dy, check_work)


def _cut_bits(pool: LeafPool, first: Node, second: Node, offset: int, is_vertical: bool) -> Node:
    bits_per_cell = STRIDE if is_vertical else 1
    both = first.bits | second.bits << LEAF_SIDE * bits_per_cell
    return pool.leaf((both >> offset * bits_per_cell) & LEAF_MASK)


def shifted_with(
    cut_leaves: LeafCut,
    pool: NodePool,
    root: Node,
    dx: int,
    dy: int,
    check_work: WorkCheck = no_limit,
) -> Node:
    """Shift a tree with any kind of leaves, given the function that cuts them."""
    for distance, is_vertical in ((dx, False), (dy, True)):
        if not distance:
            continue
        # The tree is first made large enough to hold its cells after the move.
        level = max(root.level, abs(distance).bit_length() + 1) + 1
        root = padded(pool, root, level)
        gap = pool.empty(level)
        first, second = (gap, root) if distance > 0 else (root, gap)
        cut = _Cut(cut_leaves, pool, -distance % (1 << level), is_vertical, check_work)
        root = trimmed(pool, cut.of(first, second))
    return trimmed(pool, root)


class _Merge:
    """A merge combines two squares of one size, quarter by quarter."""

    def __init__(
        self, merge_leaves: LeafMerge, pool: NodePool, alive: bool, check_work: WorkCheck
    ) -> None:
        self._merge_leaves = merge_leaves
        self._pool = pool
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
            node = self._pool.join(*map(self.of, mine.quarters, theirs.quarters))
        else:
            node = self._merge_leaves(mine, theirs)
        self._known[mine, theirs] = node
        return node


class _Cut:
    """A cut takes one square out of two that lie side by side, or one above the other.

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
        self,
        cut_leaves: LeafCut,
        pool: NodePool,
        offset: int,
        is_vertical: bool,
        check_work: WorkCheck,
    ) -> None:
        self._cut_leaves = cut_leaves
        self._pool = pool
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
            node = self._cut_leaves(first, second, offset, self._is_vertical)
        else:
            # In the picture this is a, c, b, d, e, g, f, h, so neighbours are two places apart.
            quarters = self._in_order(first.quarters) + self._in_order(second.quarters)
            if offset >= side // 2:
                quarters = quarters[2:]
            parts = tuple(map(self.of, quarters[:4], quarters[2:6]))
            node = self._pool.join(*self._in_order(parts))
        self._known[first, second] = node
        return node
