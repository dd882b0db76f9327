"""Building a quadtree from spans, and converting between one and a `NodeList`."""

from collections import defaultdict
from collections.abc import Iterable
from itertools import starmap
from struct import Struct
from typing import NamedTuple

from gol.domain.bits import ones
from gol.domain.engines import quadtree
from gol.domain.engines.quadtree import LEAF_LEVEL, LEAF_SIDE, STRIDE, Node, NodePool
from gol.domain.engines.quadtree_edit import shifted
from gol.domain.geometry import Cell, Span, spans_of_rows
from gol.domain.grid import Grid
from gol.domain.limits import check_coordinate
from gol.domain.pattern import Branch, NodeList, level_of

_WORD = Struct("<I")
_AROUND_ORIGIN = ((-1, -1), (0, -1), (-1, 0), (0, 0))
_WITHIN_LEAF = LEAF_SIDE - 1
_PICTURE_LEVEL = 3


def tree_of(spans: Iterable[Span], pool: NodePool) -> Node:
    """A branch of these cells, with (0, 0) at the top left of its south-east quarter."""
    level = LEAF_LEVEL
    nodes = _leaves(spans, pool)
    check_coordinate(LEAF_SIDE * max((max(x, ~x, y, ~y) for x, y in nodes), default=0))
    while not nodes.keys() <= set(_AROUND_ORIGIN):
        nodes = _parents(nodes, pool.empty(level), pool)
        level += 1
    return pool.join(*(nodes.get(place, pool.empty(level)) for place in _AROUND_ORIGIN))


def _parents(nodes: dict[Cell, Node], gap: Node, pool: NodePool) -> dict[Cell, Node]:
    siblings: defaultdict[Cell, list[Node]] = defaultdict(([gap] * 4).copy)
    for (x, y), node in nodes.items():
        siblings[x >> 1, y >> 1][(y & 1) * 2 + (x & 1)] = node
    return dict(zip(siblings, starmap(pool.join, siblings.values()), strict=True))


def _leaves(spans: Iterable[Span], pool: NodePool) -> dict[Cell, Node]:
    tiles: defaultdict[Cell, int] = defaultdict(int)
    for x, y, bits in spans:
        bits <<= x & _WITHIN_LEAF
        band, shift = y >> LEAF_LEVEL, (y & _WITHIN_LEAF) * STRIDE
        if bits.bit_length() <= LEAF_SIDE:
            tiles[x >> LEAF_LEVEL, band] |= bits << shift
            continue
        words = bits.to_bytes((bits.bit_length() // LEAF_SIDE + 1) * _WORD.size, "little")
        for column, (word,) in enumerate(_WORD.iter_unpack(words), x >> LEAF_LEVEL):
            if word:
                tiles[column, band] |= word << shift
    return {place: pool.leaf(tiles.pop(place)) for place in list(tiles) if tiles[place]}


class _Small(NamedTuple):
    """A square no larger than a leaf, laid out like one."""

    level: int
    bits: int


_Square = Node | _Small


def tree_of_nodes(listed: NodeList, pool: NodePool) -> Node:
    squares: list[_Square] = []
    for node in listed.nodes:
        if isinstance(node, Grid):
            bits = sum(row << y * STRIDE for y, row in enumerate(node.rows))
            squares.append(_Small(level_of(node), bits))
        else:
            gap = pool.empty(node.level - 1) if node.level > LEAF_LEVEL else _Small(0, 0)
            quarters = [squares[number - 1] if number else gap for number in node.quarters]
            squares.append(_joined(node.level, quarters, pool))
    if isinstance(root := squares[-1], _Small):
        corner = -(1 << root.level - 1)
        return tree_of(spans_of_rows(quadtree.rows_of(root.bits), corner, corner + 1), pool)
    return shifted(pool, root, 0, 1)


def nodes_of_tree(root: Node, pool: NodePool) -> NodeList:
    numbers: dict[Grid | Branch, int] = {}
    _number(shifted(pool, root, 0, -1), numbers, {})
    return NodeList(list(numbers))


def _joined(level: int, quarters: list[_Square], pool: NodePool) -> _Square:
    if level > LEAF_LEVEL:
        return pool.join(*(pool.leaf(q.bits) if isinstance(q, _Small) else q for q in quarters))
    nw, ne, sw, se = (quarter.bits for quarter in quarters)
    return _Small(level, quadtree.square(nw, ne, sw, se, 1 << level - 1))


def _number(part: _Square, numbers: dict[Grid | Branch, int], known: dict[_Square, int]) -> int:
    """The number of this square, which is listed after its quarters."""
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
    if not isinstance(part, _Small) and part.level > LEAF_LEVEL:
        return part.quarters
    side = 1 << part.level - 1
    mask = ones(side * STRIDE) // ones(STRIDE) * ones(side)  # That many rows, that wide.
    offsets = (0, side, side * STRIDE, side * STRIDE + side)
    return tuple(_Small(part.level - 1, part.bits >> offset & mask) for offset in offsets)
