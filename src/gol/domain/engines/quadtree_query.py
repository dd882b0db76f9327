"""Reading a quadtree: its bounds, a window on it, and its cells. (0, 0) is at its centre."""

from collections.abc import Iterable, Iterator
from functools import reduce
from operator import or_

from gol.domain.engines.quadtree import LEAF_LEVEL, LEAF_SIDE, STRIDE, Node, rows_of, square
from gol.domain.geometry import Rect, Span, grid_of
from gol.domain.grid import Grid, digits_of

# For each side of a square: the quarters along it, and the quarters opposite.
_LEFT, _RIGHT = ((0, 2), (1, 3)), ((1, 3), (0, 2))
_TOP, _BOTTOM = ((0, 1), (2, 3)), ((2, 3), (0, 1))


def bounds_of(root: Node) -> Rect:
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
    return Rect(west - size // 2, north - size // 2, size - west - east, size - north - south)


def _live_quarters(nodes: set[Node], which: tuple[int, int]) -> set[Node]:
    return {quarter for n in nodes for i in which if (quarter := n.quarters[i]).population}


def dots_of(root: Node, area: Rect, scale: int) -> Grid:
    """Dots of 2^scale cells a side, counted from the centre of a tree of two or more tiles a side.

    A tile is a node that makes as many dots as a leaf has cells.
    """
    return grid_of(_tile_spans(root, area, scale), Rect(0, 0, *area.size))


def _tile_spans(root: Node, area: Rect, scale: int) -> Iterator[Span]:
    known: dict[Node, int] = {}
    corner = -(1 << root.level - scale - 1)
    pending = [(root, corner - area.x, corner - area.y)]
    while pending:
        node, x, y = pending.pop()
        side = 1 << node.level - scale
        if not (node.population and -side < x < area.width and -side < y < area.height):
            continue
        if side > LEAF_SIDE:
            half = side // 2
            corners = (x, y), (x + half, y), (x, y + half), (x + half, y + half)
            pending += ((q, *at) for q, at in zip(node.quarters, corners, strict=True))
            continue
        rows = enumerate(rows_of(_downsampled(node, scale, known)), y)
        yield from ((x, row, dots) for row, dots in rows if dots)


def _downsampled(node: Node, scale: int, known: dict[Node, int]) -> int:
    """The node as dots, laid out like a leaf's cells."""
    if not node.population or node.level == scale:
        return int(node.population > 0)
    if node not in known:
        if node.level == LEAF_LEVEL:
            known[node] = _downsampled_leaf(node.bits, scale)
        else:
            nw, ne, sw, se = (_downsampled(quarter, scale, known) for quarter in node.quarters)
            known[node] = square(nw, ne, sw, se, 1 << node.level - scale - 1)
    return known[node]


def _downsampled_leaf(bits: int, scale: int) -> int:
    if not scale:
        return bits
    for doubling in range(scale):  # Gather each block of cells into its top left corner.
        bits |= bits >> (1 << doubling)
        bits |= bits >> (STRIDE << doubling)
    side = 1 << scale
    rows = (digits_of(row, LEAF_SIDE)[:LEAF_SIDE:side] for row in rows_of(bits)[::side])
    return int("".join(row.ljust(STRIDE, "0") for row in rows)[::-1], 2)


def spans_in(root: Node) -> Iterator[Span]:
    """The live cells in reading order."""
    corner = -(1 << root.level - 1)
    bands = [(corner, [(corner, root)])]
    while bands:
        y, band = bands.pop()
        band = [(x, node) for x, node in band if node.population]
        if band and band[0][1].level == LEAF_LEVEL:
            yield from _spans_in_leaves(band, y)
        elif band:
            half = 1 << band[0][1].level - 1
            bands.append((y + half, [q for x, n in band for q in ((x, n.sw), (x + half, n.se))]))
            bands.append((y, [q for x, n in band for q in ((x, n.nw), (x + half, n.ne))]))


def _spans_in_leaves(band: list[tuple[int, Node]], top: int) -> Iterable[Span]:
    lefts = [x for x, _ in band]
    rows = enumerate(zip(*[rows_of(leaf.bits) for _, leaf in band], strict=True), top)
    return (
        (x, y, word)
        for y, words in rows
        if any(words)
        for x, word in zip(lefts, words)  # noqa: B905 (a keyword would double the cost)
        if word
    )
