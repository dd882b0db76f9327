"""Changing cells by hand, and taking changes back."""

from collections.abc import Iterable, Iterator
from itertools import product

from attrs import evolve

from gol.application.state import GameState, Revision, Stroke
from gol.application.timeline import max_kept
from gol.application.viewport import Place, Viewport
from gol.domain.errors import GolError
from gol.domain.geometry import Cell, Rect, spans_of
from gol.domain.pattern import Pattern


def begin_revision(state: GameState, revision: Revision, *, drawn_over: bool = False) -> GameState:
    """Replace the revision, in a way that can be undone."""
    timeline = state.revision.timeline.compacted()
    undo = [*state.undo, evolve(state.revision, timeline=timeline, drawn_over=drawn_over)]
    while len(undo) > max_kept(state.universe):  # The oldest goes, but an unsaved drawing last.
        del undo[next((n for n, old in enumerate(undo[:-1]) if not state.is_unsaved(old)), 0)]
    return _switch_to(state, revision, tuple(undo))


def undo(state: GameState) -> GameState:
    if not state.undo:
        return evolve(state, notice="nothing to undo")
    last = state.undo[-1]
    view = evolve(last.viewport or state.viewport, window=state.viewport.window)
    last = evolve(last, drawn_over=False, viewport=None)
    return _switch_to(evolve(state.paused(), viewport=view), last, state.undo[:-1])


def clear(state: GameState) -> GameState:
    empty = Revision.starting(Pattern(state.universe.cleared()))
    return evolve(begin_revision(state.paused(), empty), notice="cleared; u undoes it")


def replace_with(state: GameState, pattern: Pattern, view: Viewport) -> GameState:
    """Undo brings back the view too."""
    state = evolve(state, revision=evolve(state.revision, viewport=state.viewport))
    return evolve(begin_revision(state, Revision.starting(pattern)), viewport=view)


def paint(state: GameState, cells: Iterable[Cell], alive: bool) -> GameState:
    """One edit. It pauses the game, or the cells would be gone before the next were drawn."""
    state = evolve(state.paused(), edits=state.edits + 1)
    return begin_revision(state, _painted(state, cells, alive), drawn_over=True)


def toggle(state: GameState, cell: Cell) -> GameState:
    return paint(state, [cell], alive=not state.universe.window(Rect(*cell, 1, 1)).population)


def press(state: GameState, at: Place) -> GameState:
    view, board = state.viewport, state.universe.topology.extent
    if view.scale:
        raise GolError("zoom in to draw")
    glyph = view.glyph_at(at).overlap(board.overlap(view.dots) if board else view.dots)
    if not (glyph.width and glyph.height):
        return state
    stroke = Stroke((glyph.x, glyph.y), alive=not state.universe.window(glyph).population)
    return evolve(paint(state, _touched(view, stroke, stroke.cell), stroke.alive), stroke=stroke)


def drag(state: GameState, at: Place) -> GameState:
    """Carry on the stroke, as part of the same edit."""
    if (stroke := state.stroke) is None:
        return state
    view = state.viewport
    cell = view.dots.nearest(view.cell_at(at))
    revision = _painted(state, _touched(view, stroke, cell), stroke.alive)
    return evolve(state, revision=revision, stroke=Stroke(cell, stroke.alive))


def _touched(view: Viewport, stroke: Stroke, end: Cell) -> Iterator[Cell]:
    """A pointer cannot tell the cells of a glyph apart, so the eraser takes them all."""
    across, down = (1, 1) if stroke.alive else (view.style.across, view.style.down)
    for x, y in _line(stroke.cell, end):
        left, top = x - (x - view.x) % across, y - (y - view.y) % down
        yield from product(range(left, left + across), range(top, top + down))


def _painted(state: GameState, cells: Iterable[Cell], alive: bool) -> Revision:
    source = state.revision.source if state.revision.edit else _as_edited(state.revision.source)
    source = evolve(source, universe=state.universe.paste(spans_of(cells), alive))
    return evolve(Revision.starting(source), edit=state.edits)


def _as_edited(original: Pattern) -> Pattern:
    """No longer under its author's name, but with the credit kept."""
    if not (original.name or original.author or original.comments):
        return Pattern(original.universe)
    by = f" by {original.author}" if original.author else ""
    notes = ", whose notes follow" if original.comments else ""
    credit = f"Edited from {original.name or 'a pattern'}{by}{notes}."
    return Pattern(original.universe, comments=(credit, *original.comments))


def _switch_to(state: GameState, revision: Revision, undo: tuple[Revision, ...]) -> GameState:
    stop_at = state.stop_at
    if stop_at is not None:  # As many generations are left to play as before.
        stop_at = revision.timeline.now.generation + max(0, stop_at - state.universe.generation)
    return evolve(state, revision=revision, undo=undo, stop_at=stop_at)


def _line(start: Cell, end: Cell) -> Iterator[Cell]:
    dx, dy = end[0] - start[0], end[1] - start[1]
    steps = max(abs(dx), abs(dy), 1)
    for step in range(steps + 1):
        yield start[0] + round(dx * step / steps), start[1] + round(dy * step / steps)
