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

A dying cell of a Generations rule is no neighbour, and belongs with the live cell that it was. It
prevents any birth in its own place, so it is a link of the second kind.

Where three or more groups lie around a dead cell, either of two may be enough to prevent a birth,
and one has to be chosen. The choice must not depend on the place, the orientation or the phase in
which the cells are met, or the same ash would have several censuses. So the merges that leave no
choice come first, and the rest are made in an order that follows from the cells' shape alone.
A later merge can make an earlier one needless, so each part is then separated again by itself.
"""

from collections import Counter, defaultdict
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from itertools import combinations, product
from typing import NamedTuple

from gol.domain.analysis.shapes import Space, States, sorted_shape, turned_states
from gol.domain.geometry import Cell
from gol.domain.rules.symmetry import Symmetry, turned_cells
from gol.domain.rules.tables import BITS, lives

_Labels = dict[Cell, int]
"""The label of each live cell of one generation."""
_Phase = dict[int, States]
"""The cells of each part in one generation, by the part's label."""
_Runs = dict[int, list[States]]
"""The cells of each part in every generation, by the part's label."""

_ITSELF = (0, 0)


class _Gap(NamedTuple):
    """A cell that is not born, between cells that have different labels."""

    table: int
    """The rule's table in the generation in which the cell stays dead."""
    neighbors: tuple[tuple[int, Cell], ...]
    """The label of each live neighbour, and its offset. A dying cell also lists itself."""


class _UnionFind:
    def __init__(self, labels: int = 0) -> None:
        self._parent = list(range(labels))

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
    generations: Sequence[States], first: int, space: Space, report: Callable[[], None]
) -> list[list[States]]:
    """Return the independent parts of a run, each as its own cells in every generation.

    The run starts at generation `first`. `report` is called often, and may raise to stop the work.
    A spark that is on its own from the start is a part that dies out, since the run does not show
    where it came from. The others are known to be independent only from the time that it is gone.
    """
    groups = _UnionFind()
    labelled: list[_Labels] = []
    gaps: set[_Gap] = set()
    parents: _Labels = {}
    before: States = {}
    for generation, cells in enumerate(generations, first):
        parents = {cell: groups.find(label) for cell, label in parents.items()}
        labels = set(parents.values())
        if len(labels) == 1:  # One group alone has no gaps, and all that follows comes from it.
            parents = dict.fromkeys(cells, labels.pop())
        else:
            table = space.tables[(generation - 1) % len(space.tables)]
            live = {cell: label for cell, label in parents.items() if before[cell] == 1}
            gaps |= _gaps(parents, live, cells, space, table)
            parents = _label(cells, parents, live, space, groups)
        before = cells
        labelled.append(parents)
        report()
    lasting = set(map(groups.find, parents.values()))
    gaps = {gap for gap in _regrouped(gaps, groups) if _labels_of(gap) <= lasting}
    gaps = _merge_without_choice(gaps, groups, report)
    runs = _runs(generations, labelled, groups)
    if not any(_birth_alone(gap, groups) for gap in gaps):
        return list(runs.values())
    skipped = spark_lifetime(runs.values())
    settled = {label: run[skipped:] for label, run in runs.items()}
    for linked in _linked_gaps(gaps):
        for part in _merged_by_choice(linked, settled, first + skipped, space, report):
            groups.merge(part)
    return list(_runs(generations, labelled, groups).values())


def spark_lifetime(parts: Iterable[Sequence[States]]) -> int:
    """Return how many generations pass before the last of the parts that die out is gone."""
    return max((sum(map(bool, part)) for part in parts if not part[-1]), default=0)


def _runs(generations: Sequence[States], labelled: Sequence[_Labels], groups: _UnionFind) -> _Runs:
    runs: defaultdict[int, list[States]] = defaultdict(lambda: [{} for _ in labelled])
    for age, (cells, labels) in enumerate(zip(generations, labelled, strict=True)):
        found = set(map(groups.find, set(labels.values())))
        if len(found) == 1:  # As it is for most shapes of a search.
            runs[found.pop()][age] = cells
            continue
        for cell, label in labels.items():
            runs[groups.find(label)][age][cell] = cells[cell]
    return dict(runs)


def _label(
    cells: States, parents: _Labels, live_parents: _Labels, space: Space, groups: _UnionFind
) -> _Labels:
    """Label each cell, merging the groups that it touches in this generation and the one before."""
    live: _Labels = {}
    dying: _Labels = {}
    for cell, state in cells.items():
        if state > 1:
            dying[cell] = parents[cell] if cell in parents else groups.merge(())
            continue
        around = space.around(cell)
        related = {
            known[near] for known in (live_parents, live) for near in around if near in known
        }
        live[cell] = groups.merge(related)
    return live | dying


def _gaps(labels: _Labels, live: _Labels, following: States, space: Space, table: int) -> set[_Gap]:
    """Return the gaps of a generation, given the labels of all its cells and of the live ones."""
    around: defaultdict[Cell, list[tuple[int, Cell]]] = defaultdict(list)
    for cell, label in live.items():
        for near, (dx, dy) in space.neighbors(cell):
            around[near].append((label, (-dx, -dy)))
    for cell in labels.keys() - live.keys():
        around[cell].append((labels[cell], _ITSELF))
    return {
        _Gap(table, tuple(sorted(neighbors)))
        for cell, neighbors in around.items()
        if len(neighbors) > 1  # This quick test rules out most cells.
        if cell not in live and following.get(cell) != 1 and _label_count(neighbors) > 1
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


def _merged_by_choice(
    gaps: Collection[_Gap], runs: _Runs, first: int, space: Space, report: Callable[[], None]
) -> Iterator[set[int]]:
    """Yield the labels of each part that these gaps hold together, and that splits no further."""
    labels = sorted(set().union(*map(_labels_of, gaps)))
    groups = _UnionFind(max(labels, default=0) + 1)
    remaining = _merge_without_choice(set(gaps), groups, report)
    for linked in _linked_gaps(remaining):
        if any(_birth_alone(gap, groups) for gap in linked):
            members = _members(labels, groups)
            joined = {
                group: _joined(runs[label] for label in members[group])
                for group in set().union(*map(_labels_of, linked))
            }
            in_order = _in_canonical_order(linked, joined, first, space)
            # Every gap is tried in each round, and one merge can make another necessary.
            while sum(_merge_if_needed(gap, groups) for gap in in_order):
                report()
    for part in _members(labels, groups).values():
        if len(part) == len(labels):
            yield part
        elif len(part) > 1:
            yield from _merged_by_choice(_within(part, gaps), runs, first, space, report)


def _members(labels: Iterable[int], groups: _UnionFind) -> dict[int, set[int]]:
    members: defaultdict[int, set[int]] = defaultdict(set)
    for label in labels:
        members[groups.find(label)].add(label)
    return members


def _joined(runs: Iterable[Sequence[States]]) -> list[States]:
    return [_together(parts) for parts in zip(*runs, strict=True)]


def _together(parts: Iterable[States]) -> States:
    return {cell: state for part in parts for cell, state in part.items()}


def _within(labels: set[int], gaps: Iterable[_Gap]) -> set[_Gap]:
    """Return the gaps as they would be if only the cells with these labels were there."""
    kept = (
        _Gap(table, tuple(near for near in neighbors if near[0] in labels))
        for table, neighbors in gaps
    )
    return {gap for gap in kept if _label_count(gap.neighbors) > 1}


def _in_canonical_order(gaps: Iterable[_Gap], runs: _Runs, first: int, space: Space) -> list[_Gap]:
    """Sort the gaps, and the neighbours of each, in a way that depends only on the cells' shape."""
    symmetry, ranks = _canonical_order(runs, first, space)
    keyed = []
    for gap in gaps:
        labels, offsets = zip(*gap.neighbors, strict=True)
        keys = zip(map(ranks.get, labels), turned_cells(offsets, symmetry), strict=True)
        sorted_keys, neighbors = zip(*sorted(zip(keys, gap.neighbors, strict=True)), strict=True)
        keyed.append((len(set(labels)), sorted_keys, _Gap(gap.table, neighbors)))
    return [gap for *_, gap in sorted(keyed)]


def _linked_gaps(gaps: Collection[_Gap]) -> Iterable[list[_Gap]]:
    """Split the gaps into lists, so that no two lists have a label in common.

    Each list is dealt with by itself, so that far objects have no say in a choice.
    """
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


def _is_born(gap: _Gap, bits: int) -> bool:
    return not bits & BITS[_ITSELF] and lives(gap.table, bits)


def _birth_alone(gap: _Gap, groups: _UnionFind) -> bool:
    """Return whether any group would give birth in the gap if it were alone."""
    return any(_is_born(gap, bits) for bits in _bits_by_group(gap, groups).values())


def _merge_if_needed(gap: _Gap, groups: _UnionFind) -> bool:
    """Merge a group that alone would give birth in the gap with the fewest others that stop it.

    Return whether there was such a group.
    """
    bits_of = _bits_by_group(gap, groups)
    for group, bits in bits_of.items():
        if _is_born(gap, bits):
            others = [other for other in bits_of if other != group]
            blockers = next(
                some
                for size in range(1, len(others) + 1)
                for some in combinations(others, size)
                if not _is_born(gap, bits + sum(bits_of[other] for other in some))
            )
            groups.merge([group, *blockers])
            return True
    return False


def _canonical_order(parts: _Runs, first: int, space: Space) -> tuple[Symmetry, dict[int, int]]:
    """Return the symmetry that turns the parts to their least shape, and each part's rank there.

    Each part is given by its label, with its cells in every generation from `first` on. As for an
    apgcode, every phase is tried in every orientation. Parts are ranked by their first cells in the
    least shape. If two shapes tie, the pattern is symmetric, and either order serves.
    """

    def shape(view: tuple[_Phase, Symmetry]) -> tuple[tuple[Cell, int], ...]:
        phase, symmetry = view
        return sorted_shape(turned_states(_together(phase.values()), symmetry))

    phases = _distinct_phases(parts, first, space)
    phase, symmetry = min(product(phases, space.rule.symmetries), key=shape)
    in_order = sorted(phase, key=lambda label: min(turned_cells(phase[label], symmetry)))
    return symmetry, {label: rank for rank, label in enumerate(in_order)}


def _distinct_phases(parts: _Runs, first: int, space: Space) -> Iterator[_Phase]:
    """Yield each phase once, in one piece even if it lies across a seam.

    Under a rule that alternates two tables, only the even generations count.
    """
    seen: set[frozenset[tuple[Cell, int]]] = set()
    for generation, cells_of_parts in enumerate(zip(*parts.values(), strict=True), first):
        corner, whole = space.state_outline(_together(cells_of_parts))
        shape = frozenset(whole.items())
        if space.rule.in_step(generation) and shape not in seen:
            seen.add(shape)
            yield {
                label: dict(zip(space.measured_from(corner, cells), cells.values(), strict=True))
                for label, cells in zip(parts, cells_of_parts, strict=True)
            }
