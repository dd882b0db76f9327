"""Pools that store the quadtree of a `StatePlane`, and work out its futures for HashLife.

Their nodes are those of `quadtree.py`, in which a leaf's bits say which cells are not in state 0.
So everything that finds bounds, pictures or spans works on them. A leaf also has its 32x32 states.
"""

from collections.abc import Callable
from typing import Protocol, cast

from gol.domain.engines.hashlife import FuturePool
from gol.domain.engines.python_pool import BarePool, PythonNode
from gol.domain.engines.quadtree import LEAF_LEVEL, LEAF_SIDE, Node
from gol.domain.engines.states.kernel import LazyKernel
from gol.domain.geometry import Rect
from gol.domain.state_grid import StateGrid, occupied_bits

LEAF_CELLS = LEAF_SIDE * LEAF_SIDE


class StatePool(FuturePool, Protocol):
    """A `FuturePool` whose leaves are made from states. There is one in Python and one in C."""

    reports_per_batch: int
    """About how many times it reports in a twentieth of a second of work."""

    @property
    def state_leaf(self) -> Callable[[bytes], Node]:
        """`state_leaf(states)` returns the leaf with these 32x32 states, given row by row."""

    @property
    def states_of(self) -> Callable[[Node], bytes]:
        """`states_of(leaf)` returns the states that a leaf was made from."""


class _Leaf(PythonNode):
    __slots__ = ("states",)

    states: bytes


class PythonStatePool(BarePool):
    """A `StatePool` that steps a square of four leaves with the rule's kernel."""

    bytes_per_leaf = 1900
    reports_per_batch = 4

    def __init__(self, kernel: LazyKernel) -> None:
        self._kernel = kernel
        super().__init__()

    def state_leaf(self, states: bytes) -> Node:
        if known := self._leaves.get(states):
            return known
        leaf = self._leaves[states] = _Leaf()
        leaf.states = states
        leaf.bits = leaf_bits(states)
        leaf.level = LEAF_LEVEL
        leaf.population = leaf.bits.bit_count()
        return leaf

    def states_of(self, leaf: Node) -> bytes:
        return cast(_Leaf, leaf).states

    def _empty_leaf(self) -> Node:
        return self.state_leaf(bytes(LEAF_CELLS))

    def _future_of_leaves(self, node: Node, time: int) -> Node:
        nw, ne, sw, se = (leaf_rows(self.states_of(leaf)) for leaf in node.quarters)
        square = StateGrid.from_rows(map(bytes.__add__, nw + sw, ne + se))
        # Only the cells that can affect the middle in this time are stepped.
        middle = Rect(LEAF_SIDE // 2, LEAF_SIDE // 2, LEAF_SIDE, LEAF_SIDE)
        stepped = self._kernel().step(square.cropped(middle.grown(time, time)), time)
        return self.state_leaf(stepped.cropped(Rect(time, time, LEAF_SIDE, LEAF_SIDE)).data)


def leaf_rows(states: bytes) -> list[bytes]:
    return [states[start : start + LEAF_SIDE] for start in range(0, LEAF_CELLS, LEAF_SIDE)]


def leaf_bits(states: bytes) -> int:
    """Return the bits of the leaf that has these states, with a gap after each row."""
    return occupied_bits(bytes(LEAF_SIDE).join(leaf_rows(states)))
