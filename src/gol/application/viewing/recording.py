"""Games that `RunGame` plays into a file, framed so that they hold the action."""

from collections.abc import Callable
from contextlib import AbstractContextManager
from math import ceil, gcd

from attrs import evolve, frozen

from gol.application.run_game import Settings
from gol.application.viewing.fixed_view import FixedView, ViewFrame, in_whole_glyphs
from gol.application.viewing.viewport import BRAILLE
from gol.domain.analysis.action import area_of_action
from gol.domain.analysis.flight import AT_REST, Flight
from gol.domain.analysis.loops import find_loop, find_ship
from gol.domain.errors import ConflictError
from gol.domain.geometry import Rect, Size
from gol.domain.universes.pattern import Pattern
from gol.domain.universes.universe import Progress, Universe

Stage = Callable[[str, int, int], AbstractContextManager[Progress]]
"""A port that announces long work by its name, its first generation and its length."""


@frozen(kw_only=True)
class Recording:
    """Which cells and generations a recording shows."""

    first: int
    generations: int
    """The number of generations after the first."""
    stride: int
    """Generations a frame."""
    area: Rect | None
    """The area to show, or None for wherever the action is."""
    most_dots: int
    """An area with a longer side than this is zoomed out."""
    lead_in: int
    """The most frames to play before the first, to give a theme its ages and trails."""
    must_follow: bool = False
    """Whether anything but a spaceship on the plane is refused."""
    flight: Flight = AT_REST
    """How the area moves on from where it is at `first`."""
    is_smooth: bool = False
    """Whether a moving area is shown between whole dots too."""


@frozen
class Plan:
    """A recording that is ready for `RunGame`."""

    settings: Settings
    start: Universe
    area: Rect
    generations: range
    """The generations to play, with the lead-in."""
    dots: Size
    scale: int
    """A dot is 2^scale cells a side."""
    flight: Flight
    """In dots."""
    spare: Size
    """The dots that a frame has beyond each side of the area, to slide into view."""


@frozen
class MovingView:
    """A `Playable` that carries a view along, from where it is at the generation `first`."""

    view: FixedView
    flight: Flight
    first: int

    def frame(self) -> ViewFrame:
        dots = self.flight.carried(self.view.dots, self.view.universe.generation - self.first)
        return evolve(self.view, dots=dots).frame()

    def step(self) -> "MovingView":
        return evolve(self, view=self.view.step())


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
    dots, scale = dots_for(area, recording.most_dots)
    flight, spare = recording.flight.shrunk(scale), (0, 0)
    if flight.moves and recording.is_smooth:
        # Rows of hexagons make a parallelogram, which needs more dots to fill the corners.
        spare = (dots.height // 2 + 3 if start.rule.is_hexagonal else 1, 1)
    view = FixedView(start, dots.grown(*spare), scale, pattern.soup, stride, played.stop)
    steps = len(played[::stride])
    settings = Settings(start=MovingView(view, flight, first), generations=steps, wait=0)
    size = view.shown.grown(-spare[0], -spare[1]).size
    return Plan(settings, start, area, played, size, scale, flight, spare)


def following(pattern: Pattern, recording: Recording, stage: Stage) -> Recording:
    """Change a recording so that its area moves with a spaceship."""
    start = _advanced_to(recording.first, pattern.universe, stage)
    with stage("finding the speed", 0, 0) as progress:
        ship = find_ship(start, recording.area, progress)
    return evolve(recording, area=ship.area, flight=ship.flight)


def one_period(pattern: Pattern, recording: Recording, may_wait: bool, stage: Stage) -> Recording:
    """Change a recording so that it holds one period, and its first frame follows its last.

    If it `may_wait`, it starts some periods later where that is needed to hide the seam: a gun's
    ships have to fill the view, and the lead-in has to be played.
    """
    start = _advanced_to(recording.first, pattern.universe, stage)
    with stage("finding the period", 0, 0) as progress:
        find = find_ship if recording.must_follow else find_loop
        loop = find(start, recording.area, progress)
    # Zoomed out, a ship looks the same only when it has flown a whole number of dots.
    dot = 1 << dots_for(loop.area, recording.most_dots)[1]
    period, stride = loop.period * dot // gcd(dot, *loop.flight.displacement), recording.stride
    # A ship of period 1 has no shorter step, and its loop is one frame.
    if stride == period and not (loop.flight.moves and period == 1):
        raise ConflictError(f"a step of {stride} is the whole period, so nothing would move")
    if period % stride:
        raise ConflictError(f"a step of {stride} does not cut the period of {period} evenly")
    if loop.first > recording.first and not may_wait:
        raise ConflictError(
            f"the view repeats only from generation {loop.first}; start there or later"
        )
    with_trail = pattern.generation + recording.lead_in * stride
    if loop.flight.moves and recording.first < with_trail and not may_wait:
        raise ConflictError(
            f"this theme's colours repeat only from generation {with_trail}; start there or later"
        )
    periods_of_lead_in = ceil(recording.lead_in * stride / period) if may_wait else 0
    first = loop.first + periods_of_lead_in * period
    area = loop.flight.carried(loop.area, first - loop.first)
    return evolve(
        recording, first=first, generations=period - stride, area=area, flight=loop.flight
    )


def _advanced_to(generation: int, universe: Universe, stage: Stage) -> Universe:
    """Return the universe as it is at this generation, and announce the work as a stage."""
    count = generation - universe.generation
    with stage("running", universe.generation, count) as progress:
        return universe.advance(count, progress)


def dots_for(area: Rect, most_dots: int) -> tuple[Rect, int]:
    """Return the dots and the least scale that show an area in about `most_dots` a side."""
    scale = area.scale_for(most_dots)
    return (in_whole_glyphs(area.shrunk(scale), BRAILLE) if scale else area), scale
