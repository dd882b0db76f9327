"""Replacing the board with another pattern, or its rule with another rule."""

from collections.abc import Iterable

from attrs import evolve

from gol.application.explorer.commands import ChangeRule, Open
from gol.application.explorer.modes.prompts import Prompt, Question, ask_about_drawings
from gol.application.explorer.notices import Hint, RuleChanged, followed_by
from gol.application.explorer.state import GameState, Revision
from gol.application.explorer.undo import begin_revision, give_up_drawings, replace_with
from gol.application.universes.build import build_universe
from gol.application.universes.engines import node_list_of
from gol.application.universes.marks import has_marks, under_base_rule
from gol.application.universes.spec import UniverseSpec
from gol.domain.geometry import Span
from gol.domain.rules.rule import Rule
from gol.domain.topology import Topology
from gol.domain.universes.node_list import NodeList
from gol.domain.universes.pattern import Pattern, without_recipe
from gol.domain.universes.universe import Universe


def open_or_ask(state: GameState, opening: Open) -> GameState:
    """Open a pattern, but ask first if there is an unsaved drawing."""
    if state.at_risk:
        return ask_about_drawings(state, Prompt(Question.OPEN_UNSAVED, pending=opening))
    return open_pattern(state, opening)


def open_pattern(state: GameState, opening: Open) -> GameState:
    pattern, file_name, warnings = opening
    revision = evolve(Revision.starting(pattern), file_name=file_name)
    state = replace_with(state.paused(), revision, state.viewport.fitted_to(pattern.universe))
    state = give_up_drawings(state)
    return evolve(state, mode=None, notice=followed_by(("opened", Hint.UNDO), warnings))


def go_to_predecessor(state: GameState, universe: Universe) -> GameState:
    """Begin a new history at a predecessor of the board, as a step that can be undone."""
    state = evolve(state, edits=state.edits + 1, notice=("a predecessor", Hint.UNDO))
    pattern = Pattern(universe, origins=state.revision.source.origins)
    return begin_revision(state, evolve(Revision.starting(pattern), numbering=state.edits))


def change_rule_or_ask(state: GameState, spec: UniverseSpec) -> GameState:
    """Give the board the spec's rule, and also the spec's grid if it has one.

    The cells and the generation stay as they are. Cells in states that the new rule lacks have to
    be erased, so the player is asked first if there are any.
    """
    old = state.universe
    rule = spec.rule or old.rule
    spec = evolve(spec, rule=rule, topology=spec.topology or old.topology)
    if (rule, spec.topology) == (old.rule, old.topology):
        return evolve(state, notice="that is the rule already")
    if rule.states < old.rule.states and not has_marks(rule):
        old = under_base_rule(old)  # The marks would not all fit, and some would become live cells.
    universe = _rebuilt(old, spec, rule.states)
    change = ChangeRule(universe, erased=state.universe.population - universe.population)
    if change.erased:
        return state.opening(Prompt(Question.FEWER_STATES, pending=change))
    return change_rule(state, change)


def change_rule(state: GameState, change: ChangeRule) -> GameState:
    universe, erased = change
    old, view = state.revision, state.viewport
    grid = None
    if universe.topology != state.universe.topology:
        view, grid = view.fitted_to(universe), universe.topology
    # A new rule counts as an edit to be saved only if the player has drawn on this board.
    state = evolve(state, edits=state.edits + 1)
    revision = Revision.starting(evolve(without_recipe(old.source), universe=universe))
    revision = evolve(revision, edit=state.edits if old.edit else 0, file_name=old.file_name)
    revision = evolve(revision, numbering=old.numbering)
    # The new revision does not hold a drawing that the game has moved on from, or that lost cells
    # or marks.
    is_whole = not erased and not any(state.universe.by_state()[universe.rule.states - 1 :])
    state = replace_with(state, revision, view, drawn_over=old.is_as_drawn and is_whole)
    return evolve(state, notice=RuleChanged(universe.rule, grid, erased))


def spelling(rule: Rule | None, grid: Topology | None) -> str:
    """Return how a rule is written, together with its grid if one is given."""
    if grid is None:
        return str(rule)
    return f"{rule}:{grid.suffix}" if grid.suffix else f"{rule} on the plane"


def _rebuilt(universe: Universe, spec: UniverseSpec, states: int) -> Universe:
    """Return a universe of the given spec that has the same generation, and the cells that fit."""
    own = UniverseSpec(topology=universe.topology)
    return build_universe(_cells_of(universe, states), spec, own, universe.generation)[0]


def _cells_of(universe: Universe, states: int) -> Iterable[Span] | NodeList:
    """Return the cells without any state past the first `states`, to build a universe of."""
    if universe.topology.extent and universe.by_state()[0] == universe.population:
        return universe.spans()  # Spans are much quicker, but hold only state 1.
    # The plane may hold more cells than could ever be listed, so it is copied as a quadtree.
    nodes = node_list_of(universe)
    if has_marks(universe.rule):  # An odd state is a live cell, which loses only its mark.
        return nodes.with_states(lambda state: state if state < states else state % 2)
    return nodes.with_states(lambda state: state if state < states else 0)
