"""Decision trees, which find a cell's next state by asking about one neighbour at a time.

Each node has a branch for each state. The last question is about the cell itself, and its branches
are answers. This is a rule of two states that copies the northern neighbour:

    north?  --0-->  west? --> east? --> south? --> itself?  [0, 0]
            --1-->  west? --> east? --> south? --> itself?  [1, 1]

Equal nodes are stored once, which keeps a tree small. Every rule with more states and a radius of 1
can be made into one, so that a single fast engine runs them all.
"""

from collections.abc import Callable, Hashable
from typing import TypeVar

from attrs import frozen

from gol.domain.errors import GolError
from gol.domain.geometry import Cell
from gol.domain.state_grid import StateGrid

# A tree asks about its cells in one of these orders. The first two are those of Golly's rule trees.
VON_NEUMANN_ORDER: tuple[Cell, ...] = ((0, -1), (-1, 0), (1, 0), (0, 1), (0, 0))
MOORE_ORDER: tuple[Cell, ...] = ((-1, -1), (1, -1), (-1, 1), (1, 1), *VON_NEUMANN_ORDER)
# A table's tree is far smaller if it asks as the table does: the cell, and then round the ring.
# It asks about the cell again at the end, so that one node can say "stay" for every state.
_RING = ((0, -1), (1, -1), (1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1))
CLOCKWISE_ORDER: tuple[Cell, ...] = ((0, 0), *_RING, (0, 0))
ORDERS = (VON_NEUMANN_ORDER, MOORE_ORDER, CLOCKWISE_ORDER)

MOST_BRANCHES = 2**22

Summary = TypeVar("Summary", bound=Hashable)


@frozen(cache_hash=True)
class DecisionTree:
    """A list of nodes, of which the last is the root."""

    states: int
    order: tuple[Cell, ...]
    nodes: tuple[tuple[int, ...], ...]
    """A branch is the index of an earlier node or, in a node of the last question, a state."""

    def next_state(self, grid: StateGrid, x: int, y: int) -> int:
        branch = len(self.nodes) - 1
        for dx, dy in self.order:
            branch = self.nodes[branch][grid.state(x + dx, y + dy)]
        return branch

    def cells_that_matter(self) -> set[Cell]:
        """Return the offsets at which some node's branches differ."""
        cells, level = set(), {len(self.nodes) - 1}
        for cell in self.order:
            choices = [set(self.nodes[node]) for node in level]
            if any(len(branches) > 1 for branches in choices):
                cells.add(cell)
            level = set().union(*choices)
        return cells


def decision_tree(
    states: int,
    order: tuple[Cell, ...],
    start: Summary,
    add: Callable[[Summary, Cell, int], Summary],
    answer: Callable[[Summary], int],
) -> DecisionTree:
    """Make the tree of a rule, without trying every neighbourhood.

    A summary is whatever the rule needs to remember of the cells so far, such as a count. It begins
    as `start`, and `add(summary, offset, state)` takes in one more cell. At the end, `answer` turns
    it into the next state. Paths with equal summaries share their work.
    """
    nodes: dict[tuple[int, tuple[int, ...]], int] = {}
    known: dict[tuple[int, Summary], int] = {}

    def branch_for(depth: int, summary: Summary) -> int:
        if depth == len(order):
            return answer(summary)
        if (depth, summary) not in known:
            if len(known) * states > MOST_BRANCHES:
                raise GolError("the rule is past the limit of 2^22 branches in its decision tree")
            summaries = (add(summary, order[depth], state) for state in range(states))
            branches = tuple([branch_for(depth + 1, later) for later in summaries])
            known[depth, summary] = nodes.setdefault((depth, branches), len(nodes))
        return known[depth, summary]

    branch_for(0, start)
    return DecisionTree(states, order, tuple(branches for _, branches in nodes))
