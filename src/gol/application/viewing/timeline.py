"""A few of a game's past generations, to rewind from and to notice a cycle by.

Life cannot be run backwards. To go back, the timeline takes the latest kept generation that is not
after the goal, and runs forward from there. Generations are kept close together near the present,
where going back is likeliest, and ever farther apart away from it:

    |                |        |    |  | ||||
    start                                 now
"""

from bisect import bisect_right
from collections.abc import Iterator, Sequence
from operator import attrgetter

from attrs import frozen

from gol.application.game_history import Cycle
from gol.domain.errors import GolError
from gol.domain.rules.rule import BitRule
from gol.domain.universes.universe import Progress, Universe

_FEWEST_KEPT, _MOST_KEPT = 4, 64
_KEPT_BYTES = 2**26
_BYTES_PER_SCATTERED_CELL = 16
_EXTRA_BYTES_PER_ROW = 40  # Each row of a board is a Python integer of its own.
# On the way back, stop this far short of the goal too, so that the next steps back are quick.
_CHECKPOINTS = (256, 16)
_LARGEST_FACTOR = 10_000  # Larger prime factors of a period are not looked for.


def max_kept(universe: Universe) -> int:
    """Return how many universes of this one's size it is reasonable to keep in memory."""
    bits_per_cell = 1 if isinstance(universe.rule, BitRule) else 8
    size = universe.population * _BYTES_PER_SCATTERED_CELL * bits_per_cell
    if board := universe.topology.board:
        size = board.height * (board.width * bits_per_cell // 8 + _EXTRA_BYTES_PER_ROW)
    return max(_FEWEST_KEPT, min(_MOST_KEPT, _KEPT_BYTES // (size + 1)))


@frozen
class Timeline:
    """The past and the present of a game since its last edit."""

    now: Universe
    kept: tuple[Universe, ...]
    """In order, from where the timeline starts."""
    cycle: Cycle | None = None

    @classmethod
    def starting(cls, universe: Universe) -> "Timeline":
        return cls(universe, (universe,))

    @property
    def start(self) -> int:
        """The earliest generation that can be reached."""
        return self.kept[0].generation

    @property
    def period(self) -> int | None:
        """The period of the present cells, or None until they are seen to repeat."""
        return self.cycle.period if self.cycle and self.now.generation >= self.cycle.since else None

    def record(self, now: Universe, progress: Progress) -> "Timeline":
        """Make another generation of this same game the present, and keep it for rewinding."""
        index = self._after(now.generation)
        earlier, later = self.kept[:index], self.kept[index:]
        if earlier[-1].generation == now.generation:
            return Timeline(earlier[-1], self.kept, self.cycle)
        cycle = self.cycle or _find_cycle(now, earlier, progress)
        return Timeline(now, _thinned([*earlier, now, *later], now), cycle)

    def at(self, generation: int, progress: Progress) -> "Timeline":
        """Return the timeline with an earlier or a later generation as its present."""
        if generation < self.start:
            raise GolError(f"this history starts at generation {self.start:,}")
        timeline = self
        is_backward = generation < self.now.generation
        distances_short_of_goal = (*_CHECKPOINTS, 0) if is_backward else (0,)
        for short in distances_short_of_goal:
            before = timeline.kept[timeline._after(generation) - 1]
            if (gap := generation - short - before.generation) >= 0:
                timeline = timeline.record(before.advance(gap, progress), progress)
        return timeline

    def compacted(self) -> "Timeline":
        """Return the same timeline in as little memory as can be, by keeping only its ends."""
        ends = (self.kept[0], self.now) if self.now.generation > self.start else (self.now,)
        return Timeline(self.now, ends, self.cycle)

    def _after(self, generation: int) -> int:
        """Return the index of the first kept universe that is later than this generation."""
        return bisect_right(self.kept, generation, key=attrgetter("generation"))


def _thinned(kept: list[Universe], now: Universe) -> tuple[Universe, ...]:
    """Drop the universes that will be missed least, until few enough are left."""

    def loss(index: int) -> float:
        """Weigh the gap that dropping a universe would leave against its distance from now."""
        gap = kept[index + 1].generation - kept[index - 1].generation
        return gap / abs(kept[index].generation - now.generation)

    while len(kept) > max_kept(now):
        spare = (index for index in range(1, len(kept) - 1) if kept[index] is not now)
        del kept[min(spare, key=loss)]
    return tuple(kept)


def _find_cycle(now: Universe, earlier: Sequence[Universe], progress: Progress) -> Cycle | None:
    """Look for an earlier generation with the same cells as the present one."""
    for then in reversed(earlier):
        if then.population == now.population and then.has_cells_of(now):
            gap = now.generation - then.generation
            return Cycle(then.generation, _least_period(then, gap, progress))
    return None


def _least_period(start: Universe, multiple: int, progress: Progress) -> int:
    """Find the true period of cells that are known to repeat after `multiple` generations."""
    for factor in _factors(multiple):
        if start.advance(multiple // factor, progress).has_cells_of(start):
            multiple //= factor
    return multiple


def _factors(number: int) -> Iterator[int]:
    """Yield the small prime factors of a number, and then whatever is left of it."""
    for factor in range(2, min(number, _LARGEST_FACTOR)):
        while number % factor == 0:
            number //= factor
            yield factor
    if number > 1:
        yield number
