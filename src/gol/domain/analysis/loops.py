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
from gol.domain.limits import DEFAULT_WATCH_LIMIT
from gol.domain.rules.state_rule import StateRule
from gol.domain.states.grid import StateGrid
from gol.domain.states.universe import state_window
from gol.domain.universe import Progress, Universe

_WARM_UP = 1024  # A gun has this many generations to start firing.
_GENERATIONS_PER_CELL = 16  # A ship has this long to cross each cell of the area.
_MOST_POPULATION_PERIODS = 256  # The population may repeat sooner than the cells do.
_MOST_PERIODS_TO_FILL = 10_000
_MOST_DOTS = 1024  # A larger area is compared zoomed out.
# Under Larger than Life, escaping ships are not recognised, and make every generation slower.
_LONG_RANGE_WATCH = 1000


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
    is_long_range = isinstance(start.rule, StateRule) and start.rule.radius > 1
    limit = _LONG_RANGE_WATCH if is_long_range and not start.topology.board else DEFAULT_WATCH_LIMIT
    found = identify(start, limit, progress)
    if found.period and found.kind == "oscillator":
        area = area or area_of_action(start, found.period, progress)
        return Loop(start.generation, found.period, area)
    if period := _gun_period(start, found, progress):
        area = area or area_of_action(start, max(4 * period, _WARM_UP // 4), progress)
        return Loop(_first_repeating(start, period, area, progress), period, area)
    raise GolError(f"only an oscillator or a gun makes a loop, and this pattern {_fate(found)}")


def _gun_period(start: Universe, found: Identification, progress: Progress) -> int | None:
    """Return the period of the cells where a gun stands, or None if the pattern is no gun."""
    if found.kind != "grows" or not found.period:
        return None
    home = start.bounds or EMPTY_RECT
    later = _after_filling(home, start, found.period, progress)
    picture, first_picture = _picture(later, home), _picture(start, home)
    # Ships are not recognised under every rule. Then the sign of a gun is that it comes back.
    is_gun = bool(found.fires)
    for count in range(1, _MOST_POPULATION_PERIODS + 1):
        later = later.advance(found.period, progress)
        now = _picture(later, home)
        is_gun = is_gun or (isinstance(start.rule, StateRule) and _holds(now, first_picture))
        if now == picture and is_gun and now.population:
            return _shortest_period(later, home, count * found.period, progress)
        if now == picture:
            break
    return None


def _shortest_period(now: Universe, area: Rect, period: int, progress: Progress) -> int:
    """Return the least divisor of this period after which the area repeats.

    A gun's population can take longer to repeat than its cells, as its ships' populations vary.
    """
    picture = _picture(now, area)
    for divisor in range(2, period // 2 + 1):
        if period % divisor == 0 and _picture(now.advance(divisor, progress), area) == picture:
            return divisor
    return period


def _holds(whole: StateGrid, part: StateGrid) -> bool:
    """Return whether each cell of the part that is not in state 0 is the same in the whole."""
    return all(own in (0, other) for own, other in zip(part.data, whole.data, strict=True))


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
    return f"was not seen to repeat in {len(found.populations) - 1:,} generations"
