"""The `CompiledEngine`. Importing this fails where the extension was not built."""

from array import array
from collections.abc import Callable
from functools import lru_cache, partial
from itertools import accumulate, chain, pairwise

from gol.adapters.native import _engine
from gol.domain.bits import packed, unpacked
from gol.domain.borders import beyond_the_edges
from gol.domain.engines.board import Engine
from gol.domain.engines.circuit import Circuits
from gol.domain.engines.hashlife import ODD_GENERATION, FuturePool
from gol.domain.engines.quadtree import Node
from gol.domain.grid import Grid
from gol.domain.universe import Topology

_LONGEST_BORDER = 2**23  # Its table takes four bytes a cell.
_TILED_STEPS, _LARGEST_TILED_LEVEL = range(16, 1025), 15
_CELLS_PER_BYTE_OF_SOUP = 0.5, 4  # Ash has fewer, and a pattern that repeats itself has more.


class NativeEngine:
    def node_pool(self, circuits: Circuits) -> FuturePool:
        return _Pool(circuits)

    def board_engine(self, circuits: Circuits, topology: Topology) -> Engine | None:
        if topology.shape != "P" and 2 * (topology.width + topology.height) > _LONGEST_BORDER:
            return None
        encoded, border_for = _encoded(circuits), lru_cache(1)(partial(_border, topology))

        def step(grid: Grid, generations: range) -> Grid:
            row_bytes = ((grid.width + 1) // 64 + 1) * 8  # With a cell of border on each side.
            rows = packed([row << 1 for row in grid.rows], row_bytes)
            border, is_odd = border_for(grid.width, grid.height), generations.start % 2 == 1
            rows = _engine.step_board(encoded, rows, grid.width, border, is_odd, len(generations))
            return Grid(grid.width, tuple([row >> 1 for row in unpacked(rows, row_bytes)]))

        return step


class _Pool:
    """A `FuturePool` that steps by powers of two: by HashLife, or for a soup by tiles."""

    def __init__(self, circuits: Circuits) -> None:
        self._pool = pool = _engine.Pool(_encoded(circuits))
        self.leaf, self.join, self.empty = pool.leaf, pool.join, pool.empty
        self.size, self.collect = pool.size, pool.collect
        self._is_thinning: bool | None = None  # Unknown until tiles have been tried.

    def longest_step(self, generations: int) -> int:
        return 1 << generations.bit_length() - 1

    def future(self, node: Node, time: int, report: Callable[[], None]) -> Node:
        exponent = time if time == ODD_GENERATION else time.bit_length() - 1
        by_tiles = (
            time in _TILED_STEPS and node.level <= _LARGEST_TILED_LEVEL and self._is_soup(node)
        )
        future = self._pool.future(node, exponent, report, by_tiles)
        if by_tiles:
            self._is_thinning = future.population < node.population
        return future

    def _is_soup(self, node: Node) -> bool:
        """HashLife finds little to reuse in one. A run's first step that fails to thin ends tiles.

        For good, because a dense field of oscillators would look like a soup at every step.
        """
        if self._is_thinning is not None:
            return self._is_thinning
        sparsest, densest = _CELLS_PER_BYTE_OF_SOUP
        return sparsest * self.size() < node.population < densest * self.size()


def _encoded(circuits: Circuits) -> tuple[bytes, bytes]:
    return bytes(chain(*circuits[0].gates)), bytes(chain(*circuits[-1].gates))


def _border(topology: Topology, width: int, height: int) -> bytes:
    """For each cell of the border, the number of the edge cell that it copies."""
    if topology.shape == "P":
        return b""
    starts = accumulate([width, width, height, height], initial=0)
    edges = (array("I", range(*span)) for span in pairwise(starts))
    return b"".join(map(array.tobytes, beyond_the_edges(topology, *edges)))
