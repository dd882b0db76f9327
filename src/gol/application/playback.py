"""Time: running, stepping, and speed."""

from attrs import evolve

from gol.application import screensaver
from gol.application.state import GameState
from gol.domain.limits import MAX_GENERATIONS
from gol.domain.universe import Progress

_SHORTEST_WAIT, _LONGEST_WAIT = 0.025, 6.4
_LONGEST_STRIDE = MAX_GENERATIONS >> 10


def tick(state: GameState, progress: Progress) -> GameState:
    if state.at_last_generation and state.story.unsaved:
        return evolve(state.paused(), stop_at=None, notice="the run is over, with unsaved edits")
    if state.at_last_generation:
        return evolve(state, over=True)
    goal = state.universe.generation + state.pace.stride
    return screensaver.after_tick(go_to(state, min(goal, state.stop_at or goal), progress))


def go_to(state: GameState, generation: int, progress: Progress) -> GameState:
    timeline = state.story.timeline.at(generation, progress)
    return evolve(state, story=evolve(state.story, timeline=timeline))


def step(state: GameState, progress: Progress) -> GameState:
    return go_to(state.paused(), state.universe.generation + state.pace.stride, progress)


def back(state: GameState, progress: Progress) -> GameState:
    now, start = state.universe.generation, state.story.timeline.start
    if now == start:
        return evolve(state.paused(), notice="this is where the history starts")
    return go_to(state.paused(), max(start, now - state.pace.stride), progress)


def toggle_pause(state: GameState) -> GameState:
    return evolve(state, pace=evolve(state.pace, paused=not state.pace.paused))


def faster(state: GameState) -> GameState:
    """The wait shrinks to nothing, and then the stride doubles."""
    pace = state.pace
    if not pace.wait:
        return evolve(state, pace=evolve(pace, stride=min(2 * pace.stride, _LONGEST_STRIDE)))
    return evolve(state, pace=evolve(pace, wait=pace.wait / 2 if pace.wait > _SHORTEST_WAIT else 0))


def slower(state: GameState) -> GameState:
    pace = state.pace
    if pace.stride > 1:
        return evolve(state, pace=evolve(pace, stride=pace.stride // 2))
    wait = pace.wait if pace.wait >= _LONGEST_WAIT else 2 * pace.wait or _SHORTEST_WAIT
    return evolve(state, pace=evolve(pace, wait=wait))
