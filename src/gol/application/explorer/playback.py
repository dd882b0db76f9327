"""Pausing, stepping, jumping and renumbering, and changing the speed and the look."""

from attrs import evolve

from gol.application.explorer import phases
from gol.application.explorer.modes.cursor import Cursor
from gol.application.explorer.notices import RefusedError, Remark
from gol.application.explorer.state import GameState, Revision
from gol.application.explorer.undo import begin_revision
from gol.application.universes.build import renumbered
from gol.domain.generation_count import MAX_GENERATIONS
from gol.domain.universes.universe import Progress

_SHORTEST_WAIT, _LONGEST_WAIT = 0.025, 6.4
_LONGEST_STRIDE = MAX_GENERATIONS >> 10


def go_to(state: GameState, generation: int, progress: Progress) -> GameState:
    return state.paused().with_timeline(state.revision.timeline.at(generation, progress))


def step_forward(state: GameState, progress: Progress) -> GameState:
    if isinstance(state.mode, Cursor) and state.mode.stamp:
        return phases.step_forward(state, state.mode, progress)
    return go_to(state, state.universe.generation + state.pace.stride, progress)


def step_back(state: GameState, progress: Progress) -> GameState:
    if isinstance(state.mode, Cursor) and state.mode.stamp:
        return phases.step_back(state, state.mode, progress)
    now, start = state.universe.generation, state.revision.timeline.start
    if now == start:
        return evolve(state.paused(), notice=Remark.AT_START_OF_HISTORY)
    return go_to(state, max(start, now - state.pace.stride), progress)


def reset_generation(state: GameState) -> GameState:
    """Call the present generation 0, as a step that can be undone."""
    now, old = state.universe, state.revision
    if not now.generation:
        raise RefusedError(Remark.AT_GENERATION_ZERO)
    if not now.rule.in_step(now.generation):  # The same cells would have another future.
        raise RefusedError(Remark.ODD_GENERATION)
    state = evolve(state.paused(), edits=state.edits + 1, notice=Remark.GENERATION_RESET)
    # A soup's seed no longer gives generation 0.
    revision = Revision.starting(evolve(old.source, universe=renumbered(now, 0), soup=None))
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
