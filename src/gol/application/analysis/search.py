"""The soup search, which runs many soups and counts the objects that they leave.

The soups are numbered, and go in batches to any `Executor`. The batches' tallies are added up in
the order of those numbers, so the result does not depend on how many workers there are.
"""

from collections import Counter, deque
from collections.abc import Iterator
from concurrent.futures import BrokenExecutor, Executor, Future
from functools import lru_cache

from attrs import define, evolve, field, frozen

from gol.application.analysis.fast_soups import FastTally, settler_for, tally_fast
from gol.application.universes.build import build_universe
from gol.application.universes.spec import UniverseSpec
from gol.domain.analysis.apgsearch import check_symmetry, soup_name, soup_rows, soup_spans
from gol.domain.analysis.known_shapes import KnownShapes
from gol.domain.analysis.object_names import Label, commonest_first
from gol.domain.analysis.settling import Settled, settle
from gol.domain.errors import ConflictError, GolError
from gol.domain.rules.life_like import CONWAY
from gol.domain.rules.rule import Rule

_LONGEST_KEPT = 10
# A batch should take a fraction of a second, since a search that is stopped loses those under way.
_LARGEST_BATCH = 2048
_MOST_SLOW_PER_BATCH = 128
_MEMORY_PER_BATCH = 64 * 2**20  # Soups have little in common, so more would not be faster.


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


@define
class Tally:
    """What some consecutive soups made. Soups are given by their numbers."""

    soups: int = 0
    counts: Counter[Label] = field(factory=Counter)
    first_soups: dict[str, int] = field(factory=dict)
    """The first soup that made each apgcode."""
    longest: list[tuple[int, int]] = field(factory=list)
    """The generation at which each of the longest-lived soups settled, and its number."""
    unsettled: list[int] = field(factory=list)
    slow: int = 0
    """How many of the soups the compiled engine left to `settle`."""

    @property
    def lifespan_to_beat(self) -> int:
        """What a soup must outlive to be among the longest, or -1 while there is room."""
        return self.longest[-1][0] if len(self.longest) == _LONGEST_KEPT else -1

    def plus(self, later: "Tally") -> "Tally":
        return Tally(
            self.soups + later.soups,
            self.counts + later.counts,
            later.first_soups | self.first_soups,
            _longest_of(self.longest + later.longest),
            self.unsettled + later.unsettled,
            self.slow + later.slow,
        )


@frozen
class Search:
    """The soups to run. A soup's ID is the seed followed by the soup's number.

    It is sent to the workers, so everything in it must be picklable.
    """

    seed: str
    numbers: range
    symmetry: str = "C1"
    spec: UniverseSpec = UniverseSpec()

    def __attrs_post_init__(self) -> None:
        check_symmetry(self.symmetry)
        if not self.seed.isprintable():  # Its soups' names could not be shown, or typed again.
            raise ConflictError(f"the seed {self.seed!r} has a character that cannot be printed")
        if self.spec.rule and not self.spec.rule.bit_rule:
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


def run_batch(search: Search, lifespan_to_beat: int = -1) -> Tally:
    """Run all the soups of a search in this process, and return their tally.

    The compiled engine counts the soups that it can, and `settle` runs the rest. An exact lifespan
    takes time, so it is worked out only if it could be among the longest.
    """
    rule = (search.spec.rule or CONWAY).bit_rule
    plane, _ = build_universe((), evolve(search.spec, rule=rule, max_memory=_MEMORY_PER_BATCH))
    known = _known_shapes(plane.rule)
    if settler := settler_for(search.spec, plane.rule):
        fast = tally_fast(search.seed, search.numbers, search.symmetry, settler, plane, known)
    else:
        fast = FastTally(left_over=list(search.numbers))
    tally = Tally(len(search.numbers), fast.counts, fast.first_soups, slow=len(fast.left_over))

    def run(number: int) -> Settled | None:
        return settle(plane.paste(soup_spans(f"{search.seed}{number}", search.symmetry)), known)

    def may_be_among_longest(settled_by: int) -> bool:
        # A tie goes to the earlier soup, and within a batch that may be the one that is run later.
        return settled_by > lifespan_to_beat and settled_by >= tally.lifespan_to_beat

    for number in fast.left_over:
        if not (settled := run(number)):
            tally.unsettled.append(number)
            continue
        for code, name in settled.labels:
            tally.counts[code, name] += 1
            tally.first_soups[code] = min(number, tally.first_soups.get(code, number))
        if may_be_among_longest(settled.states[-1].generation):
            tally.longest = _longest_of([*tally.longest, (settled.generation(), number)])
    for settled_by, number in sorted(fast.settled_by, reverse=True):
        if not may_be_among_longest(settled_by):
            break
        soup = soup_rows(f"{search.seed}{number}", search.symmetry)
        generation = settler.settled_at(*soup) if settler else None
        if generation is None and (settled := run(number)):
            generation = settled.generation()
        if generation is not None:
            tally.longest = _longest_of([*tally.longest, (generation, number)])
    return tally


def _next_batch_size(size: int, latest: Tally) -> int:
    """Double the size of a batch, or halve it if over a quarter of the latest did not settle.

    Soups that do not settle are slow, and a long batch of them would hide the search's progress.
    """
    if 4 * len(latest.unsettled) > latest.soups:
        return max(1, size // 2)
    return min(2 * size, _LARGEST_BATCH, _MOST_SLOW_PER_BATCH * latest.soups // max(1, latest.slow))


def _longest_of(lifespans: list[tuple[int, int]]) -> list[tuple[int, int]]:
    """Return the few longest lifespans. Where two tie, the earlier soup comes first."""
    return sorted(lifespans, key=lambda soup: (-soup[0], soup[1]))[:_LONGEST_KEPT]


@lru_cache(2)
def _known_shapes(_rule: Rule) -> KnownShapes:
    """Return the shapes that this process has met under a rule, which it keeps between batches.

    They change the speed of a search, and never its answer.
    """
    return {}
