"""Loading, saving, making and examining patterns, for `import gol`."""

import os
import warnings
from concurrent.futures import Executor
from io import BytesIO
from numbers import Real
from typing import SupportsIndex

from attrs import evolve

from gol.adapters.patterns import catalog
from gol.adapters.patterns.formats.decoding import read_bytes
from gol.adapters.patterns.load import load_file, load_pattern
from gol.adapters.patterns.read import read_file
from gol.adapters.patterns.save import check_no_loss, format_of, save_pattern
from gol.adapters.randomness import SeededRandom
from gol.application.analysis.batch import Tally
from gol.application.analysis.examine import IdentifyResult, examine, result_of
from gol.application.analysis.search import Search, SearchResult
from gol.application.run_game import DEFAULT_DENSITY
from gol.application.universes.build import empty_universe
from gol.application.universes.soups import new_soup
from gol.domain.errors import GolError
from gol.domain.generation_count import check_generations
from gol.domain.geometry import Rect
from gol.domain.limits import DEFAULT_MEMORY, DEFAULT_WATCH_LIMIT, MOST_SOUPS, check_area
from gol.domain.rules.history import check_marks
from gol.domain.topology import Edges
from gol.library.arguments import (
    check_edges,
    path_of,
    seed_of,
    shown,
    size_of,
    spec_of,
    text_of,
    topology_of,
    whole,
)
from gol.library.pattern import Pattern, check_pattern, public

_BATCHES_AT_ONCE = 256  # An `Executor` does not tell how many workers it has.


def load(
    source: str | os.PathLike[str],
    *,
    rule: str | os.PathLike[str] | None = None,
    edges: Edges | None = None,
    size: tuple[int, int] | None = None,
    max_memory: int = DEFAULT_MEMORY,
    marks: bool | None = None,
) -> Pattern:
    """Open a file or a built-in pattern. The keywords are the command line's options."""
    check_edges(edges)
    size = None if size is None else size_of(size)
    name = source if isinstance(source, str) else str(path_of(source).absolute())
    spec = spec_of(rule, marks, name)
    spec = evolve(spec, edges=edges, size=size, max_memory=whole(max_memory, "max_memory"))
    loader = load_pattern if isinstance(source, str) else load_file
    return _with_marks_checked(public(loader(name, spec, warnings.warn)), marks)


def parse(
    text: str, *, rule: str | os.PathLike[str] | None = None, marks: bool | None = None
) -> Pattern:
    """Read any text that a pattern file could hold. The keywords are those of `load`."""
    # Read as a file, the text gets the same size limit, byte order mark and line ends.
    # A lone surrogate cannot be encoded, and becomes a "?".
    file = BytesIO(text_of(text, "a pattern's text").encode(errors="replace"))
    pattern = read_file(read_bytes(file), spec_of(rule, marks), warnings.warn)
    return _with_marks_checked(public(pattern), marks)


def save(pattern: Pattern, path: str | os.PathLike[str], *, format: str | None = None) -> None:
    """Write a file, whole or not at all, in the given format or that of its extension."""
    check_pattern(pattern, "save")
    file = path_of(path)
    check_no_loss(file, pattern, format or format_of(file))
    save_pattern(pattern, file, format, warnings.warn)


def _with_marks_checked(pattern: Pattern, marks: bool | None) -> Pattern:
    """Return the pattern, unless marks were asked for and its rule has none."""
    if marks:
        check_marks(pattern.universe.rule)
    return pattern


def soup(
    width: SupportsIndex,
    height: SupportsIndex,
    *,
    seed: SupportsIndex,
    density: float = DEFAULT_DENSITY,
    rule: str | os.PathLike[str] | None = None,
    edges: Edges | None = None,
) -> Pattern:
    """Make a random soup around (0, 0), on the infinite plane or on the grid of the rule's suffix.

    With `edges` of "dead" or "wrap" the soup is the whole board. `density` is the chance that a
    cell is alive. The same arguments always give the same soup.
    """
    size, seed = size_of((whole(width, "width"), whole(height, "height"))), seed_of(seed)
    check_area(*size, "soup")
    spec = spec_of(rule, marks=True)
    spec = evolve(spec, topology=topology_of(spec, edges, size))
    empty = empty_universe(spec, spec.board_size or size)
    area = Rect.around_origin(*size)
    if (extent := empty.topology.extent) and not extent.encloses(area):
        raise GolError("a soup of {}x{} does not fit :{}".format(*size, empty.topology.suffix))
    return public(new_soup(empty, size, SeededRandom(seed), _density_of(density)))


def _density_of(value: object) -> float:
    # The value is compared before it is converted, because a huge integer has no float.
    if not (isinstance(value, Real) and value <= 1) or value < 0:
        raise GolError(f"{shown(value)} is no density; give a number from 0 to 1")
    return float(value)


def identify(
    pattern: Pattern, *, max_generations: SupportsIndex = DEFAULT_WATCH_LIMIT
) -> IdentifyResult:
    """Return what a pattern is and what it becomes, with the fields of `gol identify --json`.

    Its kind is "unknown" if it has not been explained after `max_generations`.
    """
    check_pattern(pattern, "identify")
    limit = whole(max_generations, "max_generations")
    check_generations(limit)
    return result_of(examine(pattern.universe, catalog, limit, engine=spec_of(None)), pattern.soup)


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
    asked = Search(seed, range(start, start + soups), symmetry, spec_of(rule, marks=False))
    total = Tally()
    tallies = asked.tallies(executor, _BATCHES_AT_ONCE, total) if executor else asked.tallies_here()
    for tally in tallies:  # Each tally includes the ones before it, so only the last is kept.
        total = tally
    if reason := asked.why_given_up(total):
        warnings.warn(reason, stacklevel=2)
    return asked.result(total)
