"""In a Life-like rule, such as `B36/S23`, only the number of live neighbours matters."""

import re
from functools import cached_property

from attrs import frozen

from gol.domain import life
from gol.domain.geometry import Cell
from gol.domain.grid import Grid
from gol.domain.rules.birth_survival import split_birth_survival
from gol.domain.rules.rule import BitRule
from gol.domain.rules.symmetry import SQUARE_SYMMETRIES, Symmetry
from gol.domain.rules.tables import CENTRE, MOORE, table_of


@frozen
class LifeLikeRule(BitRule):
    """This `Rule` lists the counts at which a cell is born (never 0) and at which it survives."""

    birth: frozenset[int]
    survival: frozenset[int]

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

    @property
    def neighbors(self) -> tuple[Cell, ...]:
        return life.NEIGHBORHOOD

    @property
    def symmetries(self) -> tuple[Symmetry, ...]:
        return SQUARE_SYMMETRIES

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
