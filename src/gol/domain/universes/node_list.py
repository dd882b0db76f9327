"""A quadtree as plain data, which passes between Macrocell files and any engine."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from attrs import evolve, frozen

from gol.domain.grid import Grid
from gol.domain.state_grid import StateGrid


class Branch(NamedTuple):
    """A square of a `NodeList`, 2^level cells a side, made of four others.

    Its quarters are the numbers of earlier nodes, in reading order. An empty quarter is 0.
    """

    level: int
    quarters: tuple[int, ...]


ListedNode = Grid | StateGrid | Branch
"""A branch, or a square of cells that is at most 32 a side."""


@frozen
class NodeList:
    """A quadtree as plain data, in the order of a Macrocell file.

    The nodes are numbered from 1, and the root is the last. As in Golly, the top left cell of the
    root's south-east quarter is (0, 1).
    """

    nodes: Sequence[ListedNode]

    @property
    def highest_state(self) -> int:
        """The highest state of any cell, but at least 1."""
        return max([1, *(max(node.data) for node in self.nodes if isinstance(node, StateGrid))])

    def with_states(self, new_state: Callable[[int], int]) -> "NodeList":
        """Return the list with every state above 1 replaced. A new state of 0 drops the cell."""
        table = bytes([0, 1, *map(new_state, range(2, 256))])
        return NodeList(
            [
                evolve(node, data=node.data.translate(table))
                if isinstance(node, StateGrid)
                else node
                for node in self.nodes
            ]
        )


def level_of(node: ListedNode) -> int:
    """Return the level of a node, whose side is 2^level cells."""
    return node.level if isinstance(node, Branch) else node.width.bit_length() - 1
