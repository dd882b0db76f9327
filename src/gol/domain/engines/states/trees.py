"""These functions read and edit the states in a quadtree."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from functools import partial
from struct import Struct

from gol.domain.engines.quadtree import LEAF_LEVEL, LEAF_SIDE, Node
from gol.domain.engines.quadtree_build import tree_of_leaves
from gol.domain.engines.quadtree_edit import WorkCheck, merged_with, no_limit, shifted_with
from gol.domain.engines.quadtree_query import bands_of_leaves
from gol.domain.engines.states.pool import StatePool, leaf_rows
from gol.domain.geometry import Cell, Rect
from gol.domain.state_grid import StateGrid, StateSpan, overlaid

_BLANK_ROW = bytes(LEAF_SIDE)
_PIECE = Struct(f"B{LEAF_SIDE}s")  # A piece is the number of a leaf's row, and its states.


def state_tree_of(spans: Iterable[StateSpan], pool: StatePool) -> Node:
    """Return a tree of these cells."""
    # Each tile only logs its pieces at first. A whole leaf for each would make a file of scattered
    # cells take hundreds of times its size in memory, although most of those leaves are equal.
    logs: defaultdict[Cell, bytearray] = defaultdict(bytearray)
    for x, y, states in spans:
        band, row = divmod(y, LEAF_SIDE)
        first_column, indent = divmod(x, LEAF_SIDE)
        states = bytes(indent) + states + bytes(-(indent + len(states)) % LEAF_SIDE)
        for column, start in enumerate(range(0, len(states), LEAF_SIDE), first_column):
            if (piece := states[start : start + LEAF_SIDE]) != _BLANK_ROW:
                logs[column, band] += _PIECE.pack(row, piece)
    return tree_of_leaves({place: _leaf_of(logs.pop(place), pool) for place in list(logs)}, pool)


def _leaf_of(log: bytearray, pool: StatePool) -> Node:
    """Return the leaf with the pieces of a log, each of which is laid over those before it."""
    rows = [_BLANK_ROW] * LEAF_SIDE
    for row, piece in _PIECE.iter_unpack(log):
        rows[row] = piece if rows[row] is _BLANK_ROW else overlaid(rows[row], piece)
    return pool.state_leaf(b"".join(rows))


def overlaid_tree(
    pool: StatePool, under: Node, over: Node, erase: bool, check_work: WorkCheck = no_limit
) -> Node:
    """Return `under` with each cell of `over` put on it or, if `erase` is true, taken off it."""

    def overlay(lower: Node, upper: Node) -> Node:
        return pool.state_leaf(overlaid(pool.states_of(lower), pool.states_of(upper), erase))

    return merged_with(overlay, pool, under, over, not erase, check_work)


def shifted_states(
    pool: StatePool, root: Node, dx: int, dy: int, check_work: WorkCheck = no_limit
) -> Node:
    """Return a tree with the same cells, moved `dx` to the right and `dy` down."""
    return shifted_with(partial(cut_states, pool), pool, root, dx, dy, check_work)


def cut_states(pool: StatePool, first: Node, second: Node, offset: int, is_vertical: bool) -> Node:
    """Return the leaf that starts `offset` cells into the first leaf, and ends in the second."""
    start, end = pool.states_of(first), pool.states_of(second)
    if is_vertical:
        return pool.state_leaf(start[offset * LEAF_SIDE :] + end[: offset * LEAF_SIDE])
    rows = zip(leaf_rows(start), leaf_rows(end), strict=True)
    return pool.state_leaf(b"".join([left[offset:] + right[:offset] for left, right in rows]))


def states_within(root: Node, area: Rect, pool: StatePool) -> StateGrid:
    """Return the states of the cells in an area."""
    # The leaves that cover the area are laid side by side, and the result is cut to size.
    tiles = area.shrunk(LEAF_LEVEL)
    blank = [_BLANK_ROW] * LEAF_SIDE
    bands = [[blank] * tiles.width for _ in range(tiles.height)]

    def visit(node: Node, x: int, y: int) -> None:
        side = 1 << (node.level - LEAF_LEVEL)
        is_seen = tiles.x - side < x < tiles.right and tiles.y - side < y < tiles.bottom
        if not (is_seen and node.population):
            return
        if node.level == LEAF_LEVEL:
            bands[y - tiles.y][x - tiles.x] = leaf_rows(pool.states_of(node))
            return
        for index, quarter in enumerate(node.quarters):
            visit(quarter, x + index % 2 * side // 2, y + index // 2 * side // 2)

    corner = -(1 << (root.level - LEAF_LEVEL - 1))
    visit(root, corner, corner)
    rows = [b"".join(pieces) for band in bands for pieces in zip(*band, strict=True)]
    covering = StateGrid.from_rows(rows)
    return covering.cropped(Rect(area.x % LEAF_SIDE, area.y % LEAF_SIDE, *area.size))


def state_spans_in(root: Node, pool: StatePool) -> Iterator[StateSpan]:
    """Yield the cells that are not in state 0, in reading order."""
    for top, band in bands_of_leaves(root):
        lefts = [x for x, _ in band]
        rows = zip(*[leaf_rows(pool.states_of(leaf)) for _, leaf in band], strict=True)
        for y, pieces in enumerate(rows, top):
            placed = zip(lefts, pieces, strict=True)
            yield from ((x, y, piece) for x, piece in placed if piece != _BLANK_ROW)


def state_counts_in(root: Node, pool: StatePool) -> Counter[int]:
    """Return how many cells there are in each state but 0."""
    # Each level is a count of how often each different node stands in the tree.
    nodes = Counter([root])
    for _ in range(LEAF_LEVEL, root.level):
        quarters: Counter[Node] = Counter()
        for node, copies in nodes.items():
            for quarter in node.quarters:
                quarters[quarter] += copies
        nodes = quarters
    counts: Counter[int] = Counter()
    for leaf, copies in nodes.items():
        for state, count in Counter(pool.states_of(leaf).replace(b"\0", b"")).items():
            counts[state] += count * copies
    return counts
