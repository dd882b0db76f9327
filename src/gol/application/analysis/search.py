"""The soup search, which runs many soups and counts the objects that they leave.

The soups are numbered, and go in batches to any `Executor`. The batches' tallies are added up in
the order of those numbers, so the result does not depend on how many workers there are.
"""

from collections import Counter, deque
from collections.abc import Iterator
from concurrent.futures import BrokenExecutor, Executor, Future

from attrs import evolve, frozen

from gol.application.analysis.batch import Soups, Tally, run_batch
from gol.domain.analysis.apgsearch import check_symmetry, soup_name, split_rule
from gol.domain.analysis.object_names import Label, commonest_first
from gol.domain.analysis.shapes import has_census
from gol.domain.errors import ConflictError, GolError
from gol.domain.rules.life_like import CONWAY
from gol.domain.rules.rule import Rule

# A batch should take a fraction of a second, since a search that is stopped loses those under way.
_LARGEST_BATCH = 2048
_MOST_SLOW_PER_BATCH = 128
# A search gives up after one of these numbers of soups, if this share of them did not settle.
# Each such soup takes as long as thousands of others, and a census without them says little.
# A batch ends at each number, so that the result is the same for any number of workers.
_CHECKPOINTS = (32, 128, 1024)
_HOPELESS_SHARE = 1 / 3
_NEARLY_ALL = 3 / 4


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
    """The first soups that exploded or did not settle in time, which the census leaves out."""
    unsettled_count: int
    """How many such soups there were in all."""


@frozen
class Search(Soups):
    """Soups that can be searched, and the ways to share them out in batches."""

    def __attrs_post_init__(self) -> None:
        check_symmetry(self.symmetry)
        if not self.seed.isprintable():  # Its soups' names could not be shown, or typed again.
            raise ConflictError(f"the seed {self.seed!r} has a character that cannot be printed")
        if self.spec.rule and not has_census(self.spec.rule):
            raise ConflictError(
                f"cannot search {self.spec.rule}: a census needs a range of 1, "
                "in a rule that is written like B3/S23 or 12/34/3"
            )
        if self.spec.reference:
            raise ConflictError("the reference engine needs a bounded board, and a search has none")
        if (grid := self.spec.topology) and grid.extent:
            raise ConflictError(
                f"soups are searched on the infinite plane; leave out :{grid.suffix}"
            )

    @property
    def rule(self) -> Rule:
        return self.spec.rule or CONWAY

    def tallies(self, executor: Executor, most_at_once: int, total: Tally) -> Iterator[Tally]:
        """Run the soups on an executor, and yield the tally so far after each batch.

        At most `most_at_once` batches are handed to the executor at a time. The soups that `total`
        has counted already are passed over.
        """
        waiting, size = self.numbers[total.soups :], 1
        running: deque[Future[Tally]] = deque()
        try:
            while (waiting or running) and not self.why_given_up(total):
                while waiting and len(running) < most_at_once:
                    batch = self._batch(waiting[:size])
                    waiting = waiting[len(batch.numbers) :]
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
        while (waiting := self.numbers[total.soups :]) and not self.why_given_up(total):
            batch = self._batch(waiting[:_LARGEST_BATCH])
            total = total.plus(run_batch(batch, total.lifespan_to_beat))
            yield total

    def _batch(self, numbers: range) -> "Search":
        """Return a search of these soups, or of those that come before the next checkpoint."""
        done = numbers.start - self.numbers.start
        room = next((soups - done for soups in _CHECKPOINTS if soups > done), None)
        return evolve(self, numbers=numbers[:room])

    def why_given_up(self, total: Tally) -> str | None:
        """Return the reason to search no further, if there is one and some soups are left."""
        is_due = total.soups in _CHECKPOINTS and self.numbers[total.soups :]
        if not is_due or total.unsettled_count < _HOPELESS_SHARE * total.soups:
            return None
        is_nearly_all = total.unsettled_count >= _NEARLY_ALL * total.soups
        problem = "nearly every soup explodes" if is_nearly_all else "too many soups explode"
        return (
            f"{problem} in {self.rule}: {total.unsettled_count:,} of the first"
            f" {total.soups:,} did not settle, so the search ends there"
        )

    def name_of(self, number: int) -> str:
        """Return the name by which gol opens a soup."""
        return soup_name(f"{self.seed}{number}", self.symmetry, self.rule)

    def number_of(self, name: str) -> int | None:
        """Return the number of the soup that has this name, if it is one of these."""
        soup, _ = split_rule(name)
        digits = soup[len(split_rule(self.name_of(0))[0]) - 1 :]
        is_ours = digits.isdecimal() and int(digits) in self.numbers
        return int(digits) if is_ours and self.name_of(int(digits)) == name else None

    def result(self, tally: Tally) -> SearchResult:
        """Turn a tally into a result, which gives each soup by a name that gol can open."""
        name = self.name_of
        # A census from a file may know an object by an older name, or by none.
        labels = {code: (code, common_name) for code, common_name in tally.counts}
        counts: Counter[Label] = Counter()
        for (code, _), count in tally.counts.items():
            counts[labels[code]] += count
        census = (
            Find(entry.apgcode, entry.name, entry.count, name(tally.first_soups[entry.apgcode]))
            for entry in commonest_first(counts)
        )
        longest = (Lifespan(name(number), generation) for generation, number in tally.longest)
        return SearchResult(
            rule=str(self.rule),
            symmetry=self.symmetry,
            seed=self.seed,
            start=self.numbers.start,
            soups=tally.soups,
            census=tuple(census),
            longest=tuple(longest),
            unsettled=tuple(map(name, tally.unsettled)),
            unsettled_count=tally.unsettled_count,
        )


def _next_batch_size(size: int, latest: Tally) -> int:
    """Double the size of a batch, or halve it if over a quarter of the latest did not settle.

    Soups that do not settle are slow, and a long batch of them would hide the search's progress.
    """
    if 4 * len(latest.unsettled) > latest.soups:
        return max(1, size // 2)
    return min(2 * size, _LARGEST_BATCH, _MOST_SLOW_PER_BATCH * latest.soups // max(1, latest.slow))
