"""Taking the marks off a universe in a History or Super rule."""

from attrs import evolve

from gol.application.universes.build import build_universe
from gol.application.universes.engines import node_list_of
from gol.application.universes.spec import UniverseSpec
from gol.domain.rules.history import without_marks
from gol.domain.rules.rule import WALL, Rule
from gol.domain.universes.universe import Universe


def has_marks(rule: Rule) -> bool:
    return without_marks(rule) is not rule


def unmarked(universe: Universe, spec: UniverseSpec = UniverseSpec()) -> Universe:
    """Return the cells `under_base_rule`, unless a wall would make them evolve differently."""
    has_wall = has_marks(universe.rule) and universe.by_state()[WALL - 1]
    return universe if has_wall else under_base_rule(universe, spec)


def under_base_rule(universe: Universe, spec: UniverseSpec = UniverseSpec()) -> Universe:
    """Return the odd states under the base rule, on the spec's engine, if the rule has marks."""
    if not has_marks(universe.rule):
        return universe
    nodes = node_list_of(universe).with_states(lambda state: state % 2)
    spec = evolve(spec, rule=without_marks(universe.rule), topology=None, edges=None, size=None)
    own = UniverseSpec(topology=universe.topology)
    return build_universe(nodes, spec, own, universe.generation)[0]
