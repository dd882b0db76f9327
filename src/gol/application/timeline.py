"""Going back and forth in time, from a few kept states and recomputation."""

from bisect import bisect_right
from operator import attrgetter

from attrs import frozen

from gol.application.fate import Cycle, find_cycle
from gol.domain.errors import GolError
from gol.domain.universe import Progress, Universe

_FEWEST_KEPT, _MOST_KEPT = 4, 64
_KEPT_BYTES = 2**26
_BYTES_PER_SCATTERED_CELL = 16
# On the way back, stop this far short of the goal too, so that the next steps back are quick.
_WAYPOINTS = (256, 16)


def room_for(universe: Universe) -> int:
    """How many states of this size it is reasonable to keep."""
    board = universe.extent
    size = (
        board.height * (board.width // 8 + 40)
        if board
        else universe.population * _BYTES_PER_SCATTERED_CELL
    )
    return max(_FEWEST_KEPT, min(_MOST_KEPT, _KEPT_BYTES // (size + 1)))


@frozen
class Timeline:
    """One history, since its last edit."""

    now: Universe
    kept: tuple[Universe, ...]
    """In order, from the first state: close together near now, and ever sparser away from it."""
    cycle: Cycle | None = None

    @classmethod
    def starting(cls, universe: Universe) -> "Timeline":
        return cls(universe, (universe,))

    @property
    def start(self) -> int:
        return self.kept[0].generation

    @property
    def period(self) -> int | None:
        """How often the present repeats, if it has been seen to."""
        return self.cycle.period if self.cycle and self.now.generation >= self.cycle.since else None

    def at(self, generation: int, progress: Progress) -> "Timeline":
        if generation < self.start:
            raise GolError(f"this history starts at generation {self.start:,}")
        timeline = self
        if generation < self.now.generation:
            for short in _WAYPOINTS:
                if generation - short > self.kept[self._after(generation) - 1].generation:
                    timeline = timeline._reach(generation - short, progress)
        return timeline._reach(generation, progress)

    def in_brief(self) -> "Timeline":
        """The same history, in as little memory as can be."""
        ends = (self.kept[0], self.now) if self.now.generation > self.start else (self.now,)
        return Timeline(self.now, ends, self.cycle)

    def _after(self, generation: int) -> int:
        return bisect_right(self.kept, generation, key=attrgetter("generation"))

    def _reach(self, generation: int, progress: Progress) -> "Timeline":
        index = self._after(generation)
        before = self.kept[index - 1]
        if before.generation == generation:
            return Timeline(before, self.kept, self.cycle)
        now = before.advance(generation - before.generation, progress)
        cycle = self.cycle or find_cycle(now, self.kept[:index], progress)
        return Timeline(now, _thinned([*self.kept[:index], now, *self.kept[index:]], now), cycle)


def _thinned(kept: list[Universe], now: Universe) -> tuple[Universe, ...]:
    def loss(index: int) -> float:
        """The gap that dropping a state leaves, for its distance from now."""
        gap = kept[index + 1].generation - kept[index - 1].generation
        return gap / abs(kept[index].generation - now.generation)

    while len(kept) > room_for(now):
        del kept[min((i for i in range(1, len(kept) - 1) if kept[i] is not now), key=loss)]
    return tuple(kept)
