"""Framing a run, so that one fixed picture holds all of it."""

from functools import reduce
from itertools import islice

from gol.application.viewport import FINEST, Viewport
from gol.domain.geometry import EMPTY_RECT, Rect
from gol.domain.universe import Progress, Universe, each_generation

_MARGIN = 2


def view_of_run(
    universe: Universe, generations: int, most_dots: int, progress: Progress
) -> Viewport:
    """As close as can be, with about `most_dots` along the longer side at most."""
    if (area := universe.topology.board) is None:
        states = islice(each_generation(universe, progress), generations + 1)
        boxes = (state.bounds for state in states if state.bounds)
        area = reduce(Rect.including, boxes, universe.bounds or EMPTY_RECT).grown(_MARGIN, _MARGIN)
    area = area.overlap(universe.topology.extent or area)
    scale = ((max(area.size) - 1) // most_dots).bit_length()
    return Viewport.framing(area, FINEST + scale if scale else 0)
