"""What a cell becomes in Larger than Life, and the grids that it runs on."""

from attrs import field, frozen

from gol.domain.errors import GolError
from gol.domain.rules.larger_than_life.neighborhoods import Neighborhood
from gol.domain.rules.spelled_rule import SpelledRule
from gol.domain.state_grid import StateGrid
from gol.domain.topology import Topology

Counts = tuple[range, ...]
"""Ranges in rising order, with a gap between each and the next."""


@frozen
class LargerThanLifeRule(SpelledRule):
    """Births and survivals by a count over a large neighbourhood.

    A cell that fails to survive goes through the higher states, as in a Generations rule.
    """

    neighborhood: Neighborhood
    states: int
    births: Counts
    survivals: Counts
    """Without the 1 that `M1` adds for the cell itself, so that equal rules are equal."""
    spelling: str = field(eq=False)

    @property
    def radius(self) -> int:
        return self.neighborhood.radius

    @property
    def is_hexagonal(self) -> bool:
        return self.neighborhood.is_hexagonal

    @property
    def is_triangular(self) -> bool:
        return self.neighborhood.is_triangular

    def __str__(self) -> str:
        return self.spelling

    def next_state(self, grid: StateGrid, x: int, y: int) -> int:
        rows, state_weights = self.neighborhood.weights, self.neighborhood.state_weights
        if self.is_triangular and (x + y) % 2:
            rows = rows[::-1]
        count = sum(
            weight * state_weights[grid.state(x + dx, y + dy)]
            for dy, row in enumerate(rows, -self.radius)
            for dx, weight in enumerate(row, -self.radius)
        )
        return self.after(grid.state(x, y), count)

    def after(self, state: int, count: int) -> int:
        """Return what follows a state, given the cell's count."""
        wanted = self.survivals if state else self.births
        if state <= 1 and any(count in counts for counts in wanted):
            return 1
        return self.decayed(state)

    def decayed(self, state: int) -> int:
        """Return what follows a state if the cell is not born and does not survive."""
        return (state + 1) % self.states if state else 0

    def check_grid(self, topology: Topology) -> None:
        """Refuse a grid on which Golly does not run this rule, since no save would open there."""
        if topology.edges == "other":
            raise GolError(
                "Larger than Life runs on the plane, a board with dead edges or a torus, "
                f"and not on :{topology.suffix}"
            )
        least = 2 * self.radius
        if topology.board and min(topology.width, topology.height) < least:
            raise GolError(
                f"a {topology.width}x{topology.height} board is too small for this rule's range "
                f"of {self.neighborhood.reach}; it needs {least}x{least} or more"
            )
