"""The library's soups are those that the command line makes from the same seeds."""

import os
import reprlib
from numbers import Real
from typing import SupportsIndex

from attrs import evolve

from gol.adapters.randomness import SeededRandom
from gol.application.run_game import DEFAULT_DENSITY
from gol.application.universes.build import empty_universe
from gol.application.universes.soups import new_soup
from gol.domain.errors import GolError
from gol.domain.geometry import Rect
from gol.domain.limits import check_area
from gol.library.arguments import spec_of, whole
from gol.library.pattern import Pattern, public


def soup(
    width: SupportsIndex,
    height: SupportsIndex,
    *,
    seed: SupportsIndex,
    density: float = DEFAULT_DENSITY,
    rule: str | os.PathLike[str] | None = None,
) -> Pattern:
    """Make a random soup around (0, 0), on the infinite plane or on the grid of the rule's suffix.

    `density` is the chance that a cell is alive. The same arguments always give the same soup.
    """
    size, seed = (whole(width, "width"), whole(height, "height")), whole(seed, "seed")
    if min(size) < 1:
        raise GolError(f"{size} is no size; both sides must be at least 1")
    check_area(*size, "soup")
    if seed < 0:
        raise GolError(f"{seed} is no seed; give a whole number, 0 or more")
    spec = spec_of(rule)
    spec = evolve(spec, edges=None if spec.topology else "infinite")
    empty = empty_universe(spec, spec.board_size or size)
    area = Rect.around_origin(*size)
    if area.overlap(empty.topology.extent or area) != area:
        raise GolError("a soup of {}x{} does not fit :{}".format(*size, empty.topology.suffix))
    return public(new_soup(empty, size, SeededRandom(seed), _density_of(density)))


def _density_of(value: object) -> float:
    # The value is compared before it is converted, because a huge integer has no float.
    if not (isinstance(value, Real) and value <= 1) or value < 0:
        raise GolError(f"{reprlib.repr(value)} is no density; give a number from 0 to 1")
    return float(value)
