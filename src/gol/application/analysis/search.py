"""Searching soups: batches go to any `Executor`, and their tallies are added up in order."""

from collections import Counter, deque
from collections.abc import Iterator
from concurrent.futures import BrokenExecutor, Executor, Future
from functools import lru_cache

from attrs import define, evolve, field, frozen

from gol.application.universes import ConflictError, UniverseSpec, build_universe
from gol.domain.analysis.clusters import KnownShapes
from gol.domain.analysis.names import Label, commonest_first
from gol.domain.analysis.settling import settle
from gol.domain.apgsearch import check_symmetry, soup_name, soup_spans
from gol.domain.errors import GolError
from gol.domain.rules.life_like import CONWAY
from gol.domain.rules.rule import Rule

_LONGEST_KEPT = 10
_LARGEST_BATCH = 128
_MEMORY_PER_BATCH = 64 * 2**20  # Soups share few squares, so more would not be faster.


@frozen
class Find:
    """One kind of object. `soup` is the PATTERN of the first soup that made it."""

    apgcode: str
    name: str | None
    count: int
    soup: str


@frozen
class Lifespan:
    soup: str
    settled_at: int


@frozen
class SearchResult:
    rule: str
    symmetry: str
    seed: str
    start: int
    soups: int
    """How many are finished, from `start` on."""
    census: tuple[Find, ...]
    """Commonest first."""
    longest: tuple[Lifespan, ...]
    unsettled: tuple[str, ...]


@define
class Tally:
    """What some consecutive soups made. Soups go by their numbers."""

    soups: int = 0
    counts: Counter[Label] = field(factory=Counter)
    first_soups: dict[str, int] = field(factory=dict)
    longest: list[tuple[int, int]] = field(factory=list)
    """Each soup's generation of settling, and its number."""
    unsettled: list[int] = field(factory=list)

    @property
    def lifespan_to_beat(self) -> int:
        return self.longest[-1][0] if len(self.longest) == _LONGEST_KEPT else -1

    def plus(self, later: "Tally") -> "Tally":
        return Tally(
            self.soups + later.soups,
            self.counts + later.counts,
            later.first_soups | self.first_soups,
            _longest_of(self.longest + later.longest),
            self.unsettled + later.unsettled,
        )


@frozen
class Search:
    """Which soups to run. It is sent to the workers, so it must pickle."""

    seed: str
    numbers: range
    symmetry: str = "C1"
    spec: UniverseSpec = UniverseSpec()

    def __attrs_post_init__(self) -> None:
        check_symmetry(self.symmetry)
        if not self.seed.isprintable():  # Its soups' names could not be shown, or typed again.
            raise ConflictError(f"the seed {self.seed!r} has a character that cannot be printed")
        if self.spec.reference:
            raise ConflictError("the reference engine needs a bounded board, and a search has none")
        if (grid := self.spec.topology) and grid.extent:
            raise ConflictError(
                f"soups are searched on the infinite plane; leave out :{grid.suffix}"
            )

    def tallies(self, executor: Executor, most_at_once: int) -> Iterator[Tally]:
        """Ever larger tallies, each of all the soups so far. The last is of them all."""
        total, waiting, size = Tally(), self.numbers, 1
        running: deque[Future[Tally]] = deque()
        try:
            while waiting or running:
                while waiting and len(running) < most_at_once:
                    batch, waiting = evolve(self, numbers=waiting[:size]), waiting[size:]
                    running.append(executor.submit(run_batch, batch, total.lifespan_to_beat))
                latest = running.popleft().result()
                # Soups that do not settle are slow, and a long batch of them would hide progress.
                is_slow = 4 * len(latest.unsettled) > latest.soups
                size = max(1, size // 2) if is_slow else min(2 * size, _LARGEST_BATCH)
                yield (total := total.plus(latest))
        except BrokenExecutor as error:
            raise GolError("a worker died, perhaps for want of memory") from error
        finally:
            for future in running:
                future.cancel()

    def tallies_here(self) -> Iterator[Tally]:
        """The same, without workers."""
        total = Tally()
        for first in range(0, len(self.numbers), _LARGEST_BATCH):
            batch = evolve(self, numbers=self.numbers[first : first + _LARGEST_BATCH])
            yield (total := total.plus(run_batch(batch, total.lifespan_to_beat)))

    def result(self, tally: Tally) -> SearchResult:
        def name(number: int) -> str:
            return soup_name(f"{self.seed}{number}", self.symmetry)

        return SearchResult(
            str(self.spec.rule or CONWAY),
            self.symmetry,
            self.seed,
            self.numbers.start,
            tally.soups,
            tuple(
                Find(entry.apgcode, entry.name, entry.count, name(tally.first_soups[entry.apgcode]))
                for entry in commonest_first(tally.counts)
            ),
            tuple(Lifespan(name(number), generation) for generation, number in tally.longest),
            tuple(map(name, tally.unsettled)),
        )


def run_batch(search: Search, lifespan_to_beat: int = -1) -> Tally:
    """Run these soups here. A lifespan is worked out only if it could be among the longest."""
    plane, _ = build_universe((), evolve(search.spec, max_memory=_MEMORY_PER_BATCH))
    tally, known = Tally(len(search.numbers)), _known_shapes(plane.rule)
    for number in search.numbers:
        soup = plane.paste(soup_spans(f"{search.seed}{number}", search.symmetry))
        if not (settled := settle(soup, known)):
            tally.unsettled.append(number)
            continue
        for code, name in settled.labels:
            tally.counts[code, name] += 1
            tally.first_soups.setdefault(code, number)
        if settled.states[-1].generation > max(lifespan_to_beat, tally.lifespan_to_beat):
            tally.longest = _longest_of([*tally.longest, (settled.generation(), number)])
    return tally


def _longest_of(lifespans: list[tuple[int, int]]) -> list[tuple[int, int]]:
    return sorted(lifespans, key=lambda soup: (-soup[0], soup[1]))[:_LONGEST_KEPT]


@lru_cache(2)
def _known_shapes(_rule: Rule) -> KnownShapes:
    """A worker keeps these from one batch to the next. They change its speed, never its answer."""
    return {}
