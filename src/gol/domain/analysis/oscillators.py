"""Collections of unrelated oscillators, which as a whole take ages to repeat.

Oscillators of periods 29, 31 and 37 side by side repeat only after 33,263 generations. Taken one
at a time, they are all understood after 37.
"""

from gol.domain.analysis.census import Census, CensusObject, take_census
from gol.domain.analysis.clusters import clusters_of
from gol.domain.analysis.repetition import run_until_repeat
from gol.domain.analysis.shapes import (
    Cells,
    first_generations,
    isolated,
    live_cells,
    states_by_cell,
)
from gol.domain.geometry import EMPTY_RECT
from gol.domain.universes.universe import Progress, Universe, lies_within

_LARGEST_COLLECTION = 100_000
# A pattern is not taken for oscillators if it visits over this many times its own population,
_MOST_GROWTH = 32
# or if it strays more than this many cells beyond its first bounds.
_FARTHEST_STRAY = 32
# A part with more cells than this, over all its phases, counts as one object.
_MOST_CELLS_SEPARATED = 20_000


def split_oscillators(start: Universe, watch: int, progress: Progress) -> Census | None:
    """Return the objects of a pattern on the plane, or None if it is no collection of oscillators.

    Each part must be back within `watch` generations, and never come near another part.
    """
    if start.topology.edges != "infinite" or start.population > _LARGEST_COLLECTION:
        return None
    visited = _visited_cells(start, watch, progress)
    if visited is None:
        return None
    cells, parts = states_by_cell(start), []
    for footprint in clusters_of(visited):
        part = isolated({cell: cells[cell] for cell in footprint if cell in cells}, start)
        repeat = run_until_repeat(part, watch, progress)
        if not repeat or repeat.moves:
            return None
        parts.append((part, repeat.period))
    return [obj for part, period in parts for obj in _objects(part, period, progress)]


def _visited_cells(start: Universe, watch: int, progress: Progress) -> Cells | None:
    """Return every cell that is alive at some time in the watch, or None if the pattern spreads."""
    visited = start
    for now in first_generations(start, watch, progress):
        visited = visited.paste(now.spans())
        if visited.population > _MOST_GROWTH * start.population:
            return None
    allowed = (start.bounds or EMPTY_RECT).grown(_FARTHEST_STRAY, _FARTHEST_STRAY)
    return live_cells(visited) if lies_within(visited, allowed) else None


def _objects(part: Universe, period: int, progress: Progress) -> Census:
    """Return the objects of one periodic part. If it cannot be split, it is one object."""
    is_small = period * part.population <= _MOST_CELLS_SEPARATED
    if is_small and (objects := take_census(part, period, period, progress)):
        return objects
    phases = map(states_by_cell, first_generations(part, period, progress))
    return [CensusObject(tuple(phases), (0, 0), part.generation)]
