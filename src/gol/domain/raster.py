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
_BYTE_SCALE = 3  # A dot of this scale is eight cells wide.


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
        blender = Blender(scale, blending)
        if isinstance(grid, StateGrid):
            return StateGrid.from_rows(blender.rows(grid.rows(), cells))
        return StateGrid.from_rows(blender.rows_of_bits(grid.rows, cells))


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
        return self._blended(rows, widths, cells, self._of_rows)

    def rows_of_bits(self, rows: Iterable[int], cells: Rect) -> Iterator[bytes]:
        """Do the same for rows of bits, which stay packed if a dot is whole bytes wide."""
        if self._scale < _BYTE_SCALE:
            return self.rows((states_of_bits(row, cells.width) for row in rows), cells)
        span = cells.shrunk(_BYTE_SCALE)
        aligned = ((row << cells.x % 8).to_bytes(span.width, "little") for row in rows)
        widths = _cut(span.x, span.right, self._scale - _BYTE_SCALE)
        return self._blended(aligned, widths, cells, self._of_bits)

    def _of_bits(self, *rows: bytes) -> int:
        return self.of_counts((int.from_bytes(b"".join(rows)).bit_count(),))

    def _blended(
        self, rows: Iterable[bytes], widths: list[int], cells: Rect, blend: Callable[[bytes], int]
    ) -> Iterator[bytes]:
        """Cut each row into pieces of these widths, and give `blend` the pieces of each dot."""
        split = Struct("".join([f"{width}s" for width in widths])).unpack
        remaining, blank = iter(rows), bytes(sum(widths))
        for height in _cut(cells.y, cells.bottom, self._scale):
            band = [split(row) for row in islice(remaining, height) if row != blank]
            yield bytes(map(blend, *band)) if band else bytes(len(widths))


def _cut(start: int, end: int, scale: int) -> list[int]:
    """Return how many of the cells in a line fall in each dot."""
    edges = [start, *range((start >> scale) + 1 << scale, end, 1 << scale), end]
    return [after - before for before, after in pairwise(edges)]
