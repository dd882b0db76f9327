"""The `Raster` on the C extension."""

from array import array

from gol.adapters.native import _engine
from gol.domain.bits import packed, unpacked
from gol.domain.blends import ANY_STATE, Blending
from gol.domain.engines.quadtree import LEAF_SIDE, Node
from gol.domain.engines.quadtree_dots import LeafRows, TreeRaster
from gol.domain.engines.quadtree_query import tiles_in
from gol.domain.geometry import Rect
from gol.domain.grid import Grid
from gol.domain.state_grid import StateGrid

_MOST_DOTS_BY_WAY_OF_BYTES = 2**23  # A larger grid of bits is made without a byte for each dot.
_LARGEST_SHIFT = 40  # No board is 2^40 cells a side, so larger dots cut it in the same places.


class NativeRaster(TreeRaster):
    def __init__(self) -> None:
        self.look_up = _engine.look_up

    def states(self, grid: Grid) -> StateGrid:
        if not grid.width:
            return super().states(grid)
        return StateGrid(grid.width, grid.height, _engine.unpack_bits(_packed(grid), grid.width))

    def occupied(self, states: StateGrid) -> Grid:
        if not states.width:
            return super().occupied(states)
        rows = _engine.pack_bits(states.data, states.width)
        return Grid(states.width, tuple(unpacked(rows, _row_bytes(states.width))))

    def tree_grid(self, root: Node, area: Rect, scale: int) -> Grid:
        if not 0 < area.width * area.height <= _MOST_DOTS_BY_WAY_OF_BYTES:
            return super().tree_grid(root, area, scale)
        return self.occupied(_tree_dots(root, area, scale, ANY_STATE))

    def tree_dots(
        self, root: Node, _leaf_rows: LeafRows, area: Rect, scale: int, blending: Blending
    ) -> StateGrid:
        return _tree_dots(root, area, scale, blending)

    def grid_blends(
        self, grid: Grid | StateGrid, cells: Rect, scale: int, blending: Blending
    ) -> StateGrid:
        rows = _packed(grid) if isinstance(grid, Grid) else grid.data
        shift = min(scale, _LARGEST_SHIFT)
        indent = cells.x % (1 << shift), cells.y % (1 << shift)
        encoded = _encoded(blending, scale)
        data = _engine.blend_rows(rows, isinstance(grid, Grid), grid.width, indent, shift, encoded)
        return StateGrid(*cells.shrunk(scale).size, data)


NATIVE_RASTER = NativeRaster()


def _tree_dots(root: Node, area: Rect, scale: int, blending: Blending) -> StateGrid:
    # Coordinates may be too large for C, so it gets the few nodes that cover the area.
    tiles = list(tiles_in(root, area, scale, 2 * max(LEAF_SIDE, *area.size)))
    data = _engine.draw_nodes(tiles, *area.size, scale, _encoded(blending, scale))
    return StateGrid(*area.size, data)


def _encoded(blending: Blending, scale: int) -> tuple[bytes, int, bytes]:
    return blending.kind_of, blending.parts, array("d", blending.thresholds(scale)).tobytes()


def _row_bytes(width: int) -> int:
    return (width + 7) // 8


def _packed(grid: Grid) -> bytes:
    return packed(grid.rows, _row_bytes(grid.width))
