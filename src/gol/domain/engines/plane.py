"""The infinite plane: a quadtree, which HashLife steps."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from functools import cached_property, partial
from typing import TYPE_CHECKING, Self

from attrs import evolve, field, frozen

from gol.domain.engines import quadtree
from gol.domain.engines.hashlife import ODD_GENERATION, BitPool, HashLife
from gol.domain.engines.quadtree import LEAF_LEVEL, LEAF_SIDE, Node, rows_of
from gol.domain.engines.quadtree_build import nodes_of_tree, tree_of, tree_of_nodes
from gol.domain.engines.quadtree_edit import BitLeaves, merged
from gol.domain.engines.quadtree_query import bounds_of, spans_in
from gol.domain.generation_count import check_generations
from gol.domain.geometry import Rect, Span
from gol.domain.grid import Grid
from gol.domain.limits import DEFAULT_MEMORY
from gol.domain.rules.rule import BitRule
from gol.domain.state_grid import StateGrid, states_of_bits
from gol.domain.topology import Topology
from gol.domain.universes.node_list import NodeList
from gol.domain.universes.universe import Progress, Universe, blending_for, no_progress

if TYPE_CHECKING:
    from gol.domain.engines.quadtree_dots import LeafRows, TreeRaster

# A long advance is cut into 8 to 15 batches and a remainder, so that there is progress to report.
# The length of a batch is a power of two, and no less than the shortest.
_BATCH_COUNT_BITS = 4
_SHORTEST_BATCH = 256


def longest_batch(generations: int) -> int:
    return max(_SHORTEST_BATCH, (1 << generations.bit_length()) >> _BATCH_COUNT_BITS)


@frozen(eq=False)
class Tree:
    """Base of the infinite planes: a quadtree, its HashLife cache and its generation.

    The cell (0, 0) is at the top left of its root's south-east quarter.
    """

    root: Node
    life: HashLife = field(repr=False)
    generation: int = 0

    @property
    def population(self) -> int:
        return self.root.population

    @cached_property
    def bounds(self) -> Rect | None:
        return bounds_of(self.root) if self.population else None

    def advance(self, generations: int, progress: Progress = no_progress) -> Self:
        check_generations(generations, self.generation)
        goal = self.generation + generations
        longest = longest_batch(generations)
        root, now = self.root, self.generation
        while now < goal:
            report = partial(progress, now)
            if self.life.rule.in_step(now):
                batch = self.life.pool.longest_step(min(longest, goal - now))
                root = self.life.advance(root, batch, report)
            else:
                batch = 1
                root = self.life.advance(root, ODD_GENERATION, report)
            now += batch
            progress(now)
        return evolve(self, root=root, generation=goal)

    @property
    def raster(self) -> TreeRaster:
        return self.life.pool.raster

    def window(self, area: Rect, scale: int = 0) -> Grid:
        return self.raster.tree_grid(self._root_for(scale), area, scale)

    def _dots(self, area: Rect, scale: int, leaf_rows: LeafRows) -> StateGrid:
        blending = blending_for(self.life.rule)
        return self.raster.tree_dots(self._root_for(scale), leaf_rows, area, scale, blending)

    def _root_for(self, scale: int) -> Node:
        return quadtree.padded(self.life.pool, self.root, scale + LEAF_LEVEL + 1)

    def spans(self) -> Iterator[Span]:
        return spans_in(self.root)

    def cleared(self, generation: int = 0) -> Self:
        return evolve(self, root=self.life.pool.empty(LEAF_LEVEL + 1), generation=generation)

    def has_cells_of(self, other: Universe) -> bool:
        same_cells = isinstance(other, Tree) and other.root == self.root
        return same_cells and self.life.rule.in_step(other.generation - self.generation)


@frozen(eq=False, kw_only=True)
class Plane(Tree, Universe):
    """The infinite universe with a bit a cell."""

    rule: BitRule
    pool: BitPool = field(repr=False)

    topology = Topology()

    @classmethod
    def empty(
        cls, rule: BitRule, max_memory: int = DEFAULT_MEMORY, pool: BitPool | None = None
    ) -> Plane:
        """Return a plane with no live cells. Unless a pool is given, it runs in Python."""
        if pool is None:
            from gol.domain.engines.python_pool import PythonPool

            pool = PythonPool(rule)
        root, life = pool.empty(LEAF_LEVEL + 1), HashLife(rule, pool, max_memory)
        return cls(root=root, life=life, rule=rule, pool=pool)

    def with_nodes(self, nodes: NodeList) -> Plane:
        """Return a plane with the cells of this list in place of its own."""
        return evolve(self, root=tree_of_nodes(nodes, self.pool))

    def nodes(self) -> NodeList:
        return nodes_of_tree(self.root, self.pool)

    @property
    def leaves(self) -> BitLeaves:
        return BitLeaves(self.pool)

    def blend_window(self, area: Rect, scale: int) -> StateGrid:
        return self._dots(area, scale, _leaf_rows)

    def paste(self, spans: Iterable[Span], alive: bool = True) -> Self:
        self.life.keep_to_budget()
        return evolve(self, root=merged(self.leaves, self.root, tree_of(spans, self.pool), alive))


def _leaf_rows(leaf: Node) -> list[bytes]:
    return [states_of_bits(row, LEAF_SIDE) for row in rows_of(leaf.bits)]
