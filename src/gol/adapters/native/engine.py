"""The `CompiledEngine`, on the C extension. The import fails if that is missing or stale."""

from __future__ import annotations

from array import array
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import lru_cache
from itertools import accumulate, chain, pairwise
from struct import Struct
from typing import TYPE_CHECKING

from gol.adapters.native import _engine
from gol.application.universes.compiled import PooledTree, SoupSettler
from gol.domain.bits import packed, unpacked
from gol.domain.borders import beyond_the_edges
from gol.domain.engines.circuit import Circuits
from gol.domain.engines.hashlife import ODD_GENERATION, BitPool
from gol.domain.engines.quadtree import LEAF_LEVEL, Node, trimmed
from gol.domain.engines.synthesis import circuits_for
from gol.domain.geometry import Cell
from gol.domain.grid import Grid
from gol.domain.limits import COORDINATE_BITS, MAX_LISTED_CELLS
from gol.domain.rules.rule import BitRule, Rule
from gol.domain.state_grid import StateGrid
from gol.domain.topology import Topology

if TYPE_CHECKING:
    from gol.adapters.native.state_kernels import NativeStatePool
    from gol.domain.engines.board import Engine
    from gol.domain.engines.quadtree_dots import TreeRaster
    from gol.domain.engines.states.kernel import Kernel
    from gol.domain.rules.decision_tree import DecisionTree
    from gol.domain.rules.larger_than_life.definition import LargerThanLifeRule

# The table for a joined border takes four bytes a cell, so a longer one is left to Python.
_LONGEST_BORDER = 2**23
# Tiles are used only for steps of these lengths, on trees up to this level.
_TILED_STEPS = range(16, 1025)
_LARGEST_TILED_LEVEL = 15
# A soup has between these numbers of live cells for each byte of the pool. Ash has fewer, and a
# pattern that repeats itself has more.
_CELLS_PER_BYTE_OF_SOUP = 0.5, 4


class _WithRaster:
    @property
    def raster(self) -> TreeRaster:
        from gol.adapters.native.raster import NATIVE_RASTER

        return NATIVE_RASTER


class NativeEngine(_WithRaster):
    def node_pool(self, circuits: Circuits) -> BitPool:
        return _Pool(circuits)

    def state_pool(self, rule: Rule) -> NativeStatePool | None:
        from gol.adapters.native.state_kernels import NativeStatePool

        # HashLife needs a tree, but is not used at a longer range.
        return NativeStatePool(rule) if rule.has_tree or rule.radius > 1 else None

    def bit_plane_kernel(self, circuits: Circuits, states: int) -> Kernel:
        from gol.adapters.native.state_kernels import native_bit_plane_kernel

        return native_bit_plane_kernel(_encoded(circuits), states)

    def sum_kernel(self, rule: LargerThanLifeRule) -> Kernel:
        from gol.adapters.native.state_kernels import native_sum_kernel

        return native_sum_kernel(rule)

    def tree_kernel(self, tree: DecisionTree) -> Kernel:
        from gol.adapters.native.state_kernels import native_tree_kernel

        return native_tree_kernel(tree)

    def read_rle(self, rule: Rule, runs: str, corner: Cell) -> PooledTree | None:
        if not isinstance(rule, BitRule):
            return None
        if not runs.isascii() or max(map(abs, corner)) >= 2**63:  # C could not be given these.
            return None
        # C would build nearly all of such a tree, only to decline it. Counting is much quicker.
        if len(runs) > MAX_LISTED_CELLS and runs.count("o") > MAX_LISTED_CELLS:
            return None
        pool = _Pool(circuits_for(rule))
        root = pool.read_rle(runs, *corner, MAX_LISTED_CELLS)
        return PooledTree(pool, root) if root else None

    def read_macrocell(self, rule: Rule, nodes: str) -> PooledTree | None:
        pool = _Pool(circuits_for(rule)) if isinstance(rule, BitRule) else self.state_pool(rule)
        if not (pool and nodes.isascii()):
            return None
        root = pool.read_macrocell(nodes, COORDINATE_BITS + 1, rule.states)
        return PooledTree(pool, trimmed(pool, root)) if root else None

    def soup_settler(self, rule: BitRule, states: int = 2) -> SoupSettler:
        return _searcher(_encoded(circuits_for(rule)), states)

    def board_engine(self, circuits: Circuits, topology: Topology) -> Engine | None:
        if topology.shape != "P" and 2 * (topology.width + topology.height) > _LONGEST_BORDER:
            return None
        encoded = _encoded(circuits)

        @lru_cache(1)  # A board keeps its size, but the grid of a tube changes.
        def border_for(width: int, height: int) -> bytes:
            return _border(topology, width, height)

        def step(grid: Grid, generations: range) -> Grid:
            row_bytes, rows = _with_room_for_border(grid)
            border = border_for(grid.width, grid.height)
            is_odd = generations.start % 2 == 1
            rows = _engine.step_board(encoded, rows, grid.width, border, is_odd, len(generations))
            return Grid(grid.width, tuple([row >> 1 for row in unpacked(rows, row_bytes)]))

        return step

    def board_frames(
        self, rule: BitRule, topology: Topology, grid: Grid, generations: range
    ) -> Iterator[StateGrid]:
        encoded, border = _encoded(circuits_for(rule)), _border(topology, grid.width, grid.height)
        row_bytes, rows = _with_room_for_border(grid)
        width, height, padded_width = grid.width, grid.height, 8 * row_bytes
        without_border = Struct(f"x{width}s{padded_width - width - 1}x" * height).unpack
        for before, after in pairwise(chain([generations.start], generations)):
            rows = _engine.step_board(encoded, rows, width, border, before % 2 == 1, after - before)
            states = without_border(_engine.unpack_bits(rows, padded_width))
            yield StateGrid(width, height, b"".join(states))


class _Pool(_WithRaster):
    """A `BitPool` that steps by powers of two, with HashLife, or tiles for a soup."""

    def __init__(self, circuits: Circuits) -> None:
        self._pool = pool = _engine.Pool(_encoded(circuits))
        self.leaf, self.join, self.empty = pool.leaf, pool.join, pool.empty
        self.size, self.collect = pool.size, pool.collect
        self.read_rle, self.read_macrocell = pool.read_rle, pool.read_macrocell
        self._is_thinning: bool | None = None  # None until tiles have been tried.

    def longest_step(self, generations: int) -> int:
        return 1 << (generations.bit_length() - 1)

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
        """Return whether the node seems to be a soup, in which HashLife finds little to reuse.

        Until tiles have been tried, that is judged by the live cells per byte of the pool. From
        then on it is a soup for as long as each step lowers its population. The first step that
        does not ends tiles for good, because a dense field of oscillators would look like a soup
        every time.
        """
        if self._is_thinning is not None:
            return self._is_thinning
        sparsest, densest = _CELLS_PER_BYTE_OF_SOUP
        return sparsest * self.size() < node.population < densest * self.size()


@lru_cache(2)  # A searcher is kept between batches, as it remembers the shapes it meets.
def _searcher(circuits: tuple[bytes, bytes], states: int) -> SoupSettler:
    return _engine.Searcher(circuits, states)


def _encoded(circuits: Circuits) -> tuple[bytes, bytes]:
    """Return the circuits for even and for odd generations, with four bytes for each gate."""
    return bytes(chain(*circuits[0].gates)), bytes(chain(*circuits[-1].gates))


def _with_room_for_border(grid: Grid) -> tuple[int, bytes]:
    """Return a row's length and the rows, in whole 64-bit words with a cell free on each side."""
    row_bytes = ((grid.width + 1) // 64 + 1) * 8
    return row_bytes, packed([row << 1 for row in grid.rows], row_bytes)


def _border(topology: Topology, width: int, height: int) -> bytes:
    """Return, for each cell of the border, the number of the edge cell that it copies.

    The edge cells are numbered along the top, the bottom, the left and the right. A dead border
    copies nothing, so its table is empty.
    """
    if topology.shape == "P":
        return b""
    starts = accumulate([width, width, height, height], initial=0)
    edges = (array("I", range(*span)) for span in pairwise(starts))
    return b"".join(map(array.tobytes, beyond_the_edges(topology, *edges)))


def _try_extension() -> None:
    """Call each function of the extension once, so that a build that does not fit raises now."""
    one_gate = bytes(4)
    circuits = (one_gate, one_gate)
    _engine.step_board(circuits, bytes(3 * 8), 1, b"", False, 0)
    pool = _engine.Pool(circuits)
    leaf = pool.leaf(pool.empty(LEAF_LEVEL).bits)
    pool.future(pool.join(leaf, leaf, leaf, leaf), 0, lambda: None, False)
    pool.collect(0, lambda: None)
    pool.size()
    pool.read_rle("", 0, 0, 0)
    pool.read_macrocell("", 0, 2)
    _engine.step_bit_planes(circuits, 3, bytes(1), 1, 0)
    _engine.StatePool().size()
    with suppress(ValueError):  # A real searcher would take memory that few runs need.
        _engine.Searcher(circuits, 0)
    _engine.step_by_sums((b"", b"", b""), (1, 2, 0, bytes(256), b"", b""), bytes(1), 1, 1, 0, 0)
    _engine.step_by_tree(bytes(4 * 256), 0, bytes(1), 1, 0)
    blending = b"\1" * 256, 1, b""
    _engine.draw_nodes([], 0, 0, 0, blending)
    _engine.blend_rows(bytes(1), False, 1, (0, 0), 1, blending)
    _engine.pack_bits(_engine.unpack_bits(b"", 1), 1)
    _engine.look_up(bytes(256 * 256), b"", b"")


_try_extension()
