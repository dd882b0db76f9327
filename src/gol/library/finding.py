"""Finding patterns by constraints, for `import gol`."""

import os
import warnings
from typing import SupportsIndex

from attrs import evolve

from gol.application.finding import universes, wording
from gol.application.finding.find import Finder, Finding, find_periodic, find_predecessor
from gol.bootstrap import new_finder
from gol.domain.constraints.questions import Periodic
from gol.domain.errors import GolError
from gol.domain.universes.universe import Universe
from gol.library.arguments import move_of, seconds_of, seed_of, size_of, spec_of, text_of, whole
from gol.library.pattern import Pattern, check_pattern


def before(
    pattern: Pattern,
    generations: SupportsIndex = 1,
    *,
    margin: SupportsIndex | None = None,
    smallest: bool = False,
    time_limit: float | None = None,
    seed: SupportsIndex | None = None,
) -> Pattern | None:
    """Return a pattern that becomes this one, or None if there is none within the margin.

    The keywords are the options of `gol before`.
    """
    check_pattern(pattern, "before")
    generations = whole(generations, "generations")
    margin = None if margin is None else whole(margin, "margin")
    question = universes.predecessor_question(pattern.universe, generations, margin)
    finding = find_predecessor(question, _finder(smallest, time_limit, seed))
    return _pattern_of(finding, pattern.universe, generations)


def find(
    period: SupportsIndex,
    size: tuple[int, int],
    *,
    move: tuple[int, int] = (0, 0),
    symmetry: str | None = None,
    rule: str | os.PathLike[str] | None = None,
    smallest: bool = False,
    time_limit: float | None = None,
    seed: SupportsIndex | None = None,
) -> Pattern | None:
    """Return a still life, an oscillator or a spaceship, or None if there is none in the box.

    The arguments are the options of `gol find`.
    """
    plane = universes.empty_plane(spec_of(rule, marks=True))
    symmetry = None if symmetry is None else text_of(symmetry, "the symmetry")
    question = Periodic(plane.rule, whole(period, "period"), size_of(size), move_of(move), symmetry)
    return _pattern_of(find_periodic(question, _finder(smallest, time_limit, seed)), plane, 0)


def _finder(smallest: bool, time_limit: float | None, seed: SupportsIndex | None) -> Finder:
    return evolve(
        new_finder(),
        smallest=smallest,
        time_limit=None if time_limit is None else seconds_of(time_limit),
        seed=None if seed is None else seed_of(seed),
    )


def _pattern_of(finding: Finding, universe: Universe, generations_back: int) -> Pattern | None:
    if finding.result == "unknown":
        raise GolError(wording.OUT_OF_TIME)
    if finding.cells is None:
        return None
    if finding.out_of_time:
        warnings.warn(wording.NOT_PROVED_SMALLEST, stacklevel=3)
    return Pattern(universes.earlier(universe, generations_back, finding.cells))
