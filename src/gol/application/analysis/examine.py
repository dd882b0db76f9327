"""Saying what a pattern becomes, and what is in it now."""

from attrs import evolve

from gol.application.universes import UniverseSpec, build_universe
from gol.domain.analysis.clusters import objects_among
from gol.domain.analysis.identify import identify
from gol.domain.analysis.result import Identification
from gol.domain.analysis.shapes import Space, live_cells
from gol.domain.limits import DEFAULT_WATCH_LIMIT
from gol.domain.universe import Progress, Universe, no_progress

_MOST_CELLS_LISTED = 20_000


def examine(
    universe: Universe, limit: int = DEFAULT_WATCH_LIMIT, progress: Progress = no_progress
) -> Identification:
    found = identify(universe, limit, progress)
    if found.census and (found.is_periodic or found.settled_at == universe.generation):
        return evolve(found, objects=found.census)
    if not universe.population or universe.population > _MOST_CELLS_LISTED:
        return evolve(found, objects=None if universe.population else ())
    # Each is tried on the plane, where a glider is one even if a wall lies ahead of it here.
    plane, _ = build_universe((), UniverseSpec(rule=universe.rule), generation=universe.generation)
    _, cells = Space.of(universe).outline(live_cells(universe))
    return evolve(found, objects=objects_among(cells, plane, progress))
