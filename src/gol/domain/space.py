"""Sets of cells, for looking closely at a few of them: on the plane, a board or a torus."""

from collections.abc import Iterable
from itertools import pairwise

from attrs import frozen

from gol.domain.geometry import Cell, Rect, cells_of
from gol.domain.rules import NEIGHBORHOOD, Rule
from gol.domain.universe import Universe

Cells = frozenset[Cell]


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
        dx, dy = dx - board.x, dy - board.y
        return [
            ((x + dx) % board.width + board.x, (y + dy) % board.height + board.y) for x, y in cells
        ]

    def neighbors(self, cell: Cell) -> list[Cell]:
        around = self.moved(NEIGHBORHOOD, *cell)
        return list(filter(self.board.contains, around)) if self.board and not self.wrap else around

    def outline(self, cells: Cells) -> tuple[Cell, Cells]:
        """Where some cells start, and their shape from there; in one piece, across a seam."""
        xs, ys = zip(*cells, strict=True)
        if not (self.wrap and (board := self.board)):
            left, top = min(xs), min(ys)
            return (left, top), frozenset((x - left, y - top) for x, y in cells)
        left, top = _after_widest_gap(xs, board.width), _after_widest_gap(ys, board.height)
        shape = frozenset(((x - left) % board.width, (y - top) % board.height) for x, y in cells)
        return (left, top), shape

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


def _after_widest_gap(places: Iterable[int], circle: int) -> int:
    used = sorted(set(places))
    return max(pairwise([used[-1] - circle, *used]), key=lambda gap: gap[1] - gap[0])[1]


def _shorter_way(distance: int, circle: int) -> int:
    return (distance + circle // 2) % circle - circle // 2
