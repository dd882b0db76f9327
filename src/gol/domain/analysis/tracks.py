"""The test of whether objects that move in straight lines may ever meet.

Each object is replaced by a box that glides along with it. Two boxes share some columns during
one stretch of time, and share some rows during another. They meet only if those stretches overlap.
"""

from collections.abc import Sequence
from itertools import combinations, product
from math import inf
from typing import NamedTuple

from gol.domain.geometry import Size


class Track(NamedTuple):
    """A box that moves by (dx, dy) each period, and always holds one object.

    The box has a margin, so that two objects cannot affect each other while their boxes are apart.
    """

    left: int
    top: int
    right: int
    bottom: int
    dx: int
    dy: int
    period: int


def any_may_meet(tracks: Sequence[Track], circumferences: Size = (0, 0)) -> bool:
    """Return whether any two tracks of different velocities may touch, now or later.

    The circumferences say how far it is round the grid, across and down; 0 is for no wrapping.
    """
    moving = [track for track in tracks if track.dx or track.dy]
    still = [track for track in tracks if not (track.dx or track.dy)]
    if moving and still:
        # Most ships have left the ash behind, which one test against a box around all of it shows.
        lefts, tops, rights, bottoms, *_ = zip(*still, strict=True)
        all_still = Track(min(lefts), min(tops), max(rights), max(bottoms), 0, 0, 1)
        near = [ship for ship in moving if _may_meet(ship, all_still, circumferences)]
        if any(_may_meet(a, b, circumferences) for a, b in product(near, still)):
            return True
    return any(_may_meet(a, b, circumferences) for a, b in combinations(moving, 2))


def _may_meet(a: Track, b: Track, circumferences: Size) -> bool:
    """Return whether the boxes of two tracks of different velocities may ever overlap."""
    # The velocity of `a` as seen from `b`. Scaling it by both periods keeps it whole.
    vx = a.dx * b.period - b.dx * a.period
    vy = a.dy * b.period - b.dy * a.period
    if not (vx or vy):
        return False
    # On each axis, the boxes overlap while `a` has moved by between `near` and `far`.
    axes = (
        (vx, b.left - a.right, b.right - a.left, circumferences[0]),
        (vy, b.top - a.bottom, b.bottom - a.top, circumferences[1]),
    )
    earliest, latest = 0.0, inf
    for speed, near, far, circumference in axes:
        if circumference:  # On an axis that wraps, the boxes may overlap at any time.
            continue
        if speed:  # Rounding keeps numbers in order, so it can only err toward a meeting.
            first, last = sorted((near / speed, far / speed))
            earliest, latest = max(earliest, first), min(latest, last)
        elif not near <= 0 <= far:
            return False
    return earliest <= latest
