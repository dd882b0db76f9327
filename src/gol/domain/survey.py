"""Looking at a quadtree without visiting every cell: its bounds, and pictures of it."""

from functools import reduce
from operator import or_

from gol.domain.geometry import Rect, clipped
from gol.domain.grid import Grid, digits_of
from gol.domain.quadtree import LEAF_LEVEL, LEAF_SIDE, STRIDE, Node, square
from gol.domain.tiling import rows_of

# For each side of a square: the quarters along it, and the quarters opposite.
_LEFT, _RIGHT = ((0, 2), (1, 3)), ((1, 3), (0, 2))
_TOP, _BOTTOM = ((0, 1), (2, 3)), ((2, 3), (0, 1))


def bounds_of(root: Node, left: int, top: int) -> Rect:
    """The rectangle around the live cells of a tree that has some."""
    margins = []
    for side in (_LEFT, _RIGHT, _TOP, _BOTTOM):
        margin, nodes = 0, {root}
        for level in range(root.level, LEAF_LEVEL, -1):
            near = _live_quarters(nodes, side[0])
            margin += 0 if near else 1 << level - 1
            nodes = near or _live_quarters(nodes, side[1])
        rows = rows_of(reduce(or_, (leaf.bits for leaf in nodes)))
        columns = [digit == "1" for digit in digits_of(reduce(or_, rows), LEAF_SIDE)]
        used = columns if side in (_LEFT, _RIGHT) else [bool(row) for row in rows]
        margins.append(margin + (used if side in (_LEFT, _TOP) else used[::-1]).index(True))
    west, east, north, south = margins
    size = 1 << root.level
    return Rect(left + west, top + north, size - west - east, size - north - south)


def _live_quarters(nodes: set[Node], which: tuple[int, int]) -> set[Node]:
    return {quarter for n in nodes for i in which if (quarter := n.quarters[i]).population}


def dots_of(root: Node, area: Rect, scale: int) -> Grid:
    """Dots of 2^scale cells a side, counted from the centre of a tree of two or more tiles a side.

    A tile is a node that makes as many dots as a leaf has cells.
    """
    rows = [0] * area.height
    thumbnails: dict[Node, int] = {}
    corner = -(1 << root.level - scale - 1)
    pending = [(root, corner - area.x, corner - area.y)]
    while pending:
        node, x, y = pending.pop()
        side = 1 << node.level - scale
        if not (node.population and -side < x < area.width and -side < y < area.height):
            continue
        if side > LEAF_SIDE:
            half = side // 2
            pending += (
                (q, x + i % 2 * half, y + i // 2 * half) for i, q in enumerate(node.quarters)
            )
            continue
        for row, dots in enumerate(rows_of(_thumbnail(node, scale, thumbnails)), y):
            if dots and 0 <= row < area.height:
                rows[row] |= clipped(dots, x, area.width)
    return Grid(area.width, tuple(rows))


def _thumbnail(node: Node, scale: int, known: dict[Node, int]) -> int:
    """The node as dots, laid out like a leaf's cells."""
    if not node.population or node.level == scale:
        return int(node.population > 0)
    if node not in known:
        if node.level == LEAF_LEVEL:
            known[node] = _shrunk_leaf(node.bits, scale)
        else:
            nw, ne, sw, se = (_thumbnail(quarter, scale, known) for quarter in node.quarters)
            known[node] = square(nw, ne, sw, se, 1 << node.level - scale - 1)
    return known[node]


def _shrunk_leaf(bits: int, scale: int) -> int:
    if not scale:
        return bits
    for doubling in range(scale):  # Gather each block of cells into its top left corner.
        bits |= bits >> (1 << doubling)
        bits |= bits >> (STRIDE << doubling)
    side = 1 << scale
    rows = (digits_of(row, LEAF_SIDE)[:LEAF_SIDE:side] for row in rows_of(bits)[::side])
    return int("".join(row.ljust(STRIDE, "0") for row in rows)[::-1], 2)
