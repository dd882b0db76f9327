"""Sets of cells, and their shapes and neighbours on the plane, a board or a torus."""

from collections.abc import Iterable
from itertools import islice, pairwise, product

from attrs import frozen

from gol.domain.geometry import Cell, Rect, cells_of
from gol.domain.rules import NEIGHBORHOOD, Rule
from gol.domain.universe import Universe

Cells = frozenset[Cell]

_MOST_CELLS_COMPARED = 20_000


def live_cells(universe: Universe) -> Cells:
    return frozenset(cells_of(universe.spans()))


@frozen
class Space:
    rule: Rule
    board: Rect | None
    wrap: bool

    @classmethod
    def of(cls, universe: Universe) -> "Space":
        return cls(universe.rule, universe.extent, universe.edges == "wrap")

    def moved(self, cells: Iterable[Cell], dx: int, dy: int) -> list[Cell]:
        if not (self.wrap and (board := self.board)):
            return [(x + dx, y + dy) for x, y in cells]
        (left, top), (width, height) = (board.x, board.y), board.size
        return [((x + dx - left) % width + left, (y + dy - top) % height + top) for x, y in cells]

    def neighbors(self, cell: Cell) -> list[Cell]:
        around = self.moved(NEIGHBORHOOD, *cell)
        return list(filter(self.board.contains, around)) if self.board and not self.wrap else around

    def outline(self, cells: Cells) -> tuple[Cell, Cells]:
        """Where some cells start, and their shape from there; in one piece, across a seam."""
        xs, ys = zip(*cells, strict=True)
        if not (self.wrap and (board := self.board)):
            left, top = min(xs), min(ys)
            return (left, top), frozenset((x - left, y - top) for x, y in cells)
        # Where gaps tie, the shape itself decides, so that its place on the torus does not.
        corners = product(_after_widest_gaps(xs, board.width), _after_widest_gaps(ys, board.height))
        width, height = board.size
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
        dx, dy = x1 - x0, y1 - y0
        if old != new:
            return None
        if self.board and self.wrap:
            return _shorter_way(dx, self.board.width), _shorter_way(dy, self.board.height)
        return None if self.board and (dx or dy) else (dx, dy)


def _after_widest_gaps(places: Iterable[int], circle: int) -> list[int]:
    used = sorted(set(places))
    gaps = {after: after - before for before, after in pairwise([used[-1] - circle, *used])}
    widest = max(gaps.values())
    return [place for place, gap in gaps.items() if gap == widest]


def _shorter_way(distance: int, circle: int) -> int:
    return (distance + circle // 2) % circle - circle // 2
