"""Splitting some generations of cells into parts that would evolve just the same alone."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Sequence
from itertools import combinations

from gol.domain.geometry import Cell
from gol.domain.rules import dead_or_alive
from gol.domain.space import Cells, Space


class _Groups:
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


def separate(film: Sequence[Cells], space: Space, pulse: Callable[[], None]) -> list[list[Cells]]:
    """For each part, its own cells in each generation of the film."""
    groups = _Groups()
    labelled: list[dict[Cell, int]] = [{}]
    crowds: set[tuple[int, ...]] = set()
    for cells in film:
        crowds |= _crowds(labelled[-1], cells, space)
        labelled.append(_label(cells, labelled[-1], space, groups))
        pulse()
    in_order = sorted(crowds, key=_variety)
    while sum(_keep_from_giving_birth(crowd, space, groups) for crowd in in_order):
        pulse()  # One merger can call for another.
    parts: defaultdict[int, list[set[Cell]]] = defaultdict(lambda: [set() for _ in film])
    for time, labels in enumerate(labelled[1:]):
        for cell, label in labels.items():
            parts[groups.find(label)][time].add(cell)
    return [list(map(frozenset, part)) for part in parts.values()]


def _label(
    cells: Cells, parents: dict[Cell, int], space: Space, groups: _Groups
) -> dict[Cell, int]:
    """A cell belongs with the cells it touches, and with those that brought it about."""
    labels: dict[Cell, int] = {}
    for cell in cells:
        around = [cell, *space.neighbors(cell)]
        labels[cell] = groups.merge(
            {of[near] for of in (parents, labels) for near in around if near in of}
        )
    return labels


def _crowds(labels: dict[Cell, int], following: Cells, space: Space) -> set[tuple[int, ...]]:
    """The labels around each cell that stays dead between different groups."""
    around: defaultdict[Cell, list[int]] = defaultdict(list)
    for cell, label in labels.items():
        for near in space.neighbors(cell):
            around[near].append(label)
    return {
        tuple(sorted(crowd))
        for cell, crowd in around.items()
        if len(set(crowd)) > 1 and cell not in labels and cell not in following
    }


def _variety(crowd: tuple[int, ...]) -> tuple[int, tuple[int, ...]]:
    """Crowds of two groups come first: they leave no choice of what to merge."""
    return len(set(crowd)), crowd


def _keep_from_giving_birth(crowd: tuple[int, ...], space: Space, groups: _Groups) -> bool:
    """A group that alone would bring the cell to life depends on others. True if it was merged."""
    counts = Counter(map(groups.find, crowd))
    for group, count in counts.items():
        if dead_or_alive(False, count, space.rule):
            others = [other for other in counts if other != group]
            helpers = next(
                some
                for size in range(1, len(counts))
                for some in combinations(others, size)
                if not dead_or_alive(False, count + sum(counts[g] for g in some), space.rule)
            )
            groups.merge([group, *helpers])
            return True
    return False
