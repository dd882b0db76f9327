"""What can be asked: a pattern's predecessor, or a pattern that repeats."""

from collections.abc import Iterable
from functools import cached_property, lru_cache
from math import gcd

from attrs import field, frozen

from gol.domain.analysis.periods import divisors
from gol.domain.analysis.shapes import Cells, stepped
from gol.domain.errors import ConflictError, GolError
from gol.domain.geometry import EMPTY_RECT, Cell, Rect, Size, Span, cells_of
from gol.domain.rules.rule import BitRule, Rule
from gol.domain.rules.symmetry import Symmetry, turned_cells
from gol.domain.rules.tables import BITS, TableRule, table_of
from gol.domain.state_grid import StateGrid
from gol.domain.topology import Topology

MOST_CELLS = 30_000
"""Cells in all the generations of a question, with the border that each can affect."""

LEFT_RIGHT, TOP_BOTTOM = (-1, 0, 0, 1), (1, 0, 0, -1)
SYMMETRIES: dict[str, tuple[Symmetry, ...]] = {
    "left-right": (LEFT_RIGHT,),
    "top-bottom": (TOP_BOTTOM,),
    "both": (LEFT_RIGHT, TOP_BOTTOM, (-1, 0, 0, -1)),
    "diagonal": ((0, 1, 1, 0),),
    "half-turn": ((-1, 0, 0, -1),),
    "quarter-turn": ((0, 1, -1, 0), (-1, 0, 0, -1), (0, -1, 1, 0)),
}
"""The turns and flips about the middle of the box that leave a pattern as it was."""


@frozen
class Predecessor:
    """A pattern that becomes exactly the target after some generations."""

    rule: Rule
    spans: Iterable[Span]
    """The target, which is not read until its `bounds` have been checked."""
    bounds: Rect | None
    topology: Topology = field(factory=Topology)
    generations: int = 1
    margin: int | None = None
    """How far the pattern may reach past the bounds. None is one more than the generations."""

    @cached_property
    def target(self) -> Cells:
        return frozenset(cells_of(self.spans))

    @property
    def area(self) -> Rect:
        """Where the pattern is looked for."""
        margin = self.generations + 1 if self.margin is None else self.margin
        return self.topology.board or (self.bounds or EMPTY_RECT).grown(margin, margin)

    def reach(self, generation: int) -> Rect:
        """Return where the pattern can have cells after some generations."""
        return self.topology.board or self.area.grown(generation, generation)

    def check(self) -> None:
        """Refuse a question that cannot be asked."""
        table_for(self.rule)
        if self.topology.edges == "other":
            raise GolError(
                "predecessors can be found on the plane, a board or a plain torus,"
                f" and not on the grid {self.topology.suffix}"
            )
        if self.topology.board and self.margin is not None:
            raise ConflictError("a board or a torus is searched whole, so it takes no margin")
        if self.generations < 1 or (self.margin or 0) < 0:
            raise ConflictError("the generations must be at least 1, and the margin at least 0")
        _check_size(map(self.reach, range(self.generations)))

    def is_answer(self, cells: Cells) -> bool:
        if not all(map(self.area.contains, cells)):
            return False
        for _ in range(self.generations):
            cells = stepped(cells, table_for(self.rule), self.topology)
        return cells == self.target


@frozen
class Periodic:
    """A pattern on the plane that stays in a box until it first repeats, perhaps having moved."""

    rule: Rule
    period: int
    size: Size
    move: Cell = (0, 0)
    symmetry: str | None = None

    @property
    def box(self) -> Rect:
        return Rect(0, 0, *self.size)

    @property
    def turns(self) -> tuple[Symmetry, ...]:
        return SYMMETRIES[self.symmetry] if self.symmetry else ()

    def images(self, cell: Cell) -> list[Cell]:
        """Return the cells that the symmetry ties to this one."""
        right, bottom = self.size[0] - 1, self.size[1] - 1
        # The middle of the box may lie between cells, so distances from it are doubled.
        doubled = [(2 * cell[0] - right, 2 * cell[1] - bottom)]
        turned = (image for turn in self.turns for image in turned_cells(doubled, turn))
        return [((x + right) // 2, (y + bottom) // 2) for x, y in turned]

    def shorter_periods(self) -> list[tuple[int, Cell]]:
        """Return the periods and moves of which any quicker repetition would make one hold."""
        dx, dy = self.move
        primes = [n for n in divisors(gcd(self.period, dx, dy)) if len(divisors(n)) == 2]
        return [(self.period // n, (dx // n, dy // n)) for n in primes]

    def check(self) -> None:
        """Refuse a question that cannot be asked."""
        table_for(self.rule)
        if min(self.period, *self.size) < 1:
            raise ConflictError("the period and the sides of the box must be at least 1")
        name = self.symmetry
        if name is not None and name not in SYMMETRIES:
            raise ConflictError(f"{name!r} is no symmetry; there are {', '.join(SYMMETRIES)}")
        (dx, dy), (width, height) = self.move, self.size
        for turn in self.turns:
            if turned_cells([self.move], turn) != [self.move]:
                raise ConflictError(f"a pattern with the symmetry {name} cannot move by {dx},{dy}")
            swaps_axes = turn[0] == 0
            if swaps_axes and width != height:
                raise ConflictError(f"the symmetry {name} needs a square box, not {width}x{height}")
            if not self.rule_has(turn):
                raise ConflictError(f"the rule {self.rule} does not have the symmetry {name}")
        _check_size(self.box for _ in range(self.period))

    def rule_has(self, turn: Symmetry) -> bool:
        return turn in _bit_rule_of(self.rule).symmetries

    def is_answer(self, cells: Cells) -> bool:
        phases = [cells]
        for _ in range(self.period):
            phases.append(stepped(phases[-1], table_for(self.rule)))

        def repeats(period: int, move: Cell) -> bool:
            return phases[period] == {(x + move[0], y + move[1]) for x, y in cells}

        return (
            bool(cells)
            and all(map(self.box.contains, frozenset().union(*phases[:-1])))
            and all(cells.issuperset(self.images(cell)) for cell in cells)
            and repeats(self.period, self.move)
            and not any(repeats(*shorter) for shorter in self.shorter_periods())
        )


def table_for(rule: Rule) -> int:
    """Return the table of a rule, or refuse a rule that the clauses cannot express."""
    return _bit_rule_of(rule).tables[0]


@lru_cache(8)
def _bit_rule_of(rule: Rule) -> BitRule:
    def next_state(neighborhood: int) -> bool:
        rows = ([int(neighborhood & BITS[x, y] > 0) for x in (-1, 0, 1)] for y in (-1, 0, 1))
        return rule.next_state(StateGrid.from_rows(rows), 1, 1) == 1

    if bit_rule := rule.bit_rule:
        if not bit_rule.has_b0:
            return bit_rule
    elif rule.states == 2 and rule.radius == 1 and not rule.is_triangular:
        return TableRule(str(rule), (table_of(next_state),))  # A rule file, or Larger than Life.
    raise GolError(f"finding needs a two-state rule of range 1 without B0, and not {rule}")


def _check_size(generations: Iterable[Rect]) -> None:
    cells = 0
    for area in generations:
        cells += (area.width + 2) * (area.height + 2)
        if cells > MOST_CELLS:
            raise GolError(
                f"the search is past the limit of {MOST_CELLS:,} cells in all its generations,"
                " counting a border of one cell round each"
            )
