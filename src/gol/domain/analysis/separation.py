"""This module splits a run of generations into parts that would evolve just the same alone.

Cells can depend on each other in two ways. First, a live cell belongs with the live cells that it
touches, and with those of the generation before that brought it about. Second, groups that never
touch may still need each other to prevent a birth:

    O O . O O        O O . .
    O O . O O        O * * O       The two blocks are separate objects. The two halves of the
                     . . O O       aircraft carrier are one, since the cells marked * stay dead.

Each half of the carrier has three cells, which alone would give birth at a `*`. It is only the
other half that overcrowds that cell. Neither block would give birth between the two.

`separate` labels the cells by the first kind of link, one generation after another, and notes
each dead cell that lies between different labels. Then it merges labels by the second kind.
"""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Sequence
from itertools import combinations
from typing import NamedTuple

from gol.domain.analysis.shapes import Cells, Space
from gol.domain.geometry import Cell
from gol.domain.rules.tables import BITS, lives

_Labels = dict[Cell, int]
"""This gives the label of each live cell of one generation."""


class _Gap(NamedTuple):
    """A gap is a cell that stays dead, and whose live neighbours have different labels."""

    table: int
    """This is the rule's table in the generation in which the cell stays dead."""
    neighbors: tuple[tuple[int, int], ...]
    """Each live neighbour is given by its label and by its bit in the cell's neighbourhood."""


class _UnionFind:
    """A union-find keeps track of which labels have been merged into one group."""

    def __init__(self) -> None:
        self._parent: list[int] = []

    def find(self, label: int) -> int:
        """Return the label that stands for this label's whole group."""
        while self._parent[label] != label:
            self._parent[label] = self._parent[self._parent[label]]
            label = self._parent[label]
        return label

    def merge(self, labels: Iterable[int]) -> int:
        """Merge the groups of these labels and return its label. No labels make a new group."""
        roots = {self.find(label) for label in labels}
        if not roots:
            new = len(self._parent)
            self._parent.append(new)
            return new
        first = min(roots)
        for root in roots:
            self._parent[root] = first
        return first


def separate(
    generations: Sequence[Cells], first: int, space: Space, report: Callable[[], None]
) -> list[list[Cells]]:
    """Return the independent parts of a run, each as its own cells in every generation.

    The run starts at generation `first`. `report` is called often, and may raise to stop the work.
    """
    groups = _UnionFind()
    labelled: list[_Labels] = []
    gaps: set[_Gap] = set()
    parents: _Labels = {}
    for generation, cells in enumerate(generations, first):
        table = space.tables[(generation - 1) % len(space.tables)]
        gaps |= _gaps(parents, cells, space, table)
        parents = _label(cells, parents, space, groups)
        labelled.append(parents)
        report()
    _merge_across(gaps, groups, report)
    parts: defaultdict[int, list[set[Cell]]] = defaultdict(lambda: [set() for _ in generations])
    for age, labels in enumerate(labelled):
        for cell, label in labels.items():
            parts[groups.find(label)][age].add(cell)
    return [list(map(frozenset, part)) for part in parts.values()]


def _label(cells: Cells, parents: _Labels, space: Space, groups: _UnionFind) -> _Labels:
    """Label each cell, merging the groups that it touches in this generation and the one before."""
    labels: _Labels = {}
    for cell in cells:
        around = [cell, *(near for near, _ in space.neighbors(cell))]
        related = {known[near] for known in (parents, labels) for near in around if near in known}
        labels[cell] = groups.merge(related)
    return labels


def _gaps(labels: _Labels, next_cells: Cells, space: Space, table: int) -> set[_Gap]:
    """Return the gaps of a labelled generation, given the live cells of the one after it."""
    live_neighbors: defaultdict[Cell, list[tuple[int, int]]] = defaultdict(list)
    for cell, label in labels.items():
        for near, (dx, dy) in space.neighbors(cell):
            live_neighbors[near].append((label, BITS[-dx, -dy]))
    return {
        _Gap(table, tuple(sorted(neighbors)))
        for cell, neighbors in live_neighbors.items()
        if cell not in labels and cell not in next_cells and _label_count(neighbors) > 1
    }


def _label_count(neighbors: Iterable[tuple[int, int]]) -> int:
    """Return how many different labels there are among some `(label, bit)` pairs."""
    return len({label for label, _ in neighbors})


def _merge_across(gaps: set[_Gap], groups: _UnionFind, report: Callable[[], None]) -> None:
    """Merge groups until none of them would give birth in a gap if it were alone."""
    # Gaps between two labels come first, because they leave no choice of what to merge.
    in_order = sorted(gaps, key=lambda gap: (_label_count(gap.neighbors), gap))
    while True:  # One merge can make another necessary.
        merged = [_merge_if_needed(gap, groups) for gap in in_order]
        if not any(merged):
            return
        report()


def _merge_if_needed(gap: _Gap, groups: _UnionFind) -> bool:
    """Merge a group that alone would give birth in the gap with the fewest others that stop it.

    Return whether there was such a group.
    """
    bits_of: Counter[int] = Counter()
    for label, bit in gap.neighbors:
        bits_of[groups.find(label)] |= bit
    for group, bits in bits_of.items():
        if lives(gap.table, bits):
            others = [other for other in bits_of if other != group]
            blockers = next(
                some
                for size in range(1, len(others) + 1)
                for some in combinations(others, size)
                if not lives(gap.table, bits + sum(bits_of[other] for other in some))
            )
            groups.merge([group, *blockers])
            return True
    return False
