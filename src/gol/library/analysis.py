"""The library's `identify` and `search`."""

from concurrent.futures import Executor

from gol.adapters.patterns import catalog
from gol.application.analysis.examine import examine
from gol.application.analysis.result import IdentifyResult, result_of
from gol.application.analysis.search import Search, SearchResult, Tally
from gol.domain.errors import GolError
from gol.domain.limits import MOST_SOUPS
from gol.library.arguments import spec_of, text_of, whole
from gol.library.pattern import Pattern

_BATCHES_AT_ONCE = 256  # An `Executor` does not tell how many workers it has.


def identify(pattern: Pattern) -> IdentifyResult:
    """Return what a pattern is and what it becomes, with the fields of `gol identify --json`."""
    if not isinstance(pattern, Pattern):
        raise GolError(f"identify takes a Pattern, not {type(pattern).__name__}; see gol.load")
    return result_of(examine(pattern.universe, catalog, engine=spec_of(None)), pattern.soup)


def search(
    soups: int,
    *,
    seed: str,
    start: int = 0,
    symmetry: str = "C1",
    rule: str | None = None,
    executor: Executor | None = None,
) -> SearchResult:
    """Run soups and return what they make, with the fields of `gol search --json`.

    Without an executor, the soups are run one after another in this process.
    """
    soups, start = whole(soups, "soups"), whole(start, "start")
    if not (0 <= soups <= MOST_SOUPS and 0 <= start <= MOST_SOUPS):
        raise GolError("soups and start must each be from 0 to 10^18")
    if executor is not None and (isinstance(executor, type) or not hasattr(executor, "submit")):
        raise GolError(f"{executor!r} is no instance of concurrent.futures.Executor")
    seed, symmetry = text_of(seed, "the seed"), text_of(symmetry, "the symmetry")
    asked = Search(seed, range(start, start + soups), symmetry, spec_of(rule))
    tallies = asked.tallies(executor, _BATCHES_AT_ONCE) if executor else asked.tallies_here()
    total = Tally()
    for tally in tallies:  # Each tally includes the ones before it, so only the last is kept.
        total = tally
    return asked.result(total)
