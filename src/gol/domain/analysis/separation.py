"""Splitting some generations of cells into parts that would evolve just the same alone."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Sequence
from itertools import combinations

from gol.domain.analysis.shapes import Cells, Space
from gol.domain.geometry import Cell
from gol.domain.rules.tables import BITS

_Labels = dict[Cell, int]
_Neighborhood = tuple[int, tuple[tuple[int, int], ...]]
"""The table in force, and for each live neighbour of a dead cell its label and its bit."""


class _UnionFind:
    """Labels that can be merged: a union-find."""

    def __init__(self) -> None:
        self._parent: list[int] = []

    def find(self, label: int) -> int:
        while self._parent[label] != label:
            self._parent[label] = self._parent[self._parent[label]]
            label = self._parent[label]
        return label

    def merge(self, labels: Iterable[int]) -> int:
        """One label for all of these; a new one, if there are none."""
        roots = {self.find(label) for label in labels}
        if not roots:
            self._parent.append(len(self._parent))
            return self._parent[-1]
        first = min(roots)
        for root in roots:
            self._parent[root] = first
        return first


def separate(
    generations: Sequence[Cells], first: int, space: Space, report: Callable[[], None]
) -> list[list[Cells]]:
    """For each part, its own cells in each of these generations, which start at `first`."""
    groups = _UnionFind()
    labelled: list[_Labels] = [{}]
    neighborhoods: set[_Neighborhood] = set()
    for generation, cells in enumerate(generations, first):
        table = space.tables[(generation - 1) % len(space.tables)]
        neighborhoods |= _shared_neighborhoods(labelled[-1], cells, space, table)
        labelled.append(_label(cells, labelled[-1], space, groups))
        report()
    in_order = sorted(neighborhoods, key=_group_count)
    while sum(_merge_birth_blockers(neighborhood, groups) for neighborhood in in_order):
        report()  # One merge can make another necessary.
    parts: defaultdict[int, list[set[Cell]]] = defaultdict(lambda: [set() for _ in generations])
    for time, labels in enumerate(labelled[1:]):
        for cell, label in labels.items():
            parts[groups.find(label)][time].add(cell)
    return [list(map(frozenset, part)) for part in parts.values()]


def _label(cells: Cells, parents: _Labels, space: Space, groups: _UnionFind) -> _Labels:
    """A cell belongs with the cells it touches, and with those that brought it about."""
    labels: _Labels = {}
    for cell in cells:
        around = [cell, *(near for near, _ in space.neighbors(cell))]
        related = {of[near] for of in (parents, labels) for near in around if near in of}
        labels[cell] = groups.merge(related)
    return labels


def _shared_neighborhoods(
    labels: _Labels, following: Cells, space: Space, table: int
) -> set[_Neighborhood]:
    """Those of the cells that stay dead between different groups."""
    around: defaultdict[Cell, list[tuple[int, int]]] = defaultdict(list)
    for cell, label in labels.items():
        for near, (dx, dy) in space.neighbors(cell):
            around[near].append((label, BITS[-dx, -dy]))
    return {
        (table, tuple(sorted(live)))
        for cell, live in around.items()
        if len(dict(live)) > 1 and cell not in labels and cell not in following
    }


def _group_count(neighborhood: _Neighborhood) -> tuple[int, _Neighborhood]:
    """Neighbourhoods of two groups come first: they leave no choice of what to merge."""
    return len(dict(neighborhood[1])), neighborhood


def _merge_birth_blockers(neighborhood: _Neighborhood, groups: _UnionFind) -> bool:
    """A group that alone would bring the cell to life depends on others. True if it was merged."""
    table, live = neighborhood
    cells: Counter[int] = Counter()
    for label, bit in live:
        cells[groups.find(label)] |= bit
    for group, own in cells.items():
        if table >> own & 1:
            others = [other for other in cells if other != group]
            blockers = next(
                some
                for size in range(1, len(cells))
                for some in combinations(others, size)
                if not table >> own + sum(cells[other] for other in some) & 1
            )
            groups.merge([group, *blockers])
            return True
    return False
