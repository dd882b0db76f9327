"""Building a quadtree from spans, and converting it to and from a `NodeList`.

A `NodeList` differs from a tree in two ways. Its smallest squares are less than a leaf, and its
centre is one row lower, so the cells are shifted by a row on the way in and out.
"""

from collections import defaultdict
from collections.abc import Iterable
from itertools import starmap
from struct import Struct
from typing import NamedTuple

from gol.domain.bits import ones
from gol.domain.engines import quadtree
from gol.domain.engines.quadtree import LEAF_LEVEL, LEAF_SIDE, STRIDE, LeafPool, Node, NodePool
from gol.domain.engines.quadtree_edit import BitLeaves, shifted
from gol.domain.geometry import Cell, Span, spans_of_rows
from gol.domain.grid import Grid
from gol.domain.limits import check_coordinate
from gol.domain.state_grid import StateGrid
from gol.domain.universes.node_list import Branch, NodeList, level_of

_WORD = Struct("<I")  # One row of a leaf.
_AROUND_ORIGIN = ((-1, -1), (0, -1), (-1, 0), (0, 0))  # The places of a root's quarters.
_WITHIN_LEAF = LEAF_SIDE - 1
_PICTURE_LEVEL = 3  # A Macrocell file draws its 8x8 squares as pictures.
# A quarter of a leaf, and a quarter of that, with every cell alive.
_FULL_SQUARES = {side: sum(ones(side) << y * STRIDE for y in range(side)) for side in (8, 16)}


def tree_of(spans: Iterable[Span], pool: LeafPool) -> Node:
    return tree_of_leaves(_leaves(spans, pool), pool)


def tree_of_leaves(nodes: dict[Cell, Node], pool: NodePool) -> Node:
    """Build a tree a level at a time, from leaves that are keyed by their places."""
    level = LEAF_LEVEL
    # The place x is ~x leaves away from the origin if it is negative.
    farthest = max((max(x, ~x, y, ~y) for x, y in nodes), default=0)
    check_coordinate(LEAF_SIDE * farthest)
    while not nodes.keys() <= set(_AROUND_ORIGIN):
        nodes = _parents(nodes, pool.empty(level), pool)
        level += 1
    return pool.join(*(nodes.get(place, pool.empty(level)) for place in _AROUND_ORIGIN))


def _parents(nodes: dict[Cell, Node], gap: Node, pool: NodePool) -> dict[Cell, Node]:
    """Join the nodes in fours. Each node is keyed by its place, counted in squares of its size."""
    siblings: defaultdict[Cell, list[Node]] = defaultdict(lambda: [gap, gap, gap, gap])
    for (x, y), node in nodes.items():
        siblings[x >> 1, y >> 1][(y & 1) * 2 + (x & 1)] = node
    return dict(zip(siblings, starmap(pool.join, siblings.values()), strict=True))


def _leaves(spans: Iterable[Span], pool: LeafPool) -> dict[Cell, Node]:
    """Return the leaves that have live cells, keyed by their places, counted in leaves."""
    tiles: defaultdict[Cell, int] = defaultdict(int)
    for x, y, bits in spans:
        bits <<= x & _WITHIN_LEAF
        band = y >> LEAF_LEVEL
        shift = (y & _WITHIN_LEAF) * STRIDE
        if bits.bit_length() <= LEAF_SIDE:
            tiles[x >> LEAF_LEVEL, band] |= bits << shift
            continue
        words = bits.to_bytes((bits.bit_length() // LEAF_SIDE + 1) * _WORD.size, "little")
        for column, (word,) in enumerate(_WORD.iter_unpack(words), x >> LEAF_LEVEL):
            if word:
                tiles[column, band] |= word << shift
    # Each tile is let go as its leaf is made, so that the cells are never in memory twice.
    return {place: pool.leaf(tiles.pop(place)) for place in list(tiles) if tiles[place]}


class _Small(NamedTuple):
    """A square no larger than a leaf, with its bits laid out like those of a leaf."""

    level: int
    bits: int


_Square = Node | _Small


def tree_of_nodes(listed: NodeList, pool: LeafPool) -> Node:
    """Return a tree with the cells of a list that has some nodes. Any state but 0 is alive."""
    squares: list[_Square] = []
    for node in listed.nodes:
        if not isinstance(node, Branch):
            grid = node.occupied() if isinstance(node, StateGrid) else node
            bits = sum(row << y * STRIDE for y, row in enumerate(grid.rows))
            squares.append(_Small(level_of(node), bits))
        else:
            gap = pool.empty(node.level - 1) if node.level > LEAF_LEVEL else _Small(0, 0)
            quarters = [squares[number - 1] if number else gap for number in node.quarters]
            squares.append(_joined(node.level, quarters, pool))
    root = squares[-1]
    if isinstance(root, _Small):
        corner = -(1 << (root.level - 1))
        return tree_of(spans_of_rows(quadtree.rows_of(root.bits), corner, corner + 1), pool)
    return shifted(BitLeaves(pool), root, 0, 1)


def nodes_of_tree(root: Node, pool: LeafPool) -> NodeList:
    """Return a list with the cells of the tree, in which each different square stands once."""
    numbers: dict[Grid | Branch, int] = {}
    _number(shifted(BitLeaves(pool), root, 0, -1), numbers, {})
    return NodeList(list(numbers))


def _joined(level: int, quarters: list[_Square], pool: LeafPool) -> _Square:
    """Return the square of this level that has these quarters."""
    if level > LEAF_LEVEL:
        return pool.join(*(pool.leaf(q.bits) if isinstance(q, _Small) else q for q in quarters))
    nw, ne, sw, se = (quarter.bits for quarter in quarters)
    return _Small(level, quadtree.square(nw, ne, sw, se, 1 << (level - 1)))


def _number(part: _Square, numbers: dict[Grid | Branch, int], known: dict[_Square, int]) -> int:
    """Return the number of a square, listing it after its quarters if it is new. Empty is 0."""
    if not (part.bits if isinstance(part, _Small) else part.population):
        return 0
    if part not in known:
        node: Grid | Branch
        if part.level == _PICTURE_LEVEL:
            node = Grid(8, quadtree.rows_of(part.bits)[:8])
        else:
            node = Branch(part.level, tuple([_number(q, numbers, known) for q in _quarters(part)]))
        known[part] = numbers.setdefault(node, len(numbers) + 1)
    return known[part]


def _quarters(part: _Square) -> tuple[_Square, ...]:
    """Return the quarters of any square, even of a leaf or something smaller."""
    if not isinstance(part, _Small) and part.level > LEAF_LEVEL:
        return part.quarters
    side = 1 << (part.level - 1)
    mask = _FULL_SQUARES[side]
    offsets = (0, side, side * STRIDE, side * STRIDE + side)
    return tuple(_Small(part.level - 1, part.bits >> offset & mask) for offset in offsets)
