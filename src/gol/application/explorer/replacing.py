"""These functions replace the board with another pattern, or its rule with another rule."""

from attrs import evolve

from gol.application.explorer.commands import Open
from gol.application.explorer.modes.prompts import Prompt, Question
from gol.application.explorer.notices import (
    Remark,
    RuleChanged,
    with_warnings,
)
from gol.application.explorer.state import GameState, Revision
from gol.application.explorer.undo import replace_with
from gol.application.universes import UniverseSpec, build_universe, node_list_of
from gol.domain.rules.rule import AnyRule
from gol.domain.universe import Topology, Universe


def open_or_ask(state: GameState, opening: Open) -> GameState:
    """Open a pattern, but ask first if it would replace an unsaved drawing."""
    if state.is_unsaved(state.revision):
        return state.opening(Prompt(Question.OPEN_UNSAVED, pending=opening))
    return open_pattern(state, opening)


def open_pattern(state: GameState, opening: Open) -> GameState:
    pattern, file_name, warnings = opening
    revision = evolve(Revision.starting(pattern), file_name=file_name)
    state = replace_with(state.paused(), revision, state.viewport.fitted_to(pattern.universe))
    return evolve(state, mode=None, notice=with_warnings(Remark.OPENED, warnings))


def change_rule(state: GameState, spec: UniverseSpec) -> GameState:
    """Give the board the spec's rule, and also the spec's grid if it has one.

    The cells and the generation stay as they are.
    """
    old, view = state.revision, state.viewport
    spec = evolve(spec, topology=spec.topology or state.universe.topology)
    if (spec.rule, spec.topology) == (state.universe.rule, state.universe.topology):
        return evolve(state, notice=Remark.SAME_RULE)
    universe = _rebuilt(state.universe, spec)
    grid = None
    if universe.topology != state.universe.topology:
        view, grid = view.fitted_to(universe), universe.topology
    # A new rule counts as an edit to be saved only if the player has drawn on this board.
    state = evolve(state, edits=state.edits + 1)
    revision = Revision.starting(evolve(old.source, universe=universe, soup=None))
    revision = evolve(revision, edit=state.edits if old.edit else 0, file_name=old.file_name)
    # If the game has moved on from a drawing, the new revision does not hold that drawing.
    state = replace_with(state, revision, view, drawn_over=old.is_as_drawn)
    return evolve(state, notice=RuleChanged(universe.rule, grid))


def spelling(rule: AnyRule | None, grid: Topology | None) -> str:
    """Return how a rule is written, together with its grid if one is given."""
    if grid is None:
        return str(rule)
    return f"{rule}:{grid.suffix}" if grid.suffix else f"{rule} on the plane"


def _rebuilt(universe: Universe, spec: UniverseSpec) -> Universe:
    """Return a universe of the given spec that has the same cells and generation."""
    # The plane may hold more cells than could ever be listed, so it is copied as a quadtree.
    is_tree = universe.population and not universe.topology.extent
    cells = node_list_of(universe) if is_tree else universe.spans()
    own = UniverseSpec(topology=universe.topology)
    return build_universe(cells, spec, own, universe.generation)[0]
