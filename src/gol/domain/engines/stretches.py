"""An infinite universe can be stepped as a stretch: a grid just large enough for a batch.

If the same stretch comes back, in the same place or another, the whole cycles that remain are
skipped. That is how a lone spaceship can jump far ahead without HashLife.
"""

from typing import Generic, NamedTuple

from attrs import evolve

from gol.domain.engines.batches import Cells
from gol.domain.geometry import Rect
from gol.domain.rules.rule import Rule
from gol.domain.topology import Topology


class Stretch(NamedTuple, Generic[Cells]):
    """A stretch is the part of a universe that holds all its live cells, at one generation."""

    grid: Cells
    area: Rect
    generation: int


def room_for(bounds: Rect, reach: int, topology: Topology) -> Rect:
    """Return the area that cells could reach. If it passes an edge of a tube, it spans the tube."""
    area = bounds.grown(reach + 1, reach + 1)
    extent = topology.extent
    if extent is None or area.overlap(extent) == area:
        return area
    if topology.width:
        return evolve(area, x=extent.x, width=extent.width)
    return evolve(area, y=extent.y, height=extent.height)


def is_repeat(
    rule: Rule, topology: Topology, earlier: Stretch[Cells], later: Stretch[Cells]
) -> bool:
    """Return whether the cells have come back, having moved only where there is no edge to meet."""
    if topology.width and later.area.x != earlier.area.x:
        return False
    if topology.height and later.area.y != earlier.area.y:
        return False
    return later.grid == earlier.grid and rule.in_step(later.generation - earlier.generation)


def skip_whole_cycles(earlier: Stretch[Cells], later: Stretch[Cells], goal: int) -> Stretch[Cells]:
    """Repeat the move from `earlier` to `later` as often as fits before generation `goal`."""
    period = later.generation - earlier.generation
    cycles = (goal - later.generation) // period
    x = later.area.x + cycles * (later.area.x - earlier.area.x)
    y = later.area.y + cycles * (later.area.y - earlier.area.y)
    return Stretch(later.grid, evolve(later.area, x=x, y=y), later.generation + cycles * period)
