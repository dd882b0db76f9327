"""One batch of a search's soups, as a worker runs it."""

from collections import Counter
from functools import lru_cache

from attrs import define, evolve, field, frozen

from gol.application.analysis.fast_soups import FastTally, settler_for, tally_fast
from gol.application.universes.build import build_universe
from gol.application.universes.spec import UniverseSpec
from gol.domain.analysis.apgsearch import soup_rows, soup_spans
from gol.domain.analysis.known_shapes import KnownShapes
from gol.domain.analysis.object_names import Label
from gol.domain.analysis.settling import Settled, settle
from gol.domain.rules.life_like import CONWAY
from gol.domain.rules.rule import Rule

_LONGEST_KEPT = 10
_MOST_UNSETTLED_LISTED = 10_000  # A hunt of days could otherwise list millions.
_MEMORY_PER_BATCH = 64 * 2**20  # Soups have little in common, so more would not be faster.


@frozen
class Soups:
    """The soups to run. A soup's ID is the seed followed by the soup's number.

    It is sent to the workers, so everything in it must be picklable.
    """

    seed: str
    numbers: range
    symmetry: str = "C1"
    spec: UniverseSpec = UniverseSpec()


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
    """Only the first of them, if there are very many."""
    unsettled_count: int = 0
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
            (self.unsettled + later.unsettled)[:_MOST_UNSETTLED_LISTED],
            self.unsettled_count + later.unsettled_count,
            self.slow + later.slow,
        )


def run_batch(soups: Soups, lifespan_to_beat: int = -1) -> Tally:
    """Run these soups in this process, and return their tally.

    The compiled engine counts the soups that it can, and `settle` runs the rest. An exact lifespan
    takes time, so it is worked out only if it could be among the longest.
    """
    rule = soups.spec.rule or CONWAY
    spec = evolve(soups.spec, rule=rule.bit_rule or rule, max_memory=_MEMORY_PER_BATCH)
    plane, _ = build_universe((), spec)
    known = _known_shapes(plane.rule)
    if settler := settler_for(soups.spec, plane.rule):
        fast = tally_fast(soups.seed, soups.numbers, soups.symmetry, settler, plane, known)
    else:
        fast = FastTally(left_over=list(soups.numbers))
    tally = Tally(len(soups.numbers), fast.counts, fast.first_soups, slow=len(fast.left_over))

    def run(number: int) -> Settled | None:
        return settle(plane.paste(soup_spans(f"{soups.seed}{number}", soups.symmetry)), known)

    def may_be_among_longest(settled_by: int) -> bool:
        # A tie goes to the earlier soup, and within a batch that may be the one that is run later.
        return settled_by > lifespan_to_beat and settled_by >= tally.lifespan_to_beat

    for number in fast.left_over:
        if not (settled := run(number)):
            tally.unsettled.append(number)
            tally.unsettled_count += 1
            continue
        for code, name in settled.labels:
            tally.counts[code, name] += 1
            tally.first_soups[code] = min(number, tally.first_soups.get(code, number))
        if not settled.grows and may_be_among_longest(settled.snapshots[-1].generation):
            tally.longest = _longest_of([*tally.longest, (settled.generation(), number)])
    for settled_by, number in sorted(fast.settled_by, reverse=True):
        if not may_be_among_longest(settled_by):
            break
        soup = soup_rows(f"{soups.seed}{number}", soups.symmetry)
        generation = settler.settled_at(*soup) if settler else None
        if generation is None and (settled := run(number)):
            generation = settled.generation()
        if generation is not None:
            tally.longest = _longest_of([*tally.longest, (generation, number)])
    return tally


def _longest_of(lifespans: list[tuple[int, int]]) -> list[tuple[int, int]]:
    """Return the few longest lifespans. Where two tie, the earlier soup comes first."""
    return sorted(lifespans, key=lambda soup: (-soup[0], soup[1]))[:_LONGEST_KEPT]


@lru_cache(2)
def _known_shapes(_rule: Rule) -> KnownShapes:
    """Return the shapes that this process has met under a rule, which it keeps between batches.

    They cannot travel with a batch, because any executor may run it, in any process.
    """
    return KnownShapes()
