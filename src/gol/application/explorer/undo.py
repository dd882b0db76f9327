"""The revisions that the player has replaced, for undo and redo."""

from attrs import evolve

from gol.application.explorer.state import GameState, Revision, Undone
from gol.application.viewing.timeline import max_kept
from gol.application.viewing.viewport import Viewport


def begin_revision(state: GameState, revision: Revision, *, drawn_over: bool = False) -> GameState:
    """Replace the revision, in a way that can be undone.

    Set `drawn_over` if the new revision still holds the old one's drawing.
    """
    undo = [*state.undo, evolve(_compacted(state.revision), drawn_over=drawn_over)]
    # An unsaved drawing is never forgotten, so it does not count toward the limit.
    spare = [index for index, each in enumerate(undo) if not state.is_unsaved(each)]
    for index in reversed(spare[: -max_kept(state.universe)]):
        del undo[index]
    return evolve(_switch_to(state, revision), undo=tuple(undo), redo=())


def replace_with(
    state: GameState, revision: Revision, view: Viewport, *, drawn_over: bool = False
) -> GameState:
    """Replace both the revision and the view, so that undo brings back both."""
    state = evolve(state, revision=evolve(state.revision, viewport=state.viewport))
    return evolve(begin_revision(state, revision, drawn_over=drawn_over), viewport=view)


def give_up_drawings(state: GameState) -> GameState:
    """Record that the player has agreed to lose every drawing that undo holds."""
    return evolve(state, undo=tuple(evolve(each, given_up=True) for each in state.undo))


def undo(state: GameState) -> GameState:
    if not state.undo:
        return evolve(state, notice="nothing to undo")
    last = state.undo[-1]
    undone = Undone(_left_for(last, state), last.drawn_over)
    return evolve(_back_to(state, last), undo=state.undo[:-1], redo=(*state.redo, undone))


def redo(state: GameState) -> GameState:
    if not state.redo:
        return evolve(state, notice="nothing to redo")
    revision, drawn_over = state.redo[-1]
    left = evolve(_left_for(revision, state), drawn_over=drawn_over)
    return evolve(_back_to(state, revision), undo=(*state.undo, left), redo=state.redo[:-1])


def _left_for(other: Revision, state: GameState) -> Revision:
    """Return the present revision in the form in which it is kept when `other` takes its place.

    If `other` brings a view of its own, the present view is kept too.
    """
    view = state.viewport if other.viewport else None
    return evolve(_compacted(state.revision), viewport=view)


def _back_to(state: GameState, revision: Revision) -> GameState:
    """Pause at a revision that was kept, and restore its view if it has one."""
    view = (revision.viewport or state.viewport).in_window(state.viewport.window)
    revision = evolve(revision, drawn_over=False, given_up=False, viewport=None)
    return _switch_to(evolve(state.paused(), viewport=view), revision)


def _compacted(revision: Revision) -> Revision:
    return evolve(revision, timeline=revision.timeline.compacted())


def _switch_to(state: GameState, revision: Revision) -> GameState:
    stop_at = state.stop_at
    if stop_at is not None:  # As many generations are left to play as before.
        stop_at = revision.timeline.now.generation + max(0, stop_at - state.universe.generation)
    return evolve(state, revision=revision, stop_at=stop_at)
