"""Sets of cells, and their shapes and neighbours on the plane, a board or a torus."""

from collections.abc import Collection, Iterable
from functools import cached_property
from itertools import islice, pairwise, product

from attrs import frozen

from gol.domain.geometry import Cell, Rect, Size, cells_of
from gol.domain.rules.rule import Rule
from gol.domain.rules.tables import Symmetry, neighbors_of, symmetries_of
from gol.domain.universe import Topology, Universe

Cells = frozenset[Cell]

_MOST_CELLS_COMPARED = 20_000


def live_cells(universe: Universe) -> Cells:
    return frozenset(cells_of(universe.spans()))


def shape_of(cells: Collection[Cell]) -> Cells:
    """The cells, moved to have the top left of their bounds at (0, 0)."""
    left, top = map(min, zip(*cells, strict=True))
    return frozenset([(x - left, y - top) for x, y in cells])


def turned_cells(cells: Iterable[Cell], symmetry: Symmetry) -> list[Cell]:
    a, b, c, d = symmetry
    return [(a * x + b * y, c * x + d * y) for x, y in cells]


@frozen
class Space:
    """A rule on a grid whose edges are dead or joined straight across."""

    rule: Rule
    topology: Topology

    @classmethod
    def of(cls, universe: Universe) -> "Space":
        topology = universe.topology
        if topology.is_twisted:  # The same, for cells that keep away from the edges.
            topology = Topology("P", topology.width, topology.height)
        return cls(universe.rule, topology)

    @cached_property
    def tables(self) -> tuple[int, ...]:
        return self.rule.tables

    @cached_property
    def symmetries(self) -> list[Symmetry]:
        return symmetries_of(self.rule)

    @cached_property
    def offsets(self) -> list[Cell]:
        return neighbors_of(self.rule)

    @cached_property
    def circles(self) -> Size:
        """How far it is round the grid, across and down; 0 where it does not wrap."""
        return (self.topology.width, self.topology.height) if self.topology.shape == "T" else (0, 0)

    @cached_property
    def _walls(self) -> Rect | None:
        return self.topology.extent if self.topology.shape == "P" else None

    def moved(self, cells: Iterable[Cell], dx: int, dy: int) -> list[Cell]:
        width, height = self.circles
        if not (width or height):
            return [(x + dx, y + dy) for x, y in cells]
        return [(_centred(x + dx, width), _centred(y + dy, height)) for x, y in cells]

    def neighbors(self, cell: Cell) -> Iterable[tuple[Cell, Cell]]:
        """Each with the offset that leads to it."""
        around = zip(self.moved(self.offsets, *cell), self.offsets, strict=True)
        return [near for near in around if self._walls.contains(near[0])] if self._walls else around

    def outline(self, cells: Cells) -> tuple[Cell, Cells]:
        """Where some cells start, and their shape from there; in one piece, across a seam."""
        xs, ys = zip(*cells, strict=True)
        width, height = self.circles
        if not (width or height):
            return (min(xs), min(ys)), shape_of(cells)
        # Where gaps tie, the shape itself decides, so that its place on the torus does not.
        corners = product(_after_widest_gaps(xs, width), _after_widest_gaps(ys, height))
        width, height = width or max(xs) - min(xs) + 1, height or max(ys) - min(ys) + 1
        shapes = (
            (sorted(((x - left) % width, (y - top) % height) for x, y in cells), left, top)
            for left, top in islice(corners, max(1, _MOST_CELLS_COMPARED // len(cells)))
        )
        shape, left, top = min(shapes)
        return (left, top), frozenset(shape)

    def displacement(self, before: Cells, after: Cells) -> Cell | None:
        """How far the cells moved, if moving is all they did, and they can go on doing so."""
        if len(before) != len(after):
            return None
        ((x0, y0), old), ((x1, y1), new) = self.outline(before), self.outline(after)
        dx, dy = _centred(x1 - x0, self.circles[0]), _centred(y1 - y0, self.circles[1])
        hits_a_wall = self._walls and (
            (dx and self.topology.width) or (dy and self.topology.height)
        )
        return (dx, dy) if old == new and not hits_a_wall else None


def _after_widest_gaps(places: Iterable[int], circle: int) -> list[int]:
    used = sorted(set(places))
    if not circle:
        return used[:1]
    gaps = {after: after - before for before, after in pairwise([used[-1] - circle, *used])}
    widest = max(gaps.values())
    return [place for place, gap in gaps.items() if gap == widest]


def _centred(place: int, circle: int) -> int:
    return (place + circle // 2) % circle - circle // 2 if circle else place
