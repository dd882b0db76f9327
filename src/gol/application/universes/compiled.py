"""The port through which the optional C extension speeds the engines up."""

from __future__ import annotations

from typing import TYPE_CHECKING, Protocol

from attrs import frozen

from gol.domain.engines.circuit import Circuits
from gol.domain.engines.hashlife import BitPool
from gol.domain.engines.quadtree import Node
from gol.domain.geometry import Cell
from gol.domain.rules.rule import BitRule, Rule
from gol.domain.topology import Topology

if TYPE_CHECKING:
    from collections.abc import Iterator

    from gol.domain.engines.board import Engine
    from gol.domain.engines.states.kernel import Kernel
    from gol.domain.engines.states.state_pool import StatePool
    from gol.domain.grid import Grid
    from gol.domain.raster import Raster
    from gol.domain.rules.decision_tree import DecisionTree
    from gol.domain.rules.larger_than_life.definition import LargerThanLifeRule
    from gol.domain.state_grid import StateGrid


class SoupSettler(Protocol):
    """A runner of soups, given as packed rows. Its methods return None if it gives up."""

    def settle(self, rows: bytes, row_bytes: int, /) -> tuple[int, list[bytes]] | None:
        """Return a generation by which the soup had settled, and the shapes of its ash.

        The shapes will never affect each other. Each is packed rows of eight bytes: those of the
        cells that are not empty, and then those of each bit of their states less one, lowest first.
        """

    def settled_at(self, rows: bytes, row_bytes: int, /) -> int | None:
        """Return the exact generation at which the soup settled, which takes longer."""


@frozen
class PooledTree:
    """The cells of a file as a quadtree, in a new pool for the file's rule."""

    pool: BitPool | StatePool
    root: Node


class CompiledEngine(Protocol):
    """Faster hot loops, which give the same cells as those in Python."""

    @property
    def raster(self) -> Raster: ...

    def node_pool(self, circuits: Circuits) -> BitPool:
        """Return a store of HashLife's nodes, which works out their futures under this rule."""

    def state_pool(self, rule: Rule) -> StatePool | None:
        """Return the same at a byte a cell, or None if this rule is beyond it."""

    def bit_plane_kernel(self, circuits: Circuits, states: int) -> Kernel:
        """Return the kernel of the Generations rule that has these circuits and states."""

    def sum_kernel(self, rule: LargerThanLifeRule) -> Kernel: ...

    def tree_kernel(self, tree: DecisionTree) -> Kernel: ...

    def read_rle(self, rule: Rule, runs: str, corner: Cell) -> PooledTree | None:
        """Return the cells of an RLE's runs, with their top left at the corner.

        Return None unless the runs are plainly well formed, two-state and within the limits.
        """

    def read_macrocell(self, rule: Rule, nodes: str) -> PooledTree | None:
        """Return the cells of a Macrocell text from its first node on, or None unless plain."""

    def soup_settler(self, rule: BitRule, states: int = 2) -> SoupSettler:
        """Return a way to settle soups under a rule that has only one table.

        With more than two states, it is the Generations rule that has this one as its base.
        """

    def board_engine(self, circuits: Circuits, topology: Topology) -> Engine | None:
        """Return an engine for a bounded board, or None if this board is beyond it."""

    def board_frames(
        self, rule: BitRule, topology: Topology, grid: Grid, generations: range
    ) -> Iterator[StateGrid]:
        """Yield a board's states at each of these generations. `grid` holds the first of them."""
