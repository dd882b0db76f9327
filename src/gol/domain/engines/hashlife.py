"""HashLife: the future of a square's middle depends on that square alone, so work it out once."""

from collections.abc import Callable
from typing import Protocol

from gol.domain.engines.quadtree import Node, NodePool, padded, trimmed
from gol.domain.rules.rule import Rule

ODD_GENERATION = -1
"""As a time: one generation, from an odd one. All other times start from an even generation."""

# Short steps make many nodes and reuse few, so they get no more memory than this.
_SHORT_STEP, _BUDGET_FOR_SHORT_STEPS = 16, 48 * 2**20


class FuturePool(NodePool, Protocol):
    """A pool that also remembers futures. These are the hot loops, in Python or in C."""

    def longest_step(self, generations: int) -> int:
        """The most of these that one `future` can take."""

    def future(self, node: Node, time: int, report: Callable[[], None]) -> Node:
        """The middle half of a branch, after at most a quarter of its side in generations."""

    @property
    def size(self) -> Callable[[], int]:
        """Roughly, in bytes."""

    @property
    def collect(self) -> Callable[[float, Callable[[], None]], None]:
        """Keeps this share of the futures, the latest; and forgets the nodes that nothing holds.

        It may call back as it works, and the callback may raise to stop it.
        """


class HashLife:
    """A cache that the planes of one run share. It changes how soon answers come, never them."""

    def __init__(self, rule: Rule, pool: FuturePool, max_memory: int) -> None:
        self.rule, self.pool = rule, pool
        self._max_memory, self._needed = max_memory, 0
        self._has_jumped = False

    def advance(self, root: Node, time: int, report: Callable[[], None]) -> Node:
        """A branch with the same centre, that much later. Calls `report` as it works."""

        def on_report() -> None:
            self.keep_to_budget(report)
            report()

        self._has_jumped |= time > _SHORT_STEP
        # Room for the cells to spread at the speed of light, and still be in the middle half.
        level = max(root.level, (time - 1).bit_length() + 1) + 2
        return trimmed(self.pool, self.pool.future(padded(self.pool, root, level), time, on_report))

    def keep_to_budget(self, report: Callable[[], None] = lambda: None) -> None:
        """When the cache is full, forget the older futures, and the nodes that only they held."""
        budget = self._max_memory
        if not self._has_jumped:
            budget = min(budget, max(_BUDGET_FOR_SHORT_STEPS, 4 * self._needed))
        # The cells in use may fill the budget by themselves, and the work still needs room.
        if self.pool.size() <= max(budget, self._needed * 3 // 2):
            return
        for share in (0.25, 0):
            self.pool.collect(share, report)
            if self.pool.size() <= budget * 0.6:
                break
        self._needed = 0 if share else self.pool.size()
