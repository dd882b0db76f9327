"""Turning, cropping and flattening quadtrees. A repeated square is visited only once."""

from collections.abc import Sized
from typing import NamedTuple

from gol.domain.engines.quadtree import LEAF_LEVEL, Node, trimmed
from gol.domain.engines.quadtree_edit import Leaves, LineTurn
from gol.domain.errors import GolError
from gol.domain.geometry import Rect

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
