"""The B/S notation, and Life-like rules such as `B36/S23`, which only count live neighbours."""

import re
from functools import cached_property
from typing import NamedTuple

from attrs import frozen

from gol.domain import life
from gol.domain.grid import Grid
from gol.domain.rules.rule import BitRule
from gol.domain.rules.symmetry import SQUARE_SYMMETRIES
from gol.domain.rules.tables import CENTRE, MOORE, table_of

# A half is digits, each of which may be followed by letters. This matches wrong letters too, so
# that an error can name them. It leaves out only b, s, h and v, which have other meanings.
_HALF = r"(?:[0-9][0-9ac-gi-rt-uw-z-]*)?"
_BIRTH = f"(?P<birth>{_HALF})"
_SURVIVAL = f"(?P<survival>{_HALF})"
_NEIGHBORHOOD = "(?P<neighborhood>[vh]?)"
_FORMS = [
    f"b{_BIRTH}(?:(?:[/_]s?|s){_SURVIVAL})?",  # B3/S23, B3S23, B3_S23, B3/23, B3
    f"s{_SURVIVAL}(?:(?:[/_]b?|b){_BIRTH})?",  # S23/B3, S23B3, S23_B3, S23/3, S23
    f"{_BIRTH}/?s{_SURVIVAL}",  # 3/S23, 3S23
    f"{_SURVIVAL}(?:/b?|b){_BIRTH}",  # 23/3, 23/B3, 23B3
]


class BirthSurvival(NamedTuple):
    """The parts of a spelling in lower case: `B2/S34H` has "2", "34" and "h"."""

    birth: str
    survival: str
    neighborhood: str
    """Either "v" for von Neumann's four neighbours, "h" for six, or empty for all eight."""


def split_birth_survival(spelling: str) -> BirthSurvival | None:
    """Return the parts of a rule, or None if it is in no form of the B/S notation."""
    for form in _FORMS:
        if match := re.fullmatch(form + _NEIGHBORHOOD, spelling.lower()):
            return BirthSurvival(**match.groupdict(default=""))
    return None


@frozen
class LifeLikeRule(BitRule):
    """The counts at which a cell is born (never 0) and at which it survives."""

    birth: frozenset[int]
    survival: frozenset[int]

    neighbors = life.NEIGHBORHOOD
    symmetries = SQUARE_SYMMETRIES

    def __str__(self) -> str:
        birth = "".join(map(str, sorted(self.birth)))
        survival = "".join(map(str, sorted(self.survival)))
        return f"B{birth}/S{survival}"

    @cached_property
    def tables(self) -> tuple[int, ...]:
        def next_state(neighborhood: int) -> bool:
            alive, neighbors = bool(neighborhood & CENTRE), (neighborhood & MOORE).bit_count()
            return life.dead_or_alive(alive, neighbors, self.birth, self.survival)

        return (table_of(next_state),)

    def step_bits(self, grid: Grid, _generation: int, /) -> Grid:
        return life.step(grid, self.birth, self.survival)


CONWAY = LifeLikeRule(life.BIRTH, life.SURVIVAL)


def parse_life_like(spelling: str) -> LifeLikeRule | None:
    """Return the rule, or None unless the spelling has only counts: no letters and no B0."""
    parts = split_birth_survival(spelling)
    if not parts or parts.neighborhood:
        return None
    if not (re.fullmatch("[1-8]*", parts.birth) and re.fullmatch("[0-8]*", parts.survival)):
        return None
    return LifeLikeRule(frozenset(map(int, parts.birth)), frozenset(map(int, parts.survival)))
