"""Sets of cells: their shapes, and their neighbours on each kind of grid."""

from collections import Counter
from collections.abc import Collection, Iterable, Iterator
from functools import cached_property
from itertools import islice, pairwise, product
from operator import itemgetter

from attrs import frozen

from gol.domain.geometry import EMPTY_RECT, Cell, Rect, Size, cells_of
from gol.domain.rules.generations import GenerationsRule
from gol.domain.rules.rule import BitRule, Rule
from gol.domain.rules.symmetry import Symmetry, turned_cells
from gol.domain.rules.tables import BITS, lives
from gol.domain.state_grid import StateSpan, state_cells_of, state_spans_of
from gol.domain.topology import Topology
from gol.domain.universes.universe import Progress, Universe, each_generation

Cells = frozenset[Cell]
States = dict[Cell, int]
"""The state of each cell that is not in state 0."""

_PLANE = Topology()
_MOST_CELLS_COMPARED = 20_000  # A bound on the work of `Space.outline` when many gaps tie.


def has_census(rule: Rule) -> bool:
    """Return whether objects can be told apart, given apgcodes and counted under a rule."""
    return base_rule(rule) is not None


def base_rule(rule: Rule) -> BitRule | None:
    """Return the two-state rule that decides a rule's births and survivals, if there is one."""
    if isinstance(rule, GenerationsRule) and len(rule.base.tables) == 1:
        return rule.base
    return rule.bit_rule


def live_cells(universe: Universe) -> Cells:
    return frozenset(cells_of(universe.spans()))


def states_by_cell(universe: Universe) -> States:
    if universe.rule.states == 2:
        return dict.fromkeys(cells_of(universe.spans()), 1)
    return {(x, y): state for x, y, state in state_cells_of(universe.state_spans())}


def spans_with_states(cells: States) -> Iterator[StateSpan]:
    return state_spans_of((x, y, state) for (x, y), state in cells.items())


def turned_states(cells: States, symmetry: Symmetry) -> States:
    return dict(zip(turned_cells(cells, symmetry), cells.values(), strict=True))


def size_of(universe: Universe) -> Size:
    return (universe.bounds or EMPTY_RECT).size


def isolated(cells: States, universe: Universe) -> Universe:
    """Return a universe of the same kind and generation, which holds only these cells."""
    return universe.cleared(universe.generation).paste_states(spans_with_states(cells))


def first_generations(universe: Universe, count: int, progress: Progress) -> Iterator[Universe]:
    """Yield `count` consecutive generations, starting with the universe as it is."""
    # `islice` would refuse a count past `sys.maxsize`, which a user may give as a limit.
    return (now for _, now in zip(range(count), each_generation(universe, progress), strict=False))


def top_left(cells: Collection[Cell]) -> Cell:
    return min(map(itemgetter(0), cells)), min(map(itemgetter(1), cells))


def shape_of(cells: Collection[Cell]) -> Cells:
    """Return the cells moved so that the top left corner of their bounds is at (0, 0)."""
    left, top = top_left(cells)
    return frozenset([(x - left, y - top) for x, y in cells])


def sorted_shape(cells: States) -> tuple[tuple[Cell, int], ...]:
    """Return the `shape_of` some cells, with their states, in a form that can be ordered."""
    left, top = top_left(cells)
    return tuple(sorted([((x - left, y - top), state) for (x, y), state in cells.items()]))


def neighborhoods(cells: Collection[Cell], topology: Topology = _PLANE) -> Counter[Cell]:
    """Return the 3x3 neighbourhood of every cell that is alive or is next to a live one."""
    found: Counter[Cell] = Counter()
    for (dx, dy), bit in BITS.items():
        for cell in topology.wrapped((x - dx, y - dy) for x, y in cells):
            found[cell] += bit
    return found


def stepped(cells: Collection[Cell], table: int, topology: Topology = _PLANE) -> Cells:
    """Return the next generation of a few live cells, by a rule's table and with no engine."""
    around = neighborhoods(cells, topology)
    alive = (cell for cell, neighborhood in around.items() if lives(table, neighborhood))
    board = topology.board
    return frozenset(filter(board.contains, alive) if board else alive)


@frozen
class Space:
    """The way that cells lie next to each other under one rule and on one grid.

    The grid's edges, if it has any, are dead walls or are joined straight across at a seam.
    """

    rule: Rule
    topology: Topology

    @classmethod
    def of(cls, universe: Universe) -> "Space":
        """Return the space of a universe.

        A twisted grid is treated as one with dead edges, which is right for cells that keep away
        from the edges.
        """
        topology = universe.topology
        if topology.is_twisted:
            topology = Topology("P", topology.width, topology.height)
        return cls(universe.rule, topology)

    @cached_property
    def tables(self) -> tuple[int, ...]:
        return self._base_rule.tables

    @property
    def _base_rule(self) -> BitRule:
        base = base_rule(self.rule)
        assert base, "only a census asks, and other rules get none"
        return base

    @cached_property
    def circumferences(self) -> Size:
        """How far it is round the grid, across and down; 0 for no wrapping."""
        return self.topology.circumferences

    @cached_property
    def _offsets(self) -> tuple[Cell, ...]:
        return self._base_rule.neighbors

    @cached_property
    def _walls(self) -> Rect | None:
        return self.topology.extent if self.topology.shape == "P" else None

    def moved(self, cells: Iterable[Cell], dx: int, dy: int) -> list[Cell]:
        """Return the cells moved by (dx, dy), and wrapped round any seam that they cross."""
        moved = [(x + dx, y + dy) for x, y in cells]
        return self.topology.wrapped(moved) if any(self.circumferences) else moved

    def moved_states(self, cells: States, dx: int, dy: int) -> States:
        return dict(zip(self.moved(cells, dx, dy), cells.values(), strict=True))

    def neighbors(self, cell: Cell) -> Iterable[tuple[Cell, Cell]]:
        """Return each neighbour of a cell, paired with the offset that leads to it."""
        around = zip(self.moved(self._offsets, *cell), self._offsets, strict=True)
        if walls := self._walls:
            return [(near, offset) for near, offset in around if walls.contains(near)]
        return around

    def around(self, cell: Cell) -> list[Cell]:
        """Return a cell and its neighbours, even those beyond a wall."""
        return [cell, *self.moved(self._offsets, *cell)]

    def outline(self, cells: Collection[Cell]) -> tuple[Cell, Cells]:
        """Return the top left corner of some cells, and their shape as measured from that corner.

        Cells that lie across a seam are put together: they start after their widest gap.
        """
        xs, ys = zip(*cells, strict=True)
        width, height = self.circumferences
        if not (width or height):
            return (min(xs), min(ys)), shape_of(cells)
        corners = product(_after_widest_gaps(xs, width), _after_widest_gaps(ys, height))
        # Along an axis that does not wrap, the cells' own extent makes the `%` below do nothing.
        width = width or max(xs) - min(xs) + 1
        height = height or max(ys) - min(ys) + 1
        # Where gaps tie, the least shape wins, so that the place on the torus makes no difference.
        candidates = (
            (sorted(((x - left) % width, (y - top) % height) for x, y in cells), left, top)
            for left, top in islice(corners, max(1, _MOST_CELLS_COMPARED // len(cells)))
        )
        shape, left, top = min(candidates)
        return (left, top), frozenset(shape)

    def state_outline(self, cells: States) -> tuple[Cell, States]:
        """Return the `outline` of some cells, with their states."""
        corner = self.outline(cells)[0] if any(self.circumferences) else top_left(cells)
        return corner, dict(zip(self.measured_from(corner, cells), cells.values(), strict=True))

    def measured_from(self, corner: Cell, cells: Iterable[Cell]) -> list[Cell]:
        """Return the cells as measured right and down from a corner, across any seam."""
        (left, top), (width, height) = corner, self.circumferences
        offsets = ((x - left, y - top) for x, y in cells)
        return [(x % width if width else x, y % height if height else y) for x, y in offsets]

    def displacement(self, before: Collection[Cell], after: Collection[Cell]) -> Cell | None:
        """Return how far some cells have moved, which may be (0, 0).

        Return None if their shape has changed, or if they are moving toward a wall.
        """
        if len(before) != len(after):
            return None
        (old_x, old_y), old_shape = self.outline(before)
        (new_x, new_y), new_shape = self.outline(after)
        if old_shape != new_shape:
            return None
        [(dx, dy)] = self.topology.wrapped([(new_x - old_x, new_y - old_y)])
        if self._walls and ((dx and self.topology.width) or (dy and self.topology.height)):
            return None
        return dx, dy


def _after_widest_gaps(places: Iterable[int], circumference: int) -> list[int]:
    """Return the places after the widest gaps round an axis, or the least if it does not wrap."""
    used = sorted(set(places))
    if not circumference:
        return used[:1]
    gaps = {after: after - before for before, after in pairwise([used[-1] - circumference, *used])}
    widest = max(gaps.values())
    return [place for place, gap in gaps.items() if gap == widest]
