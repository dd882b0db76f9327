"""Framing a run, so that one fixed picture holds all of it."""

from itertools import islice

from gol.application.viewport import FINEST, Viewport
from gol.domain.geometry import NOWHERE, Rect
from gol.domain.universe import Progress, Universe, each_generation

_MARGIN = 2


def view_of_run(
    universe: Universe, generations: int, most_dots: int, progress: Progress
) -> Viewport:
    """As close as can be, with about `most_dots` along the longer side at most."""
    area = universe.extent or _swept(universe, generations, progress).grown(_MARGIN, _MARGIN)
    scale = ((max(area.size) - 1) // most_dots).bit_length()
    return Viewport.framing(area, FINEST + scale if scale else 0)


def _swept(universe: Universe, generations: int, progress: Progress) -> Rect:
    area = universe.bounds or NOWHERE
    for state in islice(each_generation(universe, progress), generations + 1):
        area = area.including(state.bounds or area)
    return area
