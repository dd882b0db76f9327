"""Reading a picture out of a grid of cells, at a byte a dot. `dots.c` does the same in C."""

from collections.abc import Callable, Iterable, Iterator
from functools import cache, lru_cache
from itertools import islice, pairwise
from struct import Struct

from gol.domain.blends import Blending
from gol.domain.geometry import Rect
from gol.domain.grid import Grid
from gol.domain.state_grid import StateGrid, states_of_bits

LookUp = Callable[[bytes, bytes, bytes], bytes]
"""`look_up(table, rows, columns)` returns `table[256 * row + column]` for each pair of bytes."""

_REMEMBERED_DOTS, _LARGEST_REMEMBERED_SCALE = 2**16, 2


class Raster:
    """The loops that run over every dot of a picture, in Python."""

    look_up: LookUp | None = None
    """None where it would be slower than the caller's own way."""

    def states(self, grid: Grid) -> StateGrid:
        return StateGrid.from_grid(grid)

    def occupied(self, states: StateGrid) -> Grid:
        return states.occupied()

    def grid_blends(
        self, grid: Grid | StateGrid, cells: Rect, scale: int, blending: Blending
    ) -> StateGrid:
        """Return the blends of `cells.shrunk(scale)`, given a grid of those cells."""
        if isinstance(grid, Grid):
            rows: Iterable[bytes] = (states_of_bits(row, grid.width) for row in grid.rows)
        else:
            rows = grid.rows()
        return StateGrid.from_rows(Blender(scale, blending).rows(rows, cells))


class Blender:
    """Blends at one scale, which are remembered as long as it lasts."""

    def __init__(self, scale: int, blending: Blending) -> None:
        self._scale, self._blending = scale, blending
        thresholds = blending.thresholds(scale)
        self.of_counts = cache(lambda counts: blending.blend(counts, thresholds))
        size = _REMEMBERED_DOTS if scale <= _LARGEST_REMEMBERED_SCALE else 0
        self._of_rows = lru_cache(size)(lambda *rows: self.of_counts(self.counts(rows)))

    def counts(self, rows: Iterable[bytes]) -> tuple[int, ...]:
        kinds = b"".join(rows).translate(self._blending.kind_of)
        return tuple(map(kinds.count, range(1, self._blending.kinds + 1)))

    def rows(self, rows: Iterable[bytes], cells: Rect) -> Iterator[bytes]:
        """Yield the rows of blends for the rows of states that cover an area."""
        widths = _cut(cells.x, cells.right, self._scale)
        pieces = map(Struct("".join([f"{width}s" for width in widths])).unpack, rows)
        for height in _cut(cells.y, cells.bottom, self._scale):
            yield bytes(map(self._of_rows, *islice(pieces, height)))


def _cut(start: int, end: int, scale: int) -> list[int]:
    """Return how many of the cells in a line fall in each dot."""
    edges = [start, *range((start >> scale) + 1 << scale, end, 1 << scale), end]
    return [after - before for before, after in pairwise(edges)]
