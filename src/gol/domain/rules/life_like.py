"""Life-like rules, such as `B36/S23`, in which only the number of live neighbours matters."""

from functools import cached_property

from attrs import frozen

from gol.domain import life
from gol.domain.grid import Grid
from gol.domain.rules.tables import CENTRE, MOORE, table_of


@frozen
class LifeLikeRule:
    """This `Rule` lists the counts at which a cell is born (never 0) and at which it survives."""

    birth: frozenset[int]
    survival: frozenset[int]

    def __str__(self) -> str:
        birth, survival = ("".join(map(str, sorted(half))) for half in (self.birth, self.survival))
        return f"B{birth}/S{survival}"

    @cached_property
    def tables(self) -> tuple[int, ...]:
        def next_state(neighborhood: int) -> bool:
            alive, neighbors = bool(neighborhood & CENTRE), (neighborhood & MOORE).bit_count()
            return life.dead_or_alive(alive, neighbors, self.birth, self.survival)

        return (table_of(next_state),)

    def step(self, grid: Grid, _generation: int, /) -> Grid:
        return life.step(grid, self.birth, self.survival)


CONWAY = LifeLikeRule(life.BIRTH, life.SURVIVAL)
