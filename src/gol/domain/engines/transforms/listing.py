"""Listing the cells of a quadtree whose rows may be too long to hold in memory."""

from collections.abc import Iterator

from gol.domain.engines.quadtree import LEAF_LEVEL, Node, rows_of
from gol.domain.geometry import Span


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
