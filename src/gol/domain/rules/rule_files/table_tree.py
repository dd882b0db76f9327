"""The conversion of a rule table to a decision tree, without trying every neighbourhood.

Each transition becomes a small tree of its own, in which most branches say "no match" (`-` below).
Two trees are merged branch by branch, and where both have an answer the earlier one wins:

    [ -  2  2  - ]  merged with  [ -  -  3  3 ]  is  [ -  2  2  3 ]

The trees are merged in pairs until one is left, and last comes a tree in which every cell stays as
it is. Equal nodes are stored once and each pair is merged once, so the work follows the size of the
trees. Under `permute`, a node stands for the sets that no neighbour has matched yet, so eight
neighbours need at most 256 such nodes, and not 40,320 orders.
"""

from collections.abc import Iterable, Iterator, Sequence

from gol.domain.errors import GolError
from gol.domain.geometry import Cell
from gol.domain.rules.decision_tree import (
    CLOCKWISE_ORDER,
    VON_NEUMANN_ORDER,
    DecisionTree,
    decision_tree,
)
from gol.domain.rules.rule_files.table import StateSet, Table, Transition

MOST_STEPS = 2**22
"""Few enough that a refusal comes within a few seconds."""

_NO_MATCH = -1


def tree_of_table(table: Table) -> DecisionTree:
    """Return the table's decision tree, or raise a `GolError` if that is too much work."""
    forest = _Forest(table)
    stay = forest.staying()
    root = forest.merged(forest.merged_in_pairs(list(forest.trees_of_transitions())), stay)
    return tree_under(root, forest.nodes, table.states, forest.order)


def tree_under(
    root: int, nodes: Sequence[Sequence[int]], states: int, order: tuple[Cell, ...]
) -> DecisionTree:
    """Return the tree of just those nodes that a root leads to, with equal ones stored once."""
    return decision_tree(states, order, root, lambda node, _, state: nodes[node][state], int)


class _Forest:
    """Trees that share their nodes.

    A branch is a number: `_NO_MATCH`, or a state, or from there upwards the index of a node.
    """

    def __init__(self, table: Table) -> None:
        self.table = table
        is_small = set(table.neighbors) <= set(VON_NEUMANN_ORDER)
        self.order = VON_NEUMANN_ORDER if is_small else CLOCKWISE_ORDER
        self.nodes: list[tuple[int, ...]] = [()] * table.states
        self._indexes: dict[tuple[int, ...], int] = {}
        self._merges: dict[tuple[int, int], int] = {}
        self._matchers: dict[tuple[int, Transition], int] = {}
        self._any_state = frozenset(range(table.states))
        self._steps = 0

    def trees_of_transitions(self) -> Iterator[int]:
        """Yield a tree for each rotation and reflection of each transition, in order."""
        table = self.table
        asked = [table.neighbors.index(cell) for cell in self.order if cell in table.neighbors]
        arrangements = table.symmetry.arrangements(len(asked))
        for own, neighbors, result in table.transitions:
            if table.symmetry.permutes:
                # Sorting lets transitions that differ only in their order share their nodes.
                variants = [tuple(sorted(neighbors, key=hash))]
            else:
                variants = [tuple([neighbors[turned[n]] for n in asked]) for turned in arrangements]
            for variant in dict.fromkeys(variants):
                yield self._matcher(0, Transition(own, variant, result))

    def staying(self) -> int:
        """Return the tree in which every cell keeps its state."""
        node = self._node(range(self.table.states))
        for _ in self.order[1:]:
            node = self._node([node] * self.table.states)
        return node

    def merged_in_pairs(self, trees: list[int]) -> int:
        """Return the tree that gives the answer of the first of these trees that has one."""
        if len(trees) <= 1:
            return trees[0] if trees else _NO_MATCH
        half = len(trees) // 2
        return self.merged(self.merged_in_pairs(trees[:half]), self.merged_in_pairs(trees[half:]))

    def merged(self, first: int, second: int) -> int:
        """Return the tree that gives the answer of `first` or, where it has none, of `second`."""
        if first == _NO_MATCH:
            return second
        if second in (_NO_MATCH, first) or first < self.table.states:
            return first
        if (first, second) not in self._merges:
            pairs = list(zip(self.nodes[first], self.nodes[second], strict=True))
            branches = {pair: self.merged(*pair) for pair in set(pairs)}
            self._merges[first, second] = self._node(map(branches.__getitem__, pairs))
        return self._merges[first, second]

    def _matcher(self, depth: int, rest: Transition) -> int:
        """Return the tree for what is left of a transition, after `depth` cells have been asked."""
        if (depth, rest) not in self._matchers:
            branches = [_NO_MATCH] * self.table.states
            for allowed, later in self._ways_on(depth, rest):
                for state in allowed:
                    branches[state] = self.merged(branches[state], later)
            self._matchers[depth, rest] = self._node(branches)
        return self._matchers[depth, rest]

    def _ways_on(self, depth: int, rest: Transition) -> Iterator[tuple[Iterable[int], int]]:
        """Yield each set of states that the next cell may match, and the branch that follows."""
        own, neighbors, result = rest
        if depth == len(self.order) - 1:
            yield own, result
        elif self.order[depth] == (0, 0):
            # The cell has matched now, so any state will do when it is asked again.
            yield own, self._matcher(depth + 1, Transition(self._any_state, neighbors, result))
        elif self.order[depth] not in self.table.neighbors:
            yield self._any_state, self._matcher(depth + 1, rest)
        else:
            candidates = neighbors if self.table.symmetry.permutes else neighbors[:1]
            for allowed in dict.fromkeys(candidates):
                others = _without(neighbors, allowed)
                yield allowed, self._matcher(depth + 1, Transition(own, others, result))

    def _node(self, branches: Iterable[int]) -> int:
        node = tuple(branches)
        # Each different branch had to be worked out, while the repeats were only copied.
        self._steps += len(set(node)) + len(node) // 8
        if self._steps > MOST_STEPS:
            raise GolError(f"making its decision tree goes past the limit of {MOST_STEPS:,} steps")
        index = self._indexes.setdefault(node, len(self.nodes))
        if index == len(self.nodes):
            self.nodes.append(node)
        return index


def _without(sets: tuple[StateSet, ...], unwanted: StateSet) -> tuple[StateSet, ...]:
    place = sets.index(unwanted)
    return sets[:place] + sets[place + 1 :]
