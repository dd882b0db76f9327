"""The stretch of a run that can be played round and round without a seam.

An oscillator repeats as a whole, and so does a ship that flies round a torus. On the plane, a
ship repeats in an area that flies with it. A gun never repeats, but a fixed area around it does
once its ships have reached the edge. So a gun's area is compared, period by period, with how
it looks far in the future.
"""

from attrs import frozen

from gol.domain.analysis.action import area_of_action, area_of_ship
from gol.domain.analysis.census import periods_per_lap
from gol.domain.analysis.flight import AT_REST, Flight
from gol.domain.analysis.identification import Identification
from gol.domain.analysis.identify import identify
from gol.domain.analysis.periods import divisors
from gol.domain.errors import GolError
from gol.domain.geometry import EMPTY_RECT, Rect
from gol.domain.limits import DEFAULT_WATCH_LIMIT
from gol.domain.state_grid import StateGrid, state_cells_of
from gol.domain.universes.universe import Progress, Universe

_WARM_UP = 1024  # A gun has this many generations to start firing.
_GENERATIONS_PER_CELL = 16  # A ship has this long to cross each cell of the area.
_MOST_POPULATION_PERIODS = 256  # The population may repeat sooner than the cells do.
_MOST_PERIODS_TO_FILL = 10_000
_MOST_DOTS = 1024  # A larger area is compared zoomed out.
# Under Larger than Life, escaping ships are not recognised, and make every generation slower.
_LONG_RANGE_WATCH = 1000


@frozen
class Loop:
    """An area whose cells repeat with a period from generation `first` on."""

    first: int
    period: int
    area: Rect
    flight: Flight = AT_REST
    """How the area moves."""


def find_loop(start: Universe, area: Rect | None, progress: Progress) -> Loop:
    """Return the loop of an oscillator, a spaceship or a gun, in this area or around the action.

    Any other pattern is refused.
    """
    limit = _watch_limit(start)
    found = identify(start, limit, progress)
    if loop := _ship_loop(start, found, area, progress):
        return loop
    if period := _whole_period(start, found):
        return Loop(start.generation, period, area or area_of_action(start, period, progress))
    if period := _gun_period(start, found, progress):
        area = area or area_of_action(start, max(4 * period, _WARM_UP // 4), progress)
        return Loop(_first_repeating(start, period, area, progress), period, area)
    if ash := _ash(start, found, progress):
        later = identify(ash, limit, progress)
        if _whole_period(ash, later) or _ship_loop(ash, later, area, progress):
            raise GolError(
                f"this pattern repeats only from generation {ash.generation}; start there or later"
            )
    raise GolError(
        f"only an oscillator, a spaceship or a gun makes a loop, and this pattern {_fate(found)}"
    )


def find_ship(start: Universe, area: Rect | None, progress: Progress) -> Loop:
    """Return the loop of a spaceship on the plane, and refuse any other pattern."""
    if start.topology.extent:
        raise GolError("a view follows a spaceship only on the plane, and this grid has edges")
    limit = _watch_limit(start)
    found = identify(start, limit, progress)
    if loop := _ship_loop(start, found, area, progress):
        return loop
    ash = _ash(start, found, progress)
    if ash and identify(ash, limit, progress).kind == "spaceship":
        raise GolError(
            f"this is a spaceship only from generation {ash.generation}; start there or later"
        )
    fate = "grows" if found.kind == "grows" else _fate(found)
    raise GolError(f"only a spaceship can be followed, and this pattern {fate}")


def _ash(start: Universe, found: Identification, progress: Progress) -> Universe | None:
    """Return what a pattern settles into, if it has yet to settle."""
    if found.kind == "settles" and found.settled_at and not found.was_already_settled:
        return start.advance(found.settled_at - start.generation, progress)
    return None


def _watch_limit(start: Universe) -> int:
    is_slow = start.rule.radius > 1 and not start.topology.board
    return _LONG_RANGE_WATCH if is_slow else DEFAULT_WATCH_LIMIT


def _ship_loop(
    start: Universe, found: Identification, area: Rect | None, progress: Progress
) -> Loop | None:
    if start.topology.extent or not (found.kind == "spaceship" and found.period):
        return None
    flight = Flight(found.period, found.displacement or (0, 0))
    area = area or area_of_ship(start, flight, progress)
    return Loop(start.generation, flight.period, area, flight)


def _whole_period(start: Universe, found: Identification) -> int | None:
    """Return how soon an oscillator, or ships on a torus, are back in place, or else None."""
    if found.kind == "oscillator":
        return found.period
    board = start.topology.extent
    if found.kind != "spaceship" or not (board and found.period and found.displacement):
        return None
    dx, dy = found.displacement
    is_open = (dx and not start.topology.width) or (dy and not start.topology.height)
    if start.topology.shape != "T" or is_open:
        return None
    width, height = board.size
    cells = {(x % width, y % height, state) for x, y, state in state_cells_of(start.state_spans())}

    def is_back_after(periods: int) -> bool:
        across, down = periods * dx, periods * dy
        return all(((x + across) % width, (y + down) % height, s) in cells for x, y, s in cells)

    # Evenly spaced ships take each other's places before any of them has gone all the way round.
    lap = periods_per_lap(found.displacement, board)
    return found.period * next(filter(is_back_after, divisors(lap)))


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
        is_gun = is_gun or (not start.rule.bit_rule and _holds(now, first_picture))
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
    for divisor in divisors(period)[1:-1]:
        if _picture(now.advance(divisor, progress), area) == picture:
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
    scale = area.scale_for(_MOST_DOTS)
    if scale:
        return universe.raster.states(universe.window(area.shrunk(scale), scale))
    return universe.state_window(area)


def _fate(found: Identification) -> str:
    """Say what a pattern does instead of looping, as the end of a sentence."""
    match found.kind:
        case "still life":
            return "is a still life"
        case "oscillator":
            return "is an oscillator"
        case "spaceship":
            return "is a spaceship, which loops only on the plane or round a torus"
        case "dies":
            return "dies"
        case "settles" if found.was_already_settled:
            return "has ships that move apart from the rest"
        case "settles":
            return f"settles at generation {found.settled_at}"
        case "grows":
            return "grows in another way"
    watched = f"was not seen to repeat in {len(found.populations) - 1:,} generations"
    if found.most_cells:
        return f"{watched}, when it passed the limit of {found.most_cells:,} cells"
    return f"{watched}, when the limit on work was reached" if found.too_slow else watched
