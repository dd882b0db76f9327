"""A game's history: a few kept states, to rewind from and to notice a cycle by."""

from bisect import bisect_right
from collections.abc import Iterator, Sequence
from operator import attrgetter

from attrs import frozen

from gol.application.history import Cycle
from gol.domain.errors import GolError
from gol.domain.universe import Progress, Universe

_FEWEST_KEPT, _MOST_KEPT = 4, 64
_KEPT_BYTES = 2**26
_BYTES_PER_SCATTERED_CELL = 16
# On the way back, stop this far short of the goal too, so that the next steps back are quick.
_CHECKPOINTS = (256, 16)
_LARGEST_FACTOR = 10_000


def max_kept(universe: Universe) -> int:
    """How many states of this size it is reasonable to keep."""
    size = universe.population * _BYTES_PER_SCATTERED_CELL
    if board := universe.topology.board:
        size = board.height * (board.width // 8 + 40)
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

    def record(self, now: Universe, progress: Progress) -> "Timeline":
        """Make a state of this same history the present, and keep it for rewinding."""
        index = self._after(now.generation)
        earlier, later = self.kept[:index], self.kept[index:]
        if earlier[-1].generation == now.generation:
            return Timeline(earlier[-1], self.kept, self.cycle)
        cycle = self.cycle or _find_cycle(now, earlier, progress)
        return Timeline(now, _thinned([*earlier, now, *later], now), cycle)

    def at(self, generation: int, progress: Progress) -> "Timeline":
        if generation < self.start:
            raise GolError(f"this history starts at generation {self.start:,}")
        timeline = self
        for short in (*_CHECKPOINTS, 0) if generation < self.now.generation else (0,):
            before = timeline.kept[timeline._after(generation) - 1]
            if (gap := generation - short - before.generation) >= 0:
                timeline = timeline.record(before.advance(gap, progress), progress)
        return timeline

    def compacted(self) -> "Timeline":
        """The same history, in as little memory as can be."""
        ends = (self.kept[0], self.now) if self.now.generation > self.start else (self.now,)
        return Timeline(self.now, ends, self.cycle)

    def _after(self, generation: int) -> int:
        return bisect_right(self.kept, generation, key=attrgetter("generation"))


def _thinned(kept: list[Universe], now: Universe) -> tuple[Universe, ...]:
    def loss(index: int) -> float:
        """The gap that dropping a state leaves, for its distance from now."""
        gap = kept[index + 1].generation - kept[index - 1].generation
        return gap / abs(kept[index].generation - now.generation)

    while len(kept) > max_kept(now):
        del kept[min((i for i in range(1, len(kept) - 1) if kept[i] is not now), key=loss)]
    return tuple(kept)


def _find_cycle(now: Universe, earlier: Sequence[Universe], progress: Progress) -> Cycle | None:
    for state in reversed(earlier):
        if state.population == now.population and state.has_cells_of(now):
            gap = now.generation - state.generation
            return Cycle(state.generation, _least_period(state, gap, progress))
    return None


def _least_period(state: Universe, multiple: int, progress: Progress) -> int:
    for factor in _factors(multiple):
        if state.advance(multiple // factor, progress).has_cells_of(state):
            multiple //= factor
    return multiple


def _factors(number: int) -> Iterator[int]:
    for factor in range(2, min(number, _LARGEST_FACTOR)):
        while number % factor == 0:
            number //= factor
            yield factor
    if number > 1:
        yield number
