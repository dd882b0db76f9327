"""Turning, cropping, flattening and listing quadtrees. A repeated square is visited only once."""

from collections.abc import Iterator, Sized
from typing import NamedTuple

from gol.domain.engines.quadtree import LEAF_LEVEL, Node, rows_of, trimmed
from gol.domain.engines.quadtree_edit import Leaves, LineTurn
from gol.domain.errors import GolError
from gol.domain.geometry import Rect, Span

MAX_SQUARES = 2**20  # An operation remembers every square that it works out, so it needs a limit.

FlatTree = tuple[bytes | tuple[int, ...], ...]
"""Each node of a tree once, with the root last.

A leaf is given by its cells, and a branch by the places of its quarters in the list.
"""


class Turn(NamedTuple):
    """A rotation or a reflection of a square."""

    order: tuple[int, int, int, int]
    """For each new quarter, the old quarter that it was."""
    lines: LineTurn


FLIP_X = Turn((1, 0, 3, 2), lambda rows: [row[::-1] for row in rows])
FLIP_Y = Turn((2, 3, 0, 1), lambda rows: rows[::-1])
CLOCKWISE = Turn((2, 0, 3, 1), lambda rows: list(map("".join, zip(*rows[::-1], strict=True))))
HALF_TURN = Turn((3, 2, 1, 0), lambda rows: FLIP_X.lines(rows[::-1]))
ANTICLOCKWISE = Turn((1, 3, 0, 2), lambda rows: CLOCKWISE.lines(HALF_TURN.lines(rows)))


def flattened(root: Node, leaves: Leaves) -> FlatTree:
    """Return the tree as plain data, which is equal for equal cells whatever their pool."""
    places: dict[Node, int] = {}
    flat: list[bytes | tuple[int, ...]] = []

    def place(node: Node) -> int:
        if node not in places:
            if node.level == LEAF_LEVEL:
                flat.append(leaves.data_of(node))
            else:
                quarters = tuple([place(quarter) for quarter in node.quarters])
                flat.append(quarters)
            places[node] = len(flat) - 1
        return places[node]

    place(trimmed(leaves.pool, root))
    return tuple(flat)


def unflattened(flat: FlatTree, leaves: Leaves) -> Node:
    """Build a flat tree in the pool of these leaves, and return its root."""
    nodes: list[Node] = []
    for node in flat:
        if isinstance(node, bytes):
            nodes.append(leaves.leaf_of(node))
        else:
            nodes.append(leaves.pool.join(*(nodes[place] for place in node)))
    return nodes[-1]


def turned(root: Node, turn: Turn, leaves: Leaves) -> Node:
    """Return the tree turned about its centre."""
    known: dict[Node, Node] = {}

    def visit(node: Node) -> Node:
        if not node.population:
            return node
        if node not in known:
            check_work(known)
            if node.level == LEAF_LEVEL:
                known[node] = leaves.turned(node, turn.lines)
            else:
                known[node] = leaves.pool.join(*[visit(node.quarters[n]) for n in turn.order])
        return known[node]

    return visit(root)


def cropped(root: Node, area: Rect, leaves: Leaves) -> Node:
    """Return the tree with only the cells in an area. Only squares on its outline are opened."""
    known: dict[tuple[Node, Rect], Node] = {}

    def visit(node: Node, left: int, top: int, around: Rect) -> Node:
        """Crop a square that has its top left at this place, measured as `around` is."""
        side = 1 << node.level
        inside = Rect(around.x - left, around.y - top, *around.size).overlap(Rect(0, 0, side, side))
        if not node.population or inside.size == (side, side):
            return node
        if 0 in inside.size:
            return leaves.pool.empty(node.level)
        if (node, inside) not in known:
            check_work(known)
            if node.level == LEAF_LEVEL:
                known[node, inside] = leaves.cropped(node, inside)
            else:
                half = side // 2
                lefts, tops = (0, half, 0, half), (0, 0, half, half)
                quarters = map(visit, node.quarters, lefts, tops, [inside] * 4)
                known[node, inside] = leaves.pool.join(*quarters)
        return known[node, inside]

    corner = -(1 << (root.level - 1))
    return trimmed(leaves.pool, visit(root, corner, corner, area))


def check_work(known: Sized) -> None:
    """Refuse to go on once an operation has worked out too many different squares."""
    if len(known) >= MAX_SQUARES:
        raise GolError("past the limit of 2^20 different squares in moving or combining patterns")


def lazy_spans(root: Node) -> Iterator[Span]:
    """Yield what `spans_in` does, more slowly, in memory that follows the number of nodes."""
    corner = -(1 << (root.level - 1))
    for y in _live_rows(root):
        yield from ((corner + x, corner + y, bits) for x, bits in _row(root, y))


def _live_rows(root: Node) -> Iterator[int]:
    """Yield the number of each row that has live cells, counted from the top of the root."""
    bands = [(0, root.level, {root})]
    while bands:
        top, level, nodes = bands.pop()
        nodes = {node for node in nodes if node.population}
        if level == LEAF_LEVEL:
            rows = zip(*(rows_of(leaf.bits) for leaf in nodes), strict=True)
            yield from (y for y, words in enumerate(rows, top) if any(words))
        elif nodes:
            lower = {quarter for node in nodes for quarter in (node.sw, node.se)}
            upper = {quarter for node in nodes for quarter in (node.nw, node.ne)}
            bands += [(top + (1 << (level - 1)), level - 1, lower), (top, level - 1, upper)]


def _row(root: Node, y: int) -> Iterator[tuple[int, int]]:
    """Yield where each live piece of row `y` starts, and its bits, from left to right.

    A node that turns out to have nothing in this row is remembered, and skipped wherever it recurs.
    """
    blank: set[Node] = set()
    found = 0
    # A branch comes off the stack again after its two halves, with the count of pieces that had
    # been found before them. If the count is still the same, the branch is blank in this row.
    pending: list[tuple[Node, int, int | None]] = [(root, 0, None)]
    while pending:
        node, x, found_before = pending.pop()
        if found_before == found:
            blank.add(node)
        if found_before is not None or not node.population or node in blank:
            continue
        half = 1 << (node.level - 1)
        if node.level > LEAF_LEVEL:
            west, east = (node.sw, node.se) if y & half else (node.nw, node.ne)
            pending += [(node, x, found), (east, x + half, None), (west, x, None)]
        elif bits := rows_of(node.bits)[y % (2 * half)]:
            found += 1
            yield x, bits
