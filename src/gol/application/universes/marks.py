"""Taking the marks off a universe in a History rule, where that changes no live cell."""

from attrs import evolve

from gol.application.universes.build import build_universe, node_list_of
from gol.application.universes.spec import UniverseSpec
from gol.domain.rules.history import WALL, HistoryRule
from gol.domain.rules.rule import MOST_STATES
from gol.domain.state_grid import StateGrid
from gol.domain.universes.pattern import NodeList
from gol.domain.universes.universe import Universe

_LIVE = bytes(state % 2 for state in range(MOST_STATES))  # For `bytes.translate`.


def unmarked(universe: Universe, spec: UniverseSpec = UniverseSpec()) -> Universe:
    """Return the live cells of a History universe under its base rule, on the spec's engine.

    A universe with a wall would evolve differently without it, and so it is returned as it is. So
    is a universe in any other kind of rule.
    """
    rule = universe.rule
    if not isinstance(rule, HistoryRule) or universe.by_state()[WALL - 1]:
        return universe
    nodes = [
        evolve(node, data=node.data.translate(_LIVE)) if isinstance(node, StateGrid) else node
        for node in node_list_of(universe).nodes
    ]
    spec = evolve(spec, rule=rule.base, topology=None, edges=None, size=None)
    own = UniverseSpec(topology=universe.topology)
    return build_universe(NodeList(nodes), spec, own, universe.generation)[0]
