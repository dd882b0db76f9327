"""Stepping the stamp in hand by itself, so that the player can choose its phase."""

from attrs import evolve

from gol.application.explorer.modes.cursor import LARGEST_STAMP, Cursor, Stamp
from gol.application.explorer.notices import RefusedError, Remark, StampTooLarge
from gol.application.explorer.state import GameState
from gol.application.universes.build import empty_universe
from gol.application.universes.spec import UniverseSpec
from gol.domain.geometry import EMPTY_RECT
from gol.domain.state_grid import state_cells_of, state_spans_of
from gol.domain.universes.universe import Progress, Universe

_LONGEST_PERIOD = 512


def step_forward(state: GameState, cursor: Cursor, progress: Progress) -> GameState:
    """Replace the stamp with what it becomes on its own, under the board's rule."""
    stride = _stride(state.universe)
    later = _alone(cursor.stamp, state.universe).advance(stride, progress)
    if not later.population:
        raise RefusedError(Remark.STAMP_WOULD_DIE)
    if later.population > LARGEST_STAMP:
        raise RefusedError(StampTooLarge(later.population, LARGEST_STAMP))
    past = (*cursor.past, cursor.stamp)
    cursor = evolve(cursor, stamp=_stamp_of(later), phase=cursor.phase + stride, past=past)
    return evolve(state, mode=cursor)


def step_back(state: GameState, cursor: Cursor, progress: Progress) -> GameState:
    """Take back the stamp's last step. A stamp that repeats can also go back past its start."""
    if cursor.past:
        earlier = cursor.past[-1]
    else:
        earlier = _phase_before(_alone(cursor.stamp, state.universe), progress)
    phase = cursor.phase - _stride(state.universe)
    return evolve(state, mode=evolve(cursor, stamp=earlier, phase=phase, past=cursor.past[:-1]))


def _phase_before(start: Universe, progress: Progress) -> Stamp:
    """Return the last phase of one period, moved back by as far as a period moves the cells."""
    stamp, home = _stamp_of(start), start.bounds or EMPTY_RECT
    stride, now = _stride(start), start
    for _ in range(_LONGEST_PERIOD // stride):
        before, now = now, now.advance(stride, progress)
        if now.population == start.population:
            bounds = now.bounds or EMPTY_RECT
            dx, dy = home.x - bounds.x, home.y - bounds.y
            if _stamp_of(now, dx, dy) == stamp:
                return _stamp_of(before, dx, dy)
        elif not 0 < now.population <= LARGEST_STAMP:
            break
    raise RefusedError(Remark.STAMP_HAS_NO_PAST)


def _stride(universe: Universe) -> int:
    """Return 1, or 2 under a rule that alternates, where an odd phase would not suit the board."""
    return 1 if universe.rule.in_step(1) else 2


def _alone(stamp: Stamp, board: Universe) -> Universe:
    """Return an infinite plane that holds only the stamp, with the board's rule and generation."""
    plane = board
    if board.topology.extent:
        plane = empty_universe(UniverseSpec(rule=board.rule, edges="infinite"), (1, 1))
    return plane.cleared(board.generation).paste_states(state_spans_of(stamp))


def _stamp_of(universe: Universe, dx: int = 0, dy: int = 0) -> Stamp:
    cells = state_cells_of(universe.state_spans())
    return frozenset((x + dx, y + dy, cell_state) for x, y, cell_state in cells)
