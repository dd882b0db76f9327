"""This module finds the stretch of a run that can be played round and round without a seam.

An oscillator repeats as a whole. A gun never does, but a fixed area around it repeats once its
ships have reached the edge. So a gun's area is compared, period by period, with how it looks far
in the future.
"""

from attrs import frozen

from gol.domain.analysis.action import area_of_action
from gol.domain.analysis.identify import identify
from gol.domain.analysis.result import Identification
from gol.domain.errors import GolError
from gol.domain.geometry import EMPTY_RECT, Rect
from gol.domain.states.grid import StateGrid
from gol.domain.states.universe import state_window
from gol.domain.universe import Progress, Universe

_WARM_UP = 1024  # A gun has this many generations to start firing.
_GENERATIONS_PER_CELL = 16  # A ship has this long to cross each cell of the area.
_MOST_POPULATION_PERIODS = 8  # The population may repeat sooner than the cells do.
_MOST_PERIODS_TO_FILL = 10_000
_MOST_DOTS = 1024  # A larger area is compared zoomed out.


@frozen
class Loop:
    """From generation `first` on, the cells of the area repeat with this period."""

    first: int
    period: int
    area: Rect


def find_loop(start: Universe, area: Rect | None, progress: Progress) -> Loop:
    """Return the loop of an oscillator or a gun, in this area or else around the action.

    Any other pattern is refused.
    """
    found = identify(start, progress=progress)
    if found.period and found.kind == "oscillator":
        area = area or area_of_action(start, found.period, progress)
        return Loop(start.generation, found.period, area)
    if found.period and found.fires and (period := _gun_period(start, found.period, progress)):
        area = area or area_of_action(start, max(4 * period, _WARM_UP // 4), progress)
        return Loop(_first_repeating(start, period, area, progress), period, area)
    raise GolError(f"only an oscillator or a gun makes a loop, and this pattern {_fate(found)}")


def _gun_period(start: Universe, population_period: int, progress: Progress) -> int | None:
    """Return the period of the cells where the gun stands, or None if it does not stay there."""
    home = start.bounds or EMPTY_RECT
    later = _after_filling(home, start, population_period, progress)
    picture = _picture(later, home)
    for count in range(1, _MOST_POPULATION_PERIODS + 1):
        later = later.advance(population_period, progress)
        if picture.population and _picture(later, home) == picture:
            return count * population_period
    return None


def _first_repeating(start: Universe, period: int, area: Rect, progress: Progress) -> int:
    """Return the first generation, whole periods from the start, from which the area repeats."""
    # The area and the gun are watched together, because ships may still be on their way between.
    watched = area.grown(2, 2).including(start.bounds or area)
    filled = _picture(_after_filling(watched, start, period, progress), watched)
    now = start
    for _ in range(_MOST_PERIODS_TO_FILL):
        if _picture(now, watched) == filled:
            return now.generation
        now = now.advance(period, progress)
    raise GolError("the gun's ships take too long to fill that view; give a smaller one")


def _after_filling(area: Rect, start: Universe, period: int, progress: Progress) -> Universe:
    """Advance by whole periods, until even a slow ship has had time to cross the area."""
    generations = _WARM_UP + _GENERATIONS_PER_CELL * max(area.size)
    return start.advance((generations // period + 1) * period, progress)


def _picture(universe: Universe, area: Rect) -> StateGrid:
    scale = ((max(area.size) - 1) // _MOST_DOTS).bit_length()
    return state_window(universe, area.shrunk(scale), scale)


def _fate(found: Identification) -> str:
    """Say what a pattern does instead of looping, as the end of a sentence."""
    match found.kind:
        case "still life" | "spaceship":
            return f"is a {found.kind}"
        case "dies":
            return "dies"
        case "settles":
            return f"is neither; it settles at generation {found.settled_at}"
        case "grows":
            return "grows in another way"
    return "was not seen to repeat"
