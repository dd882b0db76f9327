"""Plans for counting a large neighbourhood in a few steps, whatever its range.

A running sum adds to each cell the sum at the cell before it, in some direction. Any straight run
of cells is then the difference of two sums. Running sums of those sums, in a second direction, do
the same for a whole block. What remains to be added up are a few terms at the shape's corners:

    the weights        terms after summing across     and then down

    .  .  .  .                .  .  .  .               1  .  . -1
    .  1  1  1               -1  .  .  1               .  .  .  .
    .  1  1  1               -1  .  .  1               .  .  .  .
    .  1  1  1               -1  .  .  1              -1  .  .  1

Any directions give the right count, and those of the shape's edges leave the fewest terms. The
kernels lay all the rows end to end, with a gap of the rule's radius after each, so that a direction
or the place of a term is a single offset.
"""

from itertools import chain, compress
from operator import sub
from typing import NamedTuple

from gol.domain.geometry import Cell
from gol.domain.rules.larger_than_life.neighborhoods import Neighborhood, Weights

_ACROSS, _DOWN, _DOWN_RIGHT, _DOWN_LEFT = (1, 0), (0, 1), (1, 1), (-1, 1)
_UPRIGHT = _ACROSS, _DOWN
_DIAGONAL = _DOWN_RIGHT, _DOWN_LEFT
# The directions for each letter of a neighbourhood. The other letters take upright ones.
_DIRECTIONS: dict[str, tuple[Cell, ...]] = {
    **dict.fromkeys("NX", _DIAGONAL),
    **dict.fromkeys("*L", _UPRIGHT + _DIAGONAL),
    **dict.fromkeys("HA3", (*_UPRIGHT, _DOWN_RIGHT)),
    **dict.fromkeys("BD", ((2, 0), (0, 2))),
    "G": _UPRIGHT + _UPRIGHT,
}
_TERMS_PER_SUM = 3  # A running sum takes about as long as this many terms.

Term = tuple[int, int, int]
"""`(dx, dy, factor)`: the sum at that offset from a cell, times the factor."""


class Plan(NamedTuple):
    """Which running sums to take, and which terms of the last make a cell's count."""

    directions: tuple[Cell, ...]
    terms: list[list[Term]]
    """One list, and on a triangular grid a second, for the cells whose x + y is odd."""

    @property
    def cost(self) -> int:
        """About how many passes over the cells the plan takes."""
        return _TERMS_PER_SUM * len(self.directions) + sum(map(len, self.terms))


def plan_for(neighborhood: Neighborhood) -> Plan:
    """Return a plan for a neighbourhood. A small or a scattered one is added up cell by cell."""
    weights = neighborhood.weights
    squares = [weights, weights[::-1]] if neighborhood.is_triangular else [weights]
    directions = _DIRECTIONS.get(neighborhood.letter, _UPRIGHT)
    plan = Plan(directions, [_terms(square, directions) for square in squares])
    cells = sum(len(row) - row.count(0) for square in squares for row in square)
    return plan if plan.cost < cells else Plan((), [_terms(square, ()) for square in squares])


def stride_for(width: int, radius: int) -> int:
    """Return the length of a row with its gap. It is odd, so that x + y is odd in odd places."""
    return (width + radius) | 1


def _terms(weights: Weights, directions: tuple[Cell, ...]) -> list[Term]:
    """Return the terms that give the weighted count from the running sums in these directions."""
    margin = 2 * len(directions)  # Each direction spreads the terms by at most two cells.
    side, middle = len(weights) + 2 * margin, len(weights) // 2 + margin
    beside, above = (0,) * margin, [0] * (margin * side)
    factors = [*above, *chain.from_iterable(beside + row + beside for row in weights)]
    for dx, dy in directions:
        offset = dy * side + dx
        factors = list(map(sub, factors, factors[offset:] + [0] * offset))
    places = compress(range(len(factors)), factors)
    return [(place % side - middle, place // side - middle, factors[place]) for place in places]
