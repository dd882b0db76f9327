"""This module gives the counts of a few cells, for a display. The kernels keep only the outcomes.

Each row of a neighbourhood is cut into runs of equal weight. The cells under a run add up to the
difference of two running sums, so a long run costs no more than a short one.
"""

from collections.abc import Iterator
from itertools import accumulate, groupby

from gol.domain.geometry import Rect
from gol.domain.rules.larger_than_life.neighborhoods import Neighborhood, Weights
from gol.domain.state_grid import StateGrid


def neighbor_counts(neighborhood: Neighborhood, grid: StateGrid, area: Rect) -> Iterator[int]:
    """Yield the counts of an area in reading order. The grid must hold all their neighbours."""
    weighed = (row.translate(neighborhood.state_weights) for row in grid.rows())
    sums = [list(accumulate(row, initial=0)) for row in weighed]
    upright = list(_runs(neighborhood.weights))
    upside_down = [(-dy, start, stop, weight) for dy, start, stop, weight in upright]
    for y in range(area.y, area.bottom):
        for x in range(area.x, area.right):
            runs = upside_down if neighborhood.is_triangular and (x + y) % 2 else upright
            yield sum(
                weight * (sums[y + dy][x + stop] - sums[y + dy][x + start])
                for dy, start, stop, weight in runs
            )


def _runs(weights: Weights) -> Iterator[tuple[int, int, int, int]]:
    """Yield each run that counts as `(dy, start, stop, weight)`, measured from the middle."""
    radius = len(weights) // 2
    for dy, row in enumerate(weights, -radius):
        start = -radius
        for weight, cells in groupby(row):
            stop = start + len(list(cells))
            if weight:
                yield dy, start, stop, weight
            start = stop
