"""HashLife, which steps a quadtree by remembering the future of every square that it has seen.

Nothing moves faster than one cell a generation. So a square decides its own middle half for as many
generations as a quarter of its side, whatever lies around it:

    +---------------+
    |               |
    |   +-------+   |                      +-------+
    |   |       |   |   4 generations ->   |future |
    |   +-------+   |                      +-------+
    |               |                       8 cells
    +---------------+
        16 cells

That middle is called the square's future. Equal squares are one node, so a future is worked out
once and then serves wherever and whenever the square turns up again. A pool works futures out, as
`python_pool.py` explains. `HashLife` asks for them, and keeps the pool to a budget of memory.
"""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING, Protocol

from gol.domain.engines.quadtree import LeafPool, Node, NodePool, padded, trimmed
from gol.domain.rules.rule import Rule

if TYPE_CHECKING:
    from gol.domain.engines.quadtree_dots import TreeRaster

ODD_GENERATION = -1
"""The `time` that means one generation, starting from an odd one.

Every other time is a number of generations that starts from an even one. The difference matters
only to B0 rules, in which a cell with no live neighbours is born. `rules/tables.py` explains why
those act differently at odd generations.
"""

# Short steps make many nodes and reuse few, so a run that takes no others gets a smaller budget.
_SHORT_STEP = 16
_BUDGET_FOR_SHORT_STEPS = 48 * 2**20


class FuturePool(NodePool, Protocol):
    """A pool that also works out and remembers futures. There is one in Python and one in C."""

    @property
    def raster(self) -> TreeRaster:
        """The loops that can draw this pool's nodes."""

    def longest_step(self, generations: int) -> int:
        """Return how many of these generations one call of `future` can take."""

    def future(self, node: Node, time: int, report: Callable[[], None]) -> Node:
        """Return the middle half of a branch, `time` generations later.

        The time is at most a quarter of the side. `report` is called now and then during the work.
        """

    @property
    def size(self) -> Callable[[], int]:
        """`size()` returns roughly how many bytes the pool takes."""

    @property
    def collect(self) -> Callable[[float, Callable[[], None]], None]:
        """`collect(share, report)` frees memory, keeping only that share of the futures.

        The latest futures are kept, and the nodes that nothing then holds are forgotten. `report`
        is called during the work, and may raise an exception to stop it.
        """


class BitPool(FuturePool, LeafPool, Protocol):
    """A `FuturePool` with a bit a cell."""


class HashLife:
    """The cache that the planes of a run share. It changes only their speed."""

    def __init__(self, rule: Rule, pool: FuturePool, max_memory: int) -> None:
        self.rule = rule
        self.pool = pool
        self.max_memory = max_memory
        self._needed = 0  # Bytes left by the last collection, if it kept no futures.
        self._has_jumped = False  # True from the first step that is not short.

    def advance(self, root: Node, time: int, report: Callable[[], None]) -> Node:
        """Return the tree `time` generations later, with the same centre. Call `report` often."""

        def on_report() -> None:
            self.keep_to_budget(report)
            report()

        self._has_jumped |= time > _SHORT_STEP
        # Leave room for the cells to spread at the speed of light and stay in the middle half.
        level = max(root.level, (time - 1).bit_length() + 1) + 2
        future = self.pool.future(padded(self.pool, root, level), time, on_report)
        return trimmed(self.pool, future)

    def keep_to_budget(self, report: Callable[[], None] = lambda: None) -> None:
        """When the cache is full, forget the older futures, and the nodes that only they held."""
        budget = self.max_memory
        if not self._has_jumped:
            budget = min(budget, max(_BUDGET_FOR_SHORT_STEPS, 4 * self._needed))
        # The cells in use may fill the budget by themselves, and the work still needs room.
        if self.pool.size() <= max(budget, self._needed * 3 // 2):
            return
        # Keep a quarter of the futures if that frees a good part of the budget, or else none.
        self.pool.collect(0.25, report)
        if self.pool.size() <= budget * 0.6:
            self._needed = 0
        else:
            self.pool.collect(0, report)
            self._needed = self.pool.size()
