"""A quadtree of states: building it, reading it, and converting it to and from a `NodeList`.

The centre of a `NodeList` is one row lower than that of a tree, so the cells are shifted by a row
on the way in and out.
"""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from functools import cache
from struct import Struct

from gol.domain.engines.quadtree import LEAF_LEVEL, LEAF_SIDE, Node
from gol.domain.engines.quadtree_build import tree_of_leaves
from gol.domain.engines.quadtree_edit import LineTurn, shifted
from gol.domain.engines.quadtree_query import bands_of_leaves
from gol.domain.engines.states.state_pool import StatePool, leaf_rows
from gol.domain.geometry import Cell, Rect
from gol.domain.grid import Grid
from gol.domain.state_grid import StateGrid, StateSpan, overlaid
from gol.domain.universes.node_list import Branch, ListedNode, NodeList, level_of

_BLANK_ROW = bytes(LEAF_SIDE)
_PIECE = Struct(f"B{LEAF_SIDE}s")  # The number of a leaf's row, and its states.


class StateLeaves:
    """The `Leaves` of a pool with a byte a cell."""

    def __init__(self, pool: StatePool) -> None:
        self.pool = pool
        self.data_of, self.leaf_of = pool.states_of, pool.state_leaf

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

    def merged(self, leaf: Node, other: Node, alive: bool) -> Node:
        return self.leaf_of(overlaid(self.data_of(leaf), self.data_of(other), erase=not alive))

    def cut(self, first: Node, second: Node, offset: int, is_vertical: bool) -> Node:
        start, end = self.data_of(first), self.data_of(second)
        if is_vertical:
            return self.leaf_of(start[offset * LEAF_SIDE :] + end[: offset * LEAF_SIDE])
        rows = zip(leaf_rows(start), leaf_rows(end), strict=True)
        return self.leaf_of(b"".join([left[offset:] + right[:offset] for left, right in rows]))


def state_tree_of(spans: Iterable[StateSpan], pool: StatePool) -> Node:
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


def state_tree_of_nodes(listed: NodeList, pool: StatePool) -> Node:
    """Return a tree with the cells of a list that has some nodes. A live cell gets state 1."""
    # A square up to the size of a leaf is kept as its rows, and any other as a node of the tree.
    rows: dict[int, list[bytes]] = {}
    nodes: dict[int, Node] = {}
    for number, node in enumerate(listed.nodes, 1):
        if not isinstance(node, Branch):
            rows[number] = (StateGrid.from_grid(node) if isinstance(node, Grid) else node).rows()
        elif node.level <= LEAF_LEVEL:
            half = 1 << (node.level - 1)
            nw, ne, sw, se = (rows[n] if n else [bytes(half)] * half for n in node.quarters)
            rows[number] = list(map(bytes.__add__, nw + sw, ne + se))
        else:
            gap = pool.empty(node.level - 1)
            nodes[number] = pool.join(*(nodes[n] if n else gap for n in node.quarters))
        if level_of(node) == LEAF_LEVEL:
            nodes[number] = pool.state_leaf(b"".join(rows[number]))
    last = len(listed.nodes)
    if last in rows:
        corner = -len(rows[last]) // 2
        return state_tree_of(StateGrid.from_rows(rows[last]).spans(corner, corner + 1), pool)
    return shifted(StateLeaves(pool), nodes[last], 0, 1)


def nodes_of_state_tree(root: Node, pool: StatePool) -> NodeList:
    """Return a list with the cells of the tree, in which each different square stands once."""
    listed: list[ListedNode] = []

    @cache
    def number_of(node: Node) -> int:
        if not node.population:
            return 0
        if node.level == LEAF_LEVEL:
            listed.append(StateGrid(LEAF_SIDE, LEAF_SIDE, pool.states_of(node)))
        else:
            quarters = tuple(map(number_of, node.quarters))
            listed.append(Branch(node.level, quarters))
        return len(listed)

    number_of(shifted(StateLeaves(pool), root, 0, -1))
    return NodeList(listed)
