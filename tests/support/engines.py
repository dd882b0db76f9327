"""Universes on the engine that the `each_engine` fixture has chosen."""

import os

from gol import bootstrap
from gol.application.universes.build import empty_universe
from gol.application.universes.spec import UniverseSpec
from gol.domain.engines.plane import Plane
from gol.domain.engines.synthesis import circuits_for
from gol.domain.limits import DEFAULT_MEMORY


def on_this_engine(spec):
    return spec.with_engine(os.environ.get("GOL_ENGINE", "auto"), bootstrap.compiled_engine)


def plane_with(rule, max_memory=DEFAULT_MEMORY):
    """Return an empty plane, whose budget may be far less than a user can ask for."""
    load = on_this_engine(UniverseSpec()).load_compiled
    pool = load().node_pool(circuits_for(rule)) if load and load() else None
    return Plane.empty(rule, max_memory, pool)


def board_with(rule, size, edges):
    return empty_universe(on_this_engine(UniverseSpec(rule=rule, edges=edges)), size)
