"""Changing cells by hand, and taking changes back."""

from collections.abc import Iterable, Iterator

from attrs import evolve

from gol.application.state import GameState, Story, Stroke
from gol.application.timeline import Timeline, room_for
from gol.application.viewport import Place
from gol.domain.errors import GolError
from gol.domain.geometry import Cell, Rect, spans_of
from gol.domain.universe import Universe


def begin_story(state: GameState, story: Story) -> GameState:
    """Replace the story, in a way that can be undone."""
    last = evolve(state.story, timeline=state.story.timeline.in_brief())
    return _tell(state, story, (*state.undo, last)[-room_for(state.universe) :])


def undo(state: GameState) -> GameState:
    if not state.undo:
        return evolve(state, notice="nothing to undo")
    return _tell(state.paused(), state.undo[-1], state.undo[:-1])


def clear(state: GameState) -> GameState:
    return begin_story(state.paused(), Story(Timeline.starting(state.universe.cleared())))


def paint(state: GameState, cells: Iterable[Cell], alive: bool) -> GameState:
    """One edit. It pauses the game, or the cells would be gone before the next were drawn."""
    return begin_story(state.paused(), _painted(state, cells, alive))


def toggle(state: GameState, cell: Cell) -> GameState:
    return paint(state, [cell], alive=not _is_alive(state.universe, cell))


def press(state: GameState, at: Place) -> GameState:
    view, board = state.viewport, state.universe.extent
    if view.scale:
        raise GolError("zoom in to draw")
    cell = view.cell_at(at)
    if not view.dots.contains(cell) or (board and not board.contains(cell)):
        return state
    return evolve(toggle(state, cell), stroke=Stroke(cell, not _is_alive(state.universe, cell)))


def drag(state: GameState, at: Place) -> GameState:
    """Carry on the stroke, as part of the same edit."""
    if (stroke := state.stroke) is None:
        return state
    cell = state.viewport.dots.nearest(state.viewport.cell_at(at))
    story = _painted(state, _line(stroke.cell, cell), stroke.alive)
    return evolve(state, story=story, stroke=Stroke(cell, stroke.alive))


def _painted(state: GameState, cells: Iterable[Cell], alive: bool) -> Story:
    timeline = Timeline.starting(state.universe.paste(spans_of(cells), alive))
    return Story(timeline, state.story.source, unsaved=True)


def _tell(state: GameState, story: Story, undo: tuple[Story, ...]) -> GameState:
    stop_at = state.stop_at
    if stop_at is not None:  # As many generations are left to play as before.
        stop_at = story.timeline.now.generation + max(0, stop_at - state.universe.generation)
    return evolve(state, story=story, undo=undo, stop_at=stop_at, stroke=None)


def _is_alive(universe: Universe, cell: Cell) -> bool:
    return universe.window(Rect(*cell, 1, 1)).is_alive(0, 0)


def _line(start: Cell, end: Cell) -> Iterator[Cell]:
    dx, dy = end[0] - start[0], end[1] - start[1]
    steps = max(abs(dx), abs(dy), 1)
    for step in range(steps + 1):
        yield start[0] + round(dx * step / steps), start[1] + round(dy * step / steps)
