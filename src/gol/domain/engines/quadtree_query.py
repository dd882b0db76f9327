"""Reading a quadtree: its bounds, a window on it, and its live cells."""

from collections.abc import Callable, Iterator
from functools import reduce
from operator import attrgetter, or_

from gol.domain.engines.quadtree import LEAF_LEVEL, LEAF_SIDE, STRIDE, Node, rows_of, square
from gol.domain.geometry import Rect, Span, grid_of
from gol.domain.grid import Grid, digits_of

# A side of a square is given as the two quarters along it, and then the two opposite.
_Half = Callable[[Node], tuple[Node, Node]]
_Side = tuple[_Half, _Half]
_LEFT: _Side = attrgetter("nw", "sw"), attrgetter("ne", "se")
_TOP: _Side = attrgetter("nw", "ne"), attrgetter("sw", "se")
_RIGHT, _BOTTOM = _LEFT[::-1], _TOP[::-1]


def bounds_of(root: Node) -> Rect:
    """Return the smallest rectangle around the live cells of a tree that has some."""
    west, east, north, south = (_margin(root, side) for side in (_LEFT, _RIGHT, _TOP, _BOTTOM))
    size = 1 << root.level
    return Rect(west - size // 2, north - size // 2, size - west - east, size - north - south)


def _margin(root: Node, side: _Side) -> int:
    """Return how many empty rows or columns lie along one side of the tree.

    At each level, only the live nodes that are nearest to that side are followed down.
    """
    along, opposite = side
    margin = 0
    nodes = {root}
    for level in range(root.level, LEAF_LEVEL, -1):
        if near := _live_quarters(nodes, along):
            nodes = near
        else:
            margin += 1 << (level - 1)
            nodes = _live_quarters(nodes, opposite)
    rows = rows_of(reduce(or_, (leaf.bits for leaf in nodes)))
    if side in (_LEFT, _RIGHT):
        is_used = [digit == "1" for digit in digits_of(reduce(or_, rows), LEAF_SIDE)]
    else:
        is_used = [bool(row) for row in rows]
    if side in (_RIGHT, _BOTTOM):
        is_used.reverse()
    return margin + is_used.index(True)


def _live_quarters(nodes: set[Node], which: _Half) -> set[Node]:
    return {quarter for node in nodes for quarter in which(node) if quarter.population}


def dots_of(root: Node, area: Rect, scale: int) -> Grid:
    """Return a picture of `area`, which is measured in dots of 2^scale cells a side.

    The picture is made of tiles, which are the nodes that give 32x32 dots. The tree must be at
    least two tiles a side.
    """
    return grid_of(_tile_spans(root, area, scale), Rect(0, 0, *area.size))


def _tile_spans(root: Node, area: Rect, scale: int) -> Iterator[Span]:
    """Yield the dots of each tile that reaches into the area, counted from the area's corner."""
    known: dict[Node, int] = {}
    for node, x, y in tiles_in(root, area, scale, LEAF_SIDE):
        rows = enumerate(rows_of(_downsampled(node, scale, known)), y)
        yield from ((x, row, dots) for row, dots in rows if dots)


def tiles_in(root: Node, area: Rect, scale: int, widest: int) -> Iterator[tuple[Node, int, int]]:
    """Yield the live nodes that cover an area, each with its place in dots from the area's corner.

    They are the largest that are at most `widest` dots a side.
    """
    corner = -(1 << (root.level - scale - 1))
    pending = [(root, corner - area.x, corner - area.y)]
    while pending:
        node, x, y = pending.pop()
        side = 1 << (node.level - scale)
        if not (node.population and -side < x < area.width and -side < y < area.height):
            continue
        if side > widest:
            half = side // 2
            corners = (x, y), (x + half, y), (x, y + half), (x + half, y + half)
            pending += ((q, *at) for q, at in zip(node.quarters, corners, strict=True))
        else:
            yield node, x, y


def _downsampled(node: Node, scale: int, known: dict[Node, int]) -> int:
    """Return the node as dots, laid out like a leaf's cells."""
    if not node.population or node.level == scale:
        return int(node.population > 0)
    if node not in known:
        if node.level == LEAF_LEVEL:
            known[node] = _downsampled_leaf(node.bits, scale)
        else:
            nw, ne, sw, se = (_downsampled(quarter, scale, known) for quarter in node.quarters)
            known[node] = square(nw, ne, sw, se, 1 << (node.level - scale - 1))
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
    """Yield the live cells in reading order."""
    for top, band in bands_of_leaves(root):
        lefts = [x for x, _ in band]
        rows = zip(*[rows_of(leaf.bits) for _, leaf in band], strict=True)
        for y, words in enumerate(rows, top):
            if any(words):
                for x, word in zip(lefts, words):  # noqa: B905 (a keyword would double the cost)
                    if word:
                        yield x, y, word


def bands_of_leaves(root: Node) -> Iterator[tuple[int, list[tuple[int, Node]]]]:
    """Yield the y of each row of leaves, from the top, and its live leaves, each with its x.

    A band is a row of equally large nodes. Bands are split into an upper and a lower half until
    they consist of leaves.
    """
    corner = -(1 << (root.level - 1))
    bands = [(corner, [(corner, root)])]
    while bands:
        y, band = bands.pop()
        band = [(x, node) for x, node in band if node.population]
        if not band:
            continue
        level = band[0][1].level
        if level == LEAF_LEVEL:
            yield y, band
            continue
        half = 1 << (level - 1)
        upper, lower = [], []
        for x, node in band:
            upper += [(x, node.nw), (x + half, node.ne)]
            lower += [(x, node.sw), (x + half, node.se)]
        bands += [(y + half, lower), (y, upper)]  # The last one is taken first.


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
