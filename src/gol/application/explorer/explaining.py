"""Showing and hiding each cell's count of live neighbours, and what will become of it.

The counts take the place of the emoji at the closest zoom. A long count needs a wider glyph, so
the viewport is told how many digits the rule's counts have.
"""

from attrs import evolve

from gol.application.explorer import navigation
from gol.application.explorer.notices import followed_by
from gol.application.explorer.state import GameState
from gol.domain.analysis.fates import Explanation, explain, possible_counts
from gol.domain.errors import GolError
from gol.domain.rules.rule import Rule


def toggle(state: GameState) -> GameState:
    """Hide the counts if they are on the screen, and otherwise show them."""
    if state.look.explain and not state.viewport.zoom:
        return _with_digits(state, 0)
    return show_counts(state)


def show_counts(state: GameState) -> GameState:
    """Zoom in to where the counts fit, or refuse a rule that they cannot explain."""
    digits = digits_for(state.universe.rule)
    following = state.following
    # Zooming a level at a time keeps live cells in sight.
    while state.viewport.zoom:
        state = navigation.zoom(state, -1, None, keep=state.place)
    return _with_digits(evolve(state, closest_zoom=0, following=following), digits)


def suit_counts_to_rule(state: GameState) -> GameState:
    """Make room for the counts of a rule that may be new, or hide them if it has none."""
    try:
        digits = digits_for(state.universe.rule) if state.look.explain else 0
    except GolError as error:
        return evolve(_with_digits(state, 0), notice=followed_by(state.notice, [str(error)]))
    return state if digits == state.viewport.digits else _with_digits(state, digits)


def explanation_of(state: GameState) -> Explanation | None:
    """Explain the cells in view as if any stamp were down, or return None if no counts show."""
    universe, view = state.universe, state.viewport
    if not view.style.digits:
        return None
    if (highlight := state.highlight).is_stamp:
        universe = highlight.stamped_on(universe)
    return explain(universe, view.dots_on(universe))


def digits_for(rule: Rule) -> int:
    """Return how many characters the rule's longest count has, or refuse a rule without counts."""
    counts = possible_counts(rule)
    return max(len(str(counts[0])), len(str(counts[-1])))


def _with_digits(state: GameState, digits: int) -> GameState:
    """Make room in each glyph for this many digits. With 0, the counts are hidden."""
    old, view = state.viewport, evolve(state.viewport, digits=digits)
    if view.dots.width != old.dots.width:
        view = view.centred_on(old.cells)
        if board := state.universe.topology.extent:
            view = view.revealing(board.nearest(view.cells.centre))
    if not view.zoom:
        view = view.on_whole_board(state.universe) or view
    if state.place:
        view = view.revealing(state.place)
    return evolve(state, viewport=view, look=state.look._replace(explain=bool(digits)))
