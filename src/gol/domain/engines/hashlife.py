"""HashLife: the future of a square's middle depends on that square alone, so work it out once."""

from collections import defaultdict
from collections.abc import Callable
from itertools import islice

from gol.domain.engines import quadtree
from gol.domain.engines.circuit import run_circuits
from gol.domain.engines.quadtree import LEAF_LEVEL, LEAF_MASK, LEAF_SIDE, STRIDE, Node, NodePool
from gol.domain.engines.synthesis import circuits_for
from gol.domain.rules import AnyRule

ODD_GENERATION = -1
"""As a time: one generation, from an odd one. All other times start from an even generation."""

_FOUR_LEAVES = (1 << STRIDE * STRIDE) - 1
_TO_THE_MIDDLE = LEAF_SIDE // 2 * (STRIDE + 1)
_BYTES_PER_FUTURE = 100
_FUTURES_PER_REPORT = 128


class HashLife:
    """A cache that the planes of one run share. It changes how soon answers come, never them."""

    def __init__(self, rule: AnyRule, max_memory: int) -> None:
        self.rule = rule
        self.pool = NodePool()
        self._max_memory = self._ceiling = max_memory
        self._circuits = circuits_for(rule)
        self._futures: defaultdict[int, dict[Node, Node]] = defaultdict(dict)
        self._future_count = 0

    @property
    def size(self) -> int:
        """Roughly, in bytes."""
        return self.pool.size + self._future_count * _BYTES_PER_FUTURE

    def advance(self, root: Node, generations: int, report: Callable[[], None]) -> Node:
        """A branch with the same centre, that many generations on. Calls `report` as it works."""
        # Room for the cells to spread at the speed of light, and still be in the middle half.
        level = max(root.level, (generations - 1).bit_length() + 1) + 2
        return self.pool.trimmed(self._future(self.pool.padded(root, level), generations, report))

    def _future(self, node: Node, time: int, report: Callable[[], None]) -> Node:
        """The middle half of a branch, after at most a quarter of its side in generations."""
        if not node.population:
            return node.nw
        if found := self._futures[time].get(node):
            return found
        nw, ne, sw, se = node.nw, node.ne, node.sw, node.se
        if node.level == LEAF_LEVEL + 1:
            cells = quadtree.square(nw.bits, ne.bits, sw.bits, se.bits, LEAF_SIDE)
            generations = range(1, 2) if time == ODD_GENERATION else range(time)
            cells = run_circuits(self._circuits, cells, STRIDE, _FOUR_LEAVES, generations)
            found = self.pool.leaf(cells >> _TO_THE_MIDDLE & LEAF_MASK)
        elif not time:
            found = self.pool.join(nw.se, ne.sw, sw.ne, se.nw)
        else:
            # Nine overlapping squares go the first part of the way. Their middles make up four
            # squares, which go the rest.
            join, future = self.pool.join, self._future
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
            self.keep_to_budget()
            report()
        return found

    def keep_to_budget(self) -> None:
        """When the cache is full, forget futures, oldest first, and the nodes only they held."""
        if self.size <= self._ceiling:
            return
        for share in (0.25, 0):
            for time, futures in self._futures.items():
                newest = islice(reversed(futures.items()), int(len(futures) * share))
                self._futures[time] = dict(reversed(list(newest)))
                futures.clear()
            self._future_count = sum(map(len, self._futures.values()))
            self.pool.prune()
            if self.size <= self._max_memory * 0.6:
                break
        # The cells in use may fill the budget by themselves, and the work still needs room.
        self._ceiling = max(self._max_memory, self.size * 3 // 2)
