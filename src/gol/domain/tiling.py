"""Between spans and quadtrees."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from itertools import starmap
from struct import Struct

from gol.domain.geometry import Cell, Span
from gol.domain.limits import check_coordinate
from gol.domain.quadtree import LEAF_BYTES, LEAF_LEVEL, LEAF_SIDE, STRIDE, Forest, Node

_WORD = Struct("<I")
_LEAF_ROWS = Struct(f"<{LEAF_SIDE}Q")
_AROUND_ORIGIN = ((-1, -1), (0, -1), (-1, 0), (0, 0))
_WITHIN_LEAF = LEAF_SIDE - 1


def tree_of(spans: Iterable[Span], forest: Forest) -> Node:
    """A branch of these cells, with (0, 0) at the top left of its south-east quarter."""
    level = LEAF_LEVEL
    nodes = _leaves(spans, forest)
    check_coordinate(LEAF_SIDE * max((max(x, ~x, y, ~y) for x, y in nodes), default=0))
    while not nodes.keys() <= set(_AROUND_ORIGIN):
        nodes = _parents(nodes, forest.empty(level), forest)
        level += 1
    return forest.join(*(nodes.get(place, forest.empty(level)) for place in _AROUND_ORIGIN))


def _parents(nodes: dict[Cell, Node], gap: Node, forest: Forest) -> dict[Cell, Node]:
    families: defaultdict[Cell, list[Node]] = defaultdict(([gap] * 4).copy)
    for (x, y), node in nodes.items():
        families[x >> 1, y >> 1][(y & 1) * 2 + (x & 1)] = node
    return dict(zip(families, starmap(forest.join, families.values()), strict=True))


def _leaves(spans: Iterable[Span], forest: Forest) -> dict[Cell, Node]:
    tiles: defaultdict[Cell, int] = defaultdict(int)
    for x, y, bits in spans:
        bits <<= x & _WITHIN_LEAF
        band, shift = y >> LEAF_LEVEL, (y & _WITHIN_LEAF) * STRIDE
        words = bits.to_bytes((bits.bit_length() // LEAF_SIDE + 1) * _WORD.size, "little")
        for column, (word,) in enumerate(_WORD.iter_unpack(words), x >> LEAF_LEVEL):
            if word:
                tiles[column, band] |= word << shift
    return {place: forest.leaf(tiles.pop(place)) for place in list(tiles)}


def spans_in(root: Node, left: int, top: int) -> Iterator[Span]:
    """The live cells in reading order, given where the tree's top left corner is."""
    bands = [(top, [(left, root)])]
    while bands:
        y, band = bands.pop()
        band = [(x, node) for x, node in band if node.population]
        if band and band[0][1].level == LEAF_LEVEL:
            yield from _spans_in_leaves(band, y)
        elif band:
            half = 1 << band[0][1].level - 1
            bands.append((y + half, [q for x, n in band for q in ((x, n.sw), (x + half, n.se))]))
            bands.append((y, [q for x, n in band for q in ((x, n.nw), (x + half, n.ne))]))


def _spans_in_leaves(band: list[tuple[int, Node]], top: int) -> Iterator[Span]:
    lefts = [x for x, _ in band]
    for y, words in enumerate(zip(*(rows_of(leaf.bits) for _, leaf in band), strict=True), top):
        yield from ((x, y, word) for x, word in zip(lefts, words, strict=True) if word)


def rows_of(leaf_bits: int) -> tuple[int, ...]:
    return _LEAF_ROWS.unpack(leaf_bits.to_bytes(LEAF_BYTES, "little"))
