"""The soup search, which runs many soups and counts the objects that they leave.

The soups are numbered, and go in batches to any `Executor`. The batches' tallies are added up in
the order of those numbers, so the result does not depend on how many workers there are.
"""

from collections import deque
from collections.abc import Iterator
from concurrent.futures import BrokenExecutor, Executor, Future

from attrs import evolve, frozen

from gol.application.analysis.batch import Soups, Tally, run_batch
from gol.domain.analysis.apgsearch import check_symmetry, soup_name
from gol.domain.analysis.object_names import commonest_first
from gol.domain.analysis.shapes import has_census
from gol.domain.errors import ConflictError, GolError
from gol.domain.rules.life_like import CONWAY

# A batch should take a fraction of a second, since a search that is stopped loses those under way.
_LARGEST_BATCH = 2048
_MOST_SLOW_PER_BATCH = 128


@frozen
class Find:
    """The count of one kind of object, and the first soup that made one."""

    apgcode: str
    name: str | None
    count: int
    soup: str


@frozen
class Lifespan:
    """A soup, and the generation at which it settled."""

    soup: str
    settled_at: int


@frozen
class SearchResult:
    """The soups that were searched, and what they made."""

    rule: str
    symmetry: str
    seed: str
    start: int
    soups: int
    """How many soups are finished, counting from the one numbered `start`."""
    census: tuple[Find, ...]
    """The commonest kind of object first."""
    longest: tuple[Lifespan, ...]
    """The soups that took longest to settle, the very longest first."""
    unsettled: tuple[str, ...]
    """The soups that exploded or did not settle in time, which the census leaves out."""


@frozen
class Search(Soups):
    """Soups that can be searched, and the ways to share them out in batches."""

    def __attrs_post_init__(self) -> None:
        check_symmetry(self.symmetry)
        if not self.seed.isprintable():  # Its soups' names could not be shown, or typed again.
            raise ConflictError(f"the seed {self.seed!r} has a character that cannot be printed")
        if self.spec.rule and not has_census(self.spec.rule):
            raise ConflictError(
                f"cannot search {self.spec.rule}: a census needs two states and a range of 1, "
                "in a rule that is written like B3/S23"
            )
        if self.spec.reference:
            raise ConflictError("the reference engine needs a bounded board, and a search has none")
        if (grid := self.spec.topology) and grid.extent:
            raise ConflictError(
                f"soups are searched on the infinite plane; leave out :{grid.suffix}"
            )

    def tallies(self, executor: Executor, most_at_once: int) -> Iterator[Tally]:
        """Run the soups on an executor, and yield the tally so far after each batch.

        At most `most_at_once` batches are handed to the executor at a time.
        """
        total, waiting, size = Tally(), self.numbers, 1
        running: deque[Future[Tally]] = deque()
        try:
            while waiting or running:
                while waiting and len(running) < most_at_once:
                    batch = evolve(self, numbers=waiting[:size])
                    waiting = waiting[size:]
                    running.append(executor.submit(run_batch, batch, total.lifespan_to_beat))
                latest = running.popleft().result()
                size = _next_batch_size(size, latest)
                total = total.plus(latest)
                yield total
        except BrokenExecutor as error:
            raise GolError("a worker died, perhaps for want of memory") from error
        finally:
            for future in running:
                future.cancel()

    def tallies_here(self) -> Iterator[Tally]:
        """Run the soups in this process, and yield the tally so far after each batch."""
        total = Tally()
        for first in range(0, len(self.numbers), _LARGEST_BATCH):
            batch = evolve(self, numbers=self.numbers[first : first + _LARGEST_BATCH])
            total = total.plus(run_batch(batch, total.lifespan_to_beat))
            yield total

    def result(self, tally: Tally) -> SearchResult:
        """Turn a tally into a result, which gives each soup by a name that gol can open."""

        def name(number: int) -> str:
            return soup_name(f"{self.seed}{number}", self.symmetry)

        census = (
            Find(entry.apgcode, entry.name, entry.count, name(tally.first_soups[entry.apgcode]))
            for entry in commonest_first(tally.counts)
        )
        longest = (Lifespan(name(number), generation) for generation, number in tally.longest)
        return SearchResult(
            rule=str(self.spec.rule or CONWAY),
            symmetry=self.symmetry,
            seed=self.seed,
            start=self.numbers.start,
            soups=tally.soups,
            census=tuple(census),
            longest=tuple(longest),
            unsettled=tuple(map(name, tally.unsettled)),
        )


def _next_batch_size(size: int, latest: Tally) -> int:
    """Double the size of a batch, or halve it if over a quarter of the latest did not settle.

    Soups that do not settle are slow, and a long batch of them would hide the search's progress.
    """
    if 4 * len(latest.unsettled) > latest.soups:
        return max(1, size // 2)
    return min(2 * size, _LARGEST_BATCH, _MOST_SLOW_PER_BATCH * latest.soups // max(1, latest.slow))
