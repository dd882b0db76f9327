"""HashLife's nodes and futures in Python. `future.c` does the same in C.

A square of four leaves is simply stepped by the rule's circuit. The future of a larger square is
put together from the futures of squares half its size, in two rounds:

    . . . . . . . .
    . a a b b c c .      . . . . . .
    . a a b b c c .      . 1 1 2 2 .
    . d d e e f f .      . 1 1 2 2 .      1 is the future of a, b, d and e together,
    . d d e e f f .      . 3 3 4 4 .      2 of b, c, e and f, and so on.
    . g g h h i i .      . 3 3 4 4 .
    . g g h h i i .      . . . . . .
    . . . . . . . .

First, nine overlapping squares go part of the way in time. Their futures, a to i, fit together
without a gap. Then four overlapping squares made of those go the rest of the way, and their
futures, 1 to 4, are the quarters of the answer. Most of the thirteen are usually known already.
"""

from abc import ABC, abstractmethod
from collections import defaultdict
from collections.abc import Callable
from functools import cached_property
from itertools import islice
from typing import TYPE_CHECKING, ClassVar, TypeVar
from weakref import ref

from gol.domain.engines import quadtree
from gol.domain.engines.circuit import Circuits, run_circuits
from gol.domain.engines.hashlife import ODD_GENERATION
from gol.domain.engines.quadtree import LEAF_BYTES, LEAF_LEVEL, LEAF_MASK, LEAF_SIDE, STRIDE, Node
from gol.domain.engines.synthesis import circuits_for
from gol.domain.rules.rule import BitRule

if TYPE_CHECKING:
    from gol.domain.engines.quadtree_dots import TreeRaster

_HALF_LEAF = LEAF_SIDE // 2
_STAGE = 8  # A square is cropped to the rows that still matter after this many generations.
_FUTURES_PER_REPORT = 128
# The cost of one entry, with its share of the table and the room to prune that table.
_BYTES_PER_BRANCH = 430
_BYTES_PER_FUTURE = 100

_Key = TypeVar("_Key")


class PythonNode:
    """A leaf or a branch. It is kept bare, because HashLife makes so many."""

    __slots__ = ("__weakref__", "bits", "level", "ne", "nw", "population", "se", "sw")

    level: int
    population: int
    bits: int
    nw: Node
    ne: Node
    sw: Node
    se: Node

    @property
    def quarters(self) -> tuple[Node, Node, Node, Node]:
        return self.nw, self.ne, self.sw, self.se


class BarePool(ABC):
    """A `FuturePool` that keeps nodes and futures in dictionaries. A subclass supplies leaves."""

    bytes_per_leaf: ClassVar[int]

    @cached_property
    def raster(self) -> "TreeRaster":
        from gol.domain.engines.quadtree_dots import TreeRaster

        return TreeRaster()

    def __init__(self) -> None:
        # The keys are bytes, because shifted copies of a shape often hash alike as integers.
        self._leaves: dict[bytes, Node] = {}
        self._branches: dict[tuple[Node, Node, Node, Node], Node] = {}
        self._empties = [self._empty_leaf()]
        self._futures: defaultdict[int, dict[Node, Node]] = defaultdict(dict)
        self._future_count = 0

    @abstractmethod
    def _empty_leaf(self) -> Node: ...

    @abstractmethod
    def _future_of_leaves(self, node: Node, time: int) -> Node:
        """Return the middle of a square of four leaves, `time` generations later."""

    def join(self, nw: Node, ne: Node, sw: Node, se: Node) -> Node:
        key = (nw, ne, sw, se)
        node = self._branches.get(key)
        if node is None:
            node = self._branches[key] = PythonNode()
            node.nw, node.ne, node.sw, node.se = key
            node.level = nw.level + 1
            node.population = nw.population + ne.population + sw.population + se.population
        return node

    def empty(self, level: int) -> Node:
        while len(self._empties) <= level - LEAF_LEVEL:
            gap = self._empties[-1]
            self._empties.append(self.join(gap, gap, gap, gap))
        return self._empties[level - LEAF_LEVEL]

    def longest_step(self, generations: int) -> int:
        return generations

    def future(self, node: Node, time: int, report: Callable[[], None]) -> Node:
        if not node.population:
            return node.nw
        if found := self._futures[time].get(node):
            return found
        nw, ne, sw, se = node.nw, node.ne, node.sw, node.se
        if node.level == LEAF_LEVEL + 1:
            found = self._future_of_leaves(node, time)
        elif not time:
            found = self.join(nw.se, ne.sw, sw.ne, se.nw)
        else:
            join, future = self.join, self.future
            # Each round can take an eighth of the side in generations. The first takes all of that
            # or none. Both are even, so the second round starts from an even generation too.
            longest_round = 1 << (node.level - 3)
            first = longest_round if time > longest_round else 0
            rest = time - first
            a = future(nw, first, report)
            b = future(join(nw.ne, ne.nw, nw.se, ne.sw), first, report)
            c = future(ne, first, report)
            d = future(join(nw.sw, nw.se, sw.nw, sw.ne), first, report)
            e = future(join(nw.se, ne.sw, sw.ne, se.nw), first, report)
            f = future(join(ne.sw, ne.se, se.nw, se.ne), first, report)
            g = future(sw, first, report)
            h = future(join(sw.ne, se.nw, sw.se, se.sw), first, report)
            i = future(se, first, report)
            found = join(
                future(join(a, b, d, e), rest, report),
                future(join(b, c, e, f), rest, report),
                future(join(d, e, g, h), rest, report),
                future(join(e, f, h, i), rest, report),
            )
        self._futures[time][node] = found
        self._future_count += 1
        if not self._future_count % _FUTURES_PER_REPORT:
            report()
        return found

    def size(self) -> int:
        nodes = len(self._leaves) * self.bytes_per_leaf + len(self._branches) * _BYTES_PER_BRANCH
        return nodes + self._future_count * _BYTES_PER_FUTURE

    def collect(self, share: float, report: Callable[[], None]) -> None:
        for time, futures in self._futures.items():
            newest = islice(reversed(futures.items()), int(len(futures) * share))
            self._futures[time] = dict(reversed(list(newest)))
            futures.clear()
        self._future_count = sum(map(len, self._futures.values()))
        report()
        _forget_unheld(self._branches)
        _forget_unheld(self._leaves)


def _forget_unheld(table: dict[_Key, Node]) -> None:
    """Let go of each node of a table, and take it back if something else still holds it.

    This needs little memory, so it works when memory has run out. The newest node goes first,
    which makes a branch let go of its quarters before their own turn comes.
    """
    held = []
    try:
        while table:
            key, node = table.popitem()
            weak = ref(node)
            del node
            if survivor := weak():
                held.append((key, survivor))
    finally:
        if not table:
            table.clear()  # An emptied dictionary keeps its room until it is cleared.
        table.update(reversed(held))


class PythonPool(BarePool):
    """The `BitPool` that needs no compiler."""

    bytes_per_leaf = 830

    def __init__(self, rule: BitRule) -> None:
        self._rule = rule
        super().__init__()

    @cached_property
    def _circuits(self) -> Circuits:
        """Made at the first step, because that takes time and many planes only hold cells."""
        return circuits_for(self._rule)

    def leaf(self, bits: int) -> Node:
        key = bits.to_bytes(LEAF_BYTES, "little")
        node = self._leaves.get(key)
        if node is None:
            node = self._leaves[key] = PythonNode()
            node.bits = bits
            node.level = LEAF_LEVEL
            node.population = bits.bit_count()
        return node

    def _empty_leaf(self) -> Node:
        return self.leaf(0)

    def _future_of_leaves(self, node: Node, time: int) -> Node:
        cells = quadtree.square(node.nw.bits, node.ne.bits, node.sw.bits, node.se.bits, LEAF_SIDE)
        generations = range(1, 2) if time == ODD_GENERATION else range(time)
        return self.leaf(_middle_after(generations, cells, self._circuits))


def _middle_after(generations: range, square: int, circuits: Circuits) -> int:
    """Return the middle of a square of four leaves after these generations, as a leaf's bits.

    Only the rows that can still affect the middle are stepped.
    """
    margin = _HALF_LEAF  # Rows above the middle, and as many below.
    while generations:
        spare = margin - len(generations)
        margin -= spare
        mask = (1 << (LEAF_SIDE + 2 * margin) * STRIDE) - 1
        cropped = (square >> spare * STRIDE) & mask
        square = run_circuits(circuits, cropped, STRIDE, mask, generations[:_STAGE])
        generations = generations[_STAGE:]
    return (square >> (margin * STRIDE + _HALF_LEAF)) & LEAF_MASK
