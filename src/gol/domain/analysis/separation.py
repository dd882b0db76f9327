"""The separation of a run into parts that would evolve just the same alone.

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

Where three or more groups lie around a dead cell, either of two may be enough to prevent a birth,
and one has to be chosen. The choice must not depend on the place, the orientation or the phase in
which the cells are met, or the same ash would have several censuses. So the merges that leave no
choice come first, and the rest are made in an order that follows from the cells' shape alone.
"""

from collections import Counter, defaultdict
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from itertools import chain, combinations, product
from typing import NamedTuple

from gol.domain.analysis.shapes import Cells, Space, shape_of
from gol.domain.geometry import Cell
from gol.domain.rules.symmetry import Symmetry, turned_cells
from gol.domain.rules.tables import BITS, lives

_Labels = dict[Cell, int]
"""The label of each live cell of one generation."""
_Phase = dict[int, list[Cell]]
"""The cells of each part in one generation, by the part's label."""


class _Gap(NamedTuple):
    """A cell that stays dead, and whose live neighbours have different labels."""

    table: int
    """The rule's table in the generation in which the cell stays dead."""
    neighbors: tuple[tuple[int, Cell], ...]
    """The label of each live neighbour, and its offset from the cell."""


class _UnionFind:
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
    A spark that is on its own from the start is a part that dies out, since the run does not show
    where it came from. The others are known to be independent only from the time that it is gone.
    """
    groups = _UnionFind()
    labelled: list[_Labels] = []
    gaps: set[_Gap] = set()
    parents: _Labels = {}
    for generation, cells in enumerate(generations, first):
        table = space.tables[(generation - 1) % len(space.tables)]
        parents = {cell: groups.find(label) for cell, label in parents.items()}
        if len(set(parents.values())) > 1:  # One group alone has no gaps.
            gaps |= _gaps(parents, cells, space, table)
        parents = _label(cells, parents, space, groups)
        labelled.append(parents)
        report()
    lasting = set(map(groups.find, parents.values()))
    gaps = {gap for gap in _regrouped(gaps, groups) if _labels_of(gap) <= lasting}
    gaps = _merge_without_choice(gaps, groups, report)
    if any(_birth_alone(gap, groups) for gap in gaps):
        in_order = _in_canonical_order(gaps, _parts(labelled, groups), first, space)
        # Every gap is tried in each round, and one merge can make another necessary.
        while sum(_merge_if_needed(gap, groups) for gap in in_order):
            report()
    return list(_parts(labelled, groups).values())


def spark_lifetime(parts: Iterable[Sequence[Cells]]) -> int:
    """Return how many generations pass before the last of the parts that die out is gone."""
    return max((sum(map(bool, part)) for part in parts if not part[-1]), default=0)


def _parts(labelled: Sequence[_Labels], groups: _UnionFind) -> dict[int, list[Cells]]:
    """Return the cells of each group in every generation."""
    parts: defaultdict[int, list[set[Cell]]] = defaultdict(lambda: [set() for _ in labelled])
    for age, labels in enumerate(labelled):
        for cell, label in labels.items():
            parts[groups.find(label)][age].add(cell)
    return {group: list(map(frozenset, part)) for group, part in parts.items()}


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
    live_neighbors: defaultdict[Cell, list[tuple[int, Cell]]] = defaultdict(list)
    for cell, label in labels.items():
        for near, (dx, dy) in space.neighbors(cell):
            live_neighbors[near].append((label, (-dx, -dy)))
    return {
        _Gap(table, tuple(sorted(neighbors)))
        for cell, neighbors in live_neighbors.items()
        if len(neighbors) > 1  # This quick test rules out most cells.
        if cell not in labels and cell not in next_cells and _label_count(neighbors) > 1
    }


def _label_count(neighbors: Iterable[tuple[int, Cell]]) -> int:
    return len({label for label, _ in neighbors})


def _labels_of(gap: _Gap) -> set[int]:
    return {label for label, _ in gap.neighbors}


def _regrouped(gaps: Iterable[_Gap], groups: _UnionFind) -> set[_Gap]:
    """Return the gaps that still lie between groups, with each label replaced by its group's."""
    regrouped = set()
    for table, neighbors in gaps:
        by_group = sorted((groups.find(label), offset) for label, offset in neighbors)
        if _label_count(by_group) > 1:
            regrouped.add(_Gap(table, tuple(by_group)))
    return regrouped


def _merge_without_choice(
    gaps: set[_Gap], groups: _UnionFind, report: Callable[[], None]
) -> set[_Gap]:
    """Make the merges that gaps between only two groups need, and return the gaps that remain."""
    while sum(_merge_if_needed(gap, groups) for gap in gaps if len(_labels_of(gap)) == 2):
        gaps = _regrouped(gaps, groups)
        report()
    return gaps


def _in_canonical_order(
    gaps: Collection[_Gap], parts: dict[int, list[Cells]], first: int, space: Space
) -> list[_Gap]:
    """Sort the gaps, and the neighbours of each, in a way that depends only on the cells' shape.

    Each set of groups that are linked by gaps is sorted by itself, so far objects have no say.
    """
    skipped = spark_lifetime(parts.values())
    in_order: list[_Gap] = []
    for linked in _linked_gaps(gaps):
        runs = {group: parts[group][skipped:] for gap in linked for group in _labels_of(gap)}
        symmetry, ranks = _canonical_order(runs, first + skipped, space)
        keyed = []
        for gap in linked:
            labels, offsets = zip(*gap.neighbors, strict=True)
            keys = zip(map(ranks.get, labels), turned_cells(offsets, symmetry), strict=True)
            sorted_keys, neighbors = zip(
                *sorted(zip(keys, gap.neighbors, strict=True)), strict=True
            )
            keyed.append((len(set(labels)), sorted_keys, _Gap(gap.table, neighbors)))
        in_order += [gap for *_, gap in sorted(keyed)]
    return in_order


def _linked_gaps(gaps: Collection[_Gap]) -> Iterable[list[_Gap]]:
    """Split the gaps into lists, so that no two lists have a label in common."""
    links = _UnionFind()
    link_of = {label: links.merge([]) for label in set().union(*map(_labels_of, gaps))}
    for gap in gaps:
        links.merge(link_of[label] for label in _labels_of(gap))
    linked: defaultdict[int, list[_Gap]] = defaultdict(list)
    for gap in gaps:
        linked[links.find(link_of[min(_labels_of(gap))])].append(gap)
    return linked.values()


def _bits_by_group(gap: _Gap, groups: _UnionFind) -> Counter[int]:
    """Return the bits that each group sets in the neighbourhood of a gap."""
    bits_of: Counter[int] = Counter()
    for label, offset in gap.neighbors:
        bits_of[groups.find(label)] |= BITS[offset]
    return bits_of


def _birth_alone(gap: _Gap, groups: _UnionFind) -> bool:
    """Return whether any group would give birth in the gap if it were alone."""
    return any(lives(gap.table, bits) for bits in _bits_by_group(gap, groups).values())


def _merge_if_needed(gap: _Gap, groups: _UnionFind) -> bool:
    """Merge a group that alone would give birth in the gap with the fewest others that stop it.

    Return whether there was such a group.
    """
    bits_of = _bits_by_group(gap, groups)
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


def _canonical_order(
    parts: Mapping[int, Sequence[Cells]], first: int, space: Space
) -> tuple[Symmetry, dict[int, int]]:
    """Return the symmetry that turns the parts to their least shape, and each part's rank there.

    Each part is given by its label, with its cells in every generation from `first` on. As for an
    apgcode, every phase is tried in every orientation. Parts are ranked by their first cells in the
    least shape. If two shapes tie, the pattern is symmetric, and either order serves.
    """

    def shape(view: tuple[_Phase, Symmetry]) -> list[Cell]:
        phase, symmetry = view
        return sorted(shape_of(turned_cells(chain(*phase.values()), symmetry)))

    phases = _distinct_phases(parts, first, space)
    phase, symmetry = min(product(phases, space.rule.symmetries), key=shape)
    in_order = sorted(phase, key=lambda label: min(turned_cells(phase[label], symmetry)))
    return symmetry, {label: rank for rank, label in enumerate(in_order)}


def _distinct_phases(
    parts: Mapping[int, Sequence[Cells]], first: int, space: Space
) -> Iterator[_Phase]:
    """Yield each phase once, in one piece even if it lies across a seam.

    Under a rule that alternates two tables, only the even generations count.
    """
    seen: set[Cells] = set()
    for generation, cells_of_parts in enumerate(zip(*parts.values(), strict=True), first):
        (left, top), shape = space.outline(frozenset(chain(*cells_of_parts)))
        if space.rule.in_step(generation) and shape not in seen:
            seen.add(shape)
            yield {
                label: space.measured_from((left, top), cells)
                for label, cells in zip(parts, cells_of_parts, strict=True)
            }
