"""A recording is a game that `RunGame` plays into a file, framed so that it holds the action."""

from collections.abc import Callable
from contextlib import AbstractContextManager

from attrs import frozen

from gol.application.fixed_view import FixedView
from gol.application.run_game import Settings
from gol.application.viewport import FINEST, Viewport
from gol.domain.analysis.action import area_of_action
from gol.domain.geometry import Rect
from gol.domain.pattern import Pattern
from gol.domain.universe import Progress, Universe

Stage = Callable[[str, int, int], AbstractContextManager[Progress]]
"""This port announces long work by its name, its first generation and its number of generations."""


@frozen(kw_only=True)
class Recording:
    """These are the choices that decide which cells and generations a recording shows."""

    first: int
    generations: int
    """The recording holds this many generations after the first."""
    stride: int
    """Each frame is this many generations after the one before."""
    area: Rect | None
    """The recording shows this area. With None, it shows wherever the action is."""
    most_dots: int
    """An area with a longer side than this is zoomed out."""
    lead_in: int
    """Up to this many frames are played before the first, to give a theme its ages and trails."""


@frozen
class Plan:
    """A plan is a recording that is ready for `RunGame`."""

    settings: Settings
    area: Rect
    generations: range
    """The game plays through these generations, which include the lead-in."""


def plan_recording(pattern: Pattern, recording: Recording, stage: Stage) -> Plan:
    """Advance the pattern to where the recording begins, and choose what to show."""
    first, stride = recording.first, recording.stride
    lead_in = stride * min(recording.lead_in, (first - pattern.generation) // stride)
    played = range(first - lead_in, first + recording.generations)
    start = _advanced_to(played.start, pattern.universe, stage)
    area = recording.area
    if area is None:
        shown_first = _advanced_to(first, start, stage)
        with stage("framing", first, recording.generations) as progress:
            area = area_of_action(shown_first, recording.generations, progress)
    view = FixedView(start, _viewport(area, recording.most_dots), pattern.soup, stride, played.stop)
    steps = len(played[::stride])
    return Plan(Settings(start=view, generations=steps, wait=0), area, played)


def _advanced_to(generation: int, universe: Universe, stage: Stage) -> Universe:
    """Return the universe as it is at this generation, and announce the work as a stage."""
    count = generation - universe.generation
    with stage("running", universe.generation, count) as progress:
        return universe.advance(count, progress)


def _viewport(area: Rect, most_dots: int) -> Viewport:
    """Frame the area as closely as can be done with about `most_dots` along its longer side."""
    # A dot stands for 2^scale cells a side, and this is the least scale at which the area fits.
    scale = ((max(area.size) - 1) // most_dots).bit_length()
    return Viewport.framing(area, FINEST + scale if scale else 0)
