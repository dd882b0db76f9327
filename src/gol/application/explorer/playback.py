"""Pausing, stepping the board or the stamp in hand, jumping, and changing the speed and look."""

from attrs import evolve

from gol.application.explorer.modes.cursor import LARGEST_STAMP, Cursor, Stamp, check_stamp_size
from gol.application.explorer.notices import Hint, RefusedError
from gol.application.explorer.state import GameState, Revision
from gol.application.explorer.undo import begin_revision
from gol.application.universes.build import empty_universe
from gol.application.universes.engines import renumbered
from gol.application.universes.spec import UniverseSpec
from gol.domain.errors import GolError
from gol.domain.generation_count import MAX_GENERATIONS
from gol.domain.geometry import EMPTY_RECT
from gol.domain.state_grid import state_cells_of, state_spans_of
from gol.domain.universes.pattern import without_recipe
from gol.domain.universes.universe import Progress, Universe

_SHORTEST_WAIT, _LONGEST_WAIT = 0.025, 6.4
_LONGEST_STRIDE = MAX_GENERATIONS >> 10
_LONGEST_PERIOD = 512


def go_to(state: GameState, generation: int, progress: Progress) -> GameState:
    return state.paused().with_timeline(state.revision.timeline.at(generation, progress))


def step_forward(state: GameState, progress: Progress) -> GameState:
    if isinstance(state.mode, Cursor) and state.mode.stamp:
        return _step_stamp(state, state.mode, progress)
    return go_to(state, state.universe.generation + state.pace.stride, progress)


def step_back(state: GameState, progress: Progress) -> GameState:
    if isinstance(state.mode, Cursor) and state.mode.stamp:
        return _step_stamp_back(state, state.mode, progress)
    now, start = state.universe.generation, state.revision.timeline.start
    if now == start:
        return evolve(state.paused(), notice="this is where the history starts")
    return go_to(state, max(start, now - state.pace.stride), progress)


def reset_generation(state: GameState) -> GameState:
    """Call the present generation 0, as a step that can be undone."""
    now, old = state.universe, state.revision
    if not now.generation:
        raise GolError("this is generation 0 already")
    if not now.rule.in_step(now.generation):  # The same cells would have another future.
        raise RefusedError(
            "under this B0 rule, only an even generation can be 0", Hint.STEP_TO_EVEN
        )
    state = evolve(state.paused(), edits=state.edits + 1, notice=("counting from 0", Hint.UNDO))
    # A soup's seed no longer gives generation 0.
    revision = Revision.starting(evolve(without_recipe(old.source), universe=renumbered(now, 0)))
    # The same cells are the same drawing, saved or not. What has grown from a drawing is a new one.
    edit = state.edits if old.edit and not old.is_as_drawn else old.edit
    revision = evolve(revision, edit=edit, file_name=old.file_name, numbering=state.edits)
    return begin_revision(state, revision, drawn_over=old.is_as_drawn)


def toggle_pause(state: GameState) -> GameState:
    return evolve(state, pace=evolve(state.pace, paused=not state.pace.paused))


def next_theme(state: GameState) -> GameState:
    themes = state.look.themes
    following = themes[(themes.index(state.look.theme) + 1) % len(themes)]
    return evolve(state, look=state.look._replace(theme=following))


def toggle_graph(state: GameState) -> GameState:
    return evolve(state, look=state.look._replace(graph=not state.look.graph))


def faster(state: GameState) -> GameState:
    """Halve the wait between steps. Once there is no wait, double the stride instead."""
    pace = state.pace
    if not pace.wait:
        return evolve(state, pace=evolve(pace, stride=min(2 * pace.stride, _LONGEST_STRIDE)))
    wait = pace.wait / 2 if pace.wait > _SHORTEST_WAIT else 0
    return evolve(state, pace=evolve(pace, wait=wait))


def slower(state: GameState) -> GameState:
    """Halve the stride. Once it is one generation, double the wait between steps instead."""
    pace = state.pace
    if pace.stride > 1:
        return evolve(state, pace=evolve(pace, stride=pace.stride // 2))
    if pace.wait >= _LONGEST_WAIT:
        return state
    wait = 2 * pace.wait if pace.wait else _SHORTEST_WAIT
    return evolve(state, pace=evolve(pace, wait=wait))


def _step_stamp(state: GameState, cursor: Cursor, progress: Progress) -> GameState:
    """Replace the stamp with what it becomes on its own, under the board's rule."""
    stride = _stride(state.universe)
    later = _alone(cursor.stamp, state.universe).advance(stride, progress)
    if not later.population:
        raise GolError("the stamp would die out")
    check_stamp_size(later.population)
    past = (*cursor.past, cursor.stamp)
    cursor = evolve(cursor, stamp=_stamp_of(later), phase=cursor.phase + stride, past=past)
    return evolve(state, mode=cursor)


def _step_stamp_back(state: GameState, cursor: Cursor, progress: Progress) -> GameState:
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
    raise GolError("the stamp was not seen to repeat, so it has no earlier phase")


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
