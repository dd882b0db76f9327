"""Reading a picture out of a quadtree, at a byte a dot. `dots.c` does the same in C."""

from collections.abc import Callable

from gol.domain.blends import Blending
from gol.domain.engines.quadtree import LEAF_LEVEL, LEAF_SIDE, Node
from gol.domain.engines.quadtree_query import dots_of, tiles_in
from gol.domain.geometry import Rect
from gol.domain.grid import Grid
from gol.domain.raster import Blender, Raster
from gol.domain.state_grid import StateGrid

LeafRows = Callable[[Node], list[bytes]]
"""A function that returns the rows of states in a leaf."""


class TreeRaster(Raster):
    """A `Raster` that also draws quadtrees. Areas are measured in dots."""

    def tree_grid(self, root: Node, area: Rect, scale: int) -> Grid:
        """Return the dots that have any live cell. The tree is at least 64 dots a side."""
        return dots_of(root, area, scale)

    def tree_dots(
        self, root: Node, leaf_rows: LeafRows, area: Rect, scale: int, blending: Blending
    ) -> StateGrid:
        """Return the blends of a tree as for `tree_grid` or, at scale 0, its states."""
        rows_in = _TreeReader(leaf_rows, scale, blending).rows
        tiles = area.shrunk(LEAF_LEVEL)
        whole = Rect(*(LEAF_SIDE * each for each in tiles))
        blank = [bytes(LEAF_SIDE)] * LEAF_SIDE
        bands = [[blank] * tiles.width for _ in range(tiles.height)]
        for node, x, y in tiles_in(root, whole, scale, LEAF_SIDE):
            bands[y // LEAF_SIDE][x // LEAF_SIDE] = rows_in(node)
        rows = [b"".join(pieces) for band in bands for pieces in zip(*band, strict=True)]
        covering = StateGrid.from_rows(rows)
        return covering.cropped(Rect(area.x % LEAF_SIDE, area.y % LEAF_SIDE, *area.size))


class _TreeReader:
    """The dots of nodes, each different one of which is read only once."""

    def __init__(self, leaf_rows: LeafRows, scale: int, blending: Blending) -> None:
        self._leaf_rows, self._scale, self._kinds = leaf_rows, scale, blending.kinds
        self._blender = Blender(scale, blending)
        self._rows: dict[Node, list[bytes]] = {}
        self._counts: dict[Node, tuple[int, ...]] = {}

    def rows(self, node: Node) -> list[bytes]:
        if node not in self._rows:
            self._rows[node] = self._read(node)
        return self._rows[node]

    def _read(self, node: Node) -> list[bytes]:
        if not node.population:
            side = 1 << (node.level - self._scale)
            return [bytes(side)] * side
        if node.level == self._scale:
            return [bytes([self._blender.of_counts(self._count(node))])]
        if node.level > LEAF_LEVEL:
            nw, ne, sw, se = map(self.rows, node.quarters)
            return list(map(bytes.__add__, nw + sw, ne + se))
        rows, cells = self._leaf_rows(node), Rect(0, 0, LEAF_SIDE, LEAF_SIDE)
        return list(self._blender.rows(rows, cells)) if self._scale else rows

    def _count(self, node: Node) -> tuple[int, ...]:
        if self._kinds == 1 or not node.population:
            return (node.population,) * self._kinds
        if node not in self._counts:
            if node.level == LEAF_LEVEL:
                self._counts[node] = self._blender.counts(self._leaf_rows(node))
            else:
                quarters = zip(*map(self._count, node.quarters), strict=True)
                self._counts[node] = tuple(map(sum, quarters))
        return self._counts[node]
