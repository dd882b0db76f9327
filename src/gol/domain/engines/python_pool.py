"""HashLife's nodes and futures, in Python. The compiled engine has the same in C."""

from collections import defaultdict
from collections.abc import Callable
from itertools import islice
from weakref import ref

from gol.domain.engines import quadtree
from gol.domain.engines.circuit import Circuits, run_circuits
from gol.domain.engines.hashlife import ODD_GENERATION
from gol.domain.engines.quadtree import LEAF_BYTES, LEAF_LEVEL, LEAF_MASK, LEAF_SIDE, STRIDE, Node

_HALF_LEAF = LEAF_SIDE // 2
_STAGE = 8  # Generations, between one cropping of a square and the next.
_FUTURES_PER_REPORT = 128
# What one entry costs, with its share of the table that holds it and the room to prune it.
_BYTES_PER_LEAF, _BYTES_PER_BRANCH, _BYTES_PER_FUTURE = 830, 430, 100


class _Node:
    """A `Node`. One plain class for both kinds, as HashLife does little else than make them."""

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


class PythonPool:
    """A `FuturePool`."""

    def __init__(self, circuits: Circuits) -> None:
        self._circuits = circuits
        # Keyed by bytes: an integer's hash folds, and shifted copies of a shape would collide.
        self._leaves: dict[bytes, Node] = {}
        self._branches: dict[tuple[Node, Node, Node, Node], Node] = {}
        self._empties = [self.leaf(0)]
        self._futures: defaultdict[int, dict[Node, Node]] = defaultdict(dict)
        self._future_count = 0

    def leaf(self, bits: int) -> Node:
        key = bits.to_bytes(LEAF_BYTES, "little")
        node = self._leaves.get(key)
        if node is None:
            node = self._leaves[key] = _Node()
            node.level, node.population, node.bits = LEAF_LEVEL, bits.bit_count(), bits
        return node

    def join(self, nw: Node, ne: Node, sw: Node, se: Node) -> Node:
        key = (nw, ne, sw, se)
        node = self._branches.get(key)
        if node is None:
            node = self._branches[key] = _Node()
            node.nw, node.ne, node.sw, node.se = key
            node.level = nw.level + 1
            node.population = nw.population + ne.population + sw.population + se.population
        return node

    def empty(self, level: int) -> Node:
        while len(self._empties) <= level - LEAF_LEVEL:
            self._empties.append(self.join(*[self._empties[-1]] * 4))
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
            cells = quadtree.square(nw.bits, ne.bits, sw.bits, se.bits, LEAF_SIDE)
            generations = range(1, 2) if time == ODD_GENERATION else range(time)
            found = self.leaf(_middle_after(generations, cells, self._circuits))
        elif not time:
            found = self.join(nw.se, ne.sw, sw.ne, se.nw)
        else:
            # Nine overlapping squares go the first part of the way. Their middles make up four
            # squares, which go the rest.
            join, future = self.join, self.future
            half = 1 << node.level - 3
            first = half if time > half else 0  # Even, so that the rest starts on an even one too.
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
        nodes = len(self._leaves) * _BYTES_PER_LEAF + len(self._branches) * _BYTES_PER_BRANCH
        return nodes + self._future_count * _BYTES_PER_FUTURE

    def collect(self, share: float, report: Callable[[], None]) -> None:
        for time, futures in self._futures.items():
            newest = islice(reversed(futures.items()), int(len(futures) * share))
            self._futures[time] = dict(reversed(list(newest)))
            futures.clear()
        self._future_count = sum(map(len, self._futures.values()))
        report()
        # Let go of every node, and take back those that something else still holds.
        leaves = list(map(ref, self._leaves.values()))
        branches = list(map(ref, self._branches.values()))
        self._leaves, self._branches = {}, {}
        self._branches = {node.quarters: node for weak in branches if (node := weak())}
        self._leaves = {
            node.bits.to_bytes(LEAF_BYTES, "little"): node for weak in leaves if (node := weak())
        }


def _middle_after(generations: range, square: int, circuits: Circuits) -> int:
    """The middle of four leaves. Only the rows that can still reach it are stepped."""
    margin = _HALF_LEAF
    while generations:
        spare = margin - len(generations)
        margin -= spare
        rows = (1 << (LEAF_SIDE + 2 * margin) * STRIDE) - 1
        stage, generations = generations[:_STAGE], generations[_STAGE:]
        square = run_circuits(circuits, (square >> spare * STRIDE) & rows, STRIDE, rows, stage)
    return (square >> (margin * STRIDE + _HALF_LEAF)) & LEAF_MASK
