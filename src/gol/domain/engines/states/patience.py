"""This module decides when HashLife should give way to a kernel that steps every cell.

HashLife is far quicker on a sparse or regular pattern, and far slower on a chaotic one. Which kind
a pattern is shows only in the running, but the kernel's cost is known beforehand, from the area. So
HashLife goes first, and is stopped once it has done a share of the work that the kernel would.
The futures that it found stay in its cache for the next try.

Work is counted in a pool's reports and a kernel's batches, so the choice needs no clock.
"""

from collections.abc import Callable
from functools import cache
from itertools import count

from gol.domain.engines.states.edges import Kernel

_SHARE_FOR_HASHLIFE = 0.5
_FREE_BATCHES = 0.1  # HashLife may always work for this long, without the pattern being measured.
_CELLS_COPIED_PER_BATCH = 2**22  # This many go from a quadtree to a grid and back.


class OutOfPatienceError(Exception):
    """HashLife's report raises this when the kernel would be quicker."""


def kernel_cost(kernel: Kernel, area: int, generations: int) -> float:
    """Return how many batches it takes to step this many cells of a quadtree by the kernel."""
    return area / _CELLS_COPIED_PER_BATCH + area * generations / kernel.cells_per_batch


def is_too_brief_to_try(cost_by_kernel: float, reports_per_batch: int) -> bool:
    """Return whether the kernel would finish well before HashLife could first be stopped."""
    return cost_by_kernel * reports_per_batch < _SHARE_FOR_HASHLIFE


def impatient(
    report: Callable[[], None], reports_per_batch: int, cost_by_kernel: Callable[[], float]
) -> Callable[[], None]:
    """Return a report for HashLife that also stops it, once it has had its share of the work."""
    reports, cost = count(), cache(cost_by_kernel)

    def counted_report() -> None:
        report()
        batches = next(reports) / reports_per_batch - _FREE_BATCHES
        if batches > 0 and batches > _SHARE_FOR_HASHLIFE * cost():
            raise OutOfPatienceError

    return counted_report
