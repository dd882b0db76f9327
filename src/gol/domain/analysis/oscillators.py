"""Splitting a collection of unrelated oscillators, which as a whole would take ages to repeat."""

from itertools import islice

from gol.domain.analysis.census import Census, CensusObject, take_census
from gol.domain.analysis.clusters import clusters_of
from gol.domain.analysis.repetition import run_until_repeat
from gol.domain.analysis.shapes import live_cells
from gol.domain.geometry import EMPTY_RECT, spans_of
from gol.domain.universe import Progress, Universe, each_generation

_LARGEST_COLLECTION, _MOST_GROWTH = 100_000, 32
_MOST_CELLS_SEPARATED = 20_000  # Over all of a part's phases. A larger part counts as one object.


def split_oscillators(start: Universe, watch: int, progress: Progress) -> Census | None:
    """The objects, if each part comes back within `watch` generations, and never nears another."""
    if start.topology.edges != "infinite" or start.population > _LARGEST_COLLECTION:
        return None
    reach, visited = (start.bounds or EMPTY_RECT).grown(_MOST_GROWTH, _MOST_GROWTH), start
    for state in islice(each_generation(start, progress), watch):
        visited = visited.paste(state.spans())
        if visited.population > _MOST_GROWTH * start.population:
            return None
    if reach.including(visited.bounds or reach) != reach:
        return None
    cells, parts = live_cells(start), []
    for footprint in clusters_of(live_cells(visited)):
        part = start.cleared(start.generation).paste(spans_of(cells.intersection(footprint)))
        repeat = run_until_repeat(part, watch, progress)
        if not repeat or repeat.moves:
            return None
        parts.append((part, repeat.period))
    return [obj for part, period in parts for obj in _objects(part, period, progress)]


def _objects(part: Universe, period: int, progress: Progress) -> Census:
    is_small = period * part.population <= _MOST_CELLS_SEPARATED
    if is_small and (objects := take_census(part, period, period, progress)):
        return objects
    phases = map(live_cells, islice(each_generation(part, progress), period))
    return [CensusObject(tuple(phases), (0, 0), part.generation)]
