"""History and Super rules, such as LifeHistory, which run a two-state rule and keep marks on it.

The odd states are alive, and they live and die as in the base rule. The other states record the
past or carry marks. Only a wall changes what happens: it is never born, and it kills its live
neighbours. History has the first seven of Super's 26 states, and they act alike in both.
"""

from functools import cache, cached_property
from typing import ClassVar

from attrs import frozen

from gol.domain.errors import GolError
from gol.domain.geometry import Cell
from gol.domain.rules.decision_tree import MOORE_ORDER, DecisionTree, decision_tree
from gol.domain.rules.life_like import CONWAY
from gol.domain.rules.map_rule import spell_hexagonal_map
from gol.domain.rules.rule import STATES_IN_SUPER, WALL, BitRule, Rgb, Rule
from gol.domain.rules.spelled_rule import SpelledRule
from gol.domain.rules.symmetry import Symmetry
from gol.domain.rules.tables import BITS, lives, neighbors_spelled, table_of
from gol.domain.state_grid import StateGrid

# The name of each state, and the colour that Golly gives it.
_HISTORY_STATES = {
    1: ("alive", (0, 255, 0)),
    2: ("once alive", (0, 0, 128)),
    3: ("marked alive", (216, 255, 216)),
    4: ("marked dead", (255, 0, 0)),
    5: ("start", (255, 255, 0)),
    6: ("wall", (96, 96, 96)),
}
_SUPER_STATES = _HISTORY_STATES | {
    2: ("once alive", (0, 0, 160)),
    3: ("marked alive", (255, 216, 255)),
    7: ("boundary, alive", (255, 105, 180)),
    8: ("boundary, dead", (128, 0, 128)),
    9: ("alive, trail 2", (0, 191, 255)),
    10: ("trail 2", (0, 64, 128)),
    11: ("alive, trail 3", (64, 224, 208)),
    12: ("trail 3", (0, 128, 64)),
    13: ("alive, no trail 1", (255, 255, 255)),
    14: ("vanishing label", (255, 99, 71)),
    15: ("alive, no trail 2", (250, 128, 114)),
    16: ("removable label", (219, 112, 147)),
    17: ("alive, no trail 3", (255, 165, 0)),
    18: ("cycling label 1", (245, 222, 179)),
    19: ("alive, no trail 4", (0, 255, 255)),
    20: ("cycling label 2", (192, 192, 192)),
    21: ("alive, no trail 5", (192, 255, 128)),
    22: ("cycling label 3", (255, 182, 193)),
    23: ("alive, no trail 6", (0, 255, 127)),
    24: ("hidden label", (1, 1, 1)),
    25: ("alive, no trail 7", (255, 0, 127)),
}

_ALIVE = frozenset(range(1, STATES_IN_SUPER, 2))
_NO_TRAIL = frozenset(range(13, STATES_IN_SUPER, 2))
_ERASED_BY_A_WALL = frozenset([7, 8, *range(13, STATES_IN_SUPER)])
_AFTER_DEATH = {1: 2, 3: 4, 5: 4, 7: 8, 9: 10, 11: 12}
_AFTER_BIRTH = {4: 3, 8: 7}
# The neighbours that change a label, and what it then becomes.
_LABEL_CHANGES = {
    16: (_ALIVE | {14}, 14),
    18: (frozenset([22]), 22),
    20: (frozenset([18]), 18),
    22: (frozenset([20]), 20),
    24: (_ALIVE | {14, 18}, 18),
}
_SPREADING_LABELS = frozenset([14, 18, 20, 22])

_Summary = tuple[int, frozenset[int], int]
"""What remains of the base's table, the states among the neighbours, and the latest state."""


@frozen
class HistoryRule(SpelledRule):
    """A two-state rule without B0, and five more states for marks."""

    base: BitRule

    suffix: ClassVar[str] = "History"
    _looks: ClassVar[dict[int, tuple[str, Rgb]]] = _HISTORY_STATES
    has_dying_states = False

    @property
    def states(self) -> int:
        return len(self._looks) + 1

    @property
    def state_names(self) -> dict[int, str]:
        return {0: "dead"} | {state: name for state, (name, _) in self._looks.items()}

    @property
    def colours(self) -> dict[int, Rgb]:
        usual = {state: colour for state, (_, colour) in self._looks.items()}
        return {**usual, **self.given_colours}

    @property
    def is_hexagonal(self) -> bool:
        return self.base.is_hexagonal

    @property
    def symmetries(self) -> tuple[Symmetry, ...]:
        return self.base.symmetries

    def __str__(self) -> str:
        if self.base == CONWAY:
            return f"Life{self.suffix}"
        if str(self.base).startswith("MAP") and self.is_hexagonal:
            return f"{spell_hexagonal_map(self._lives, history=True)}{self.suffix}"
        return f"{self.base}{self.suffix}"

    def next_state(self, grid: StateGrid, x: int, y: int) -> int:
        cells = {bit: grid.state(x + dx, y + dy) for (dx, dy), bit in BITS.items()}
        live = sum(bit for bit, state in cells.items() if state % 2)
        around = frozenset(state for bit, state in cells.items() if bit & self._neighbors)
        return _after(grid.state(x, y), self._lives(live), around)

    @cached_property
    def tree(self) -> DecisionTree:
        where_dead = {bit: _table_where_dead(bit) for bit in BITS.values()}
        neighbors, joined = self._neighbors, cache(_joined)

        # Each cell halves the table, so paths that the base cannot tell apart share a summary.
        def add(summary: _Summary, offset: Cell, state: int) -> _Summary:
            table, around, _ = summary
            bit = BITS[offset]
            table = (table >> bit if state % 2 else table) & where_dead[bit]
            around = joined(around, state) if bit & neighbors else around
            return table, around, state if offset == (0, 0) else 0

        def answer(summary: _Summary) -> int:
            table, around, state = summary
            return _after(state, table == 1, around)

        start: _Summary = self.base.tables[0], frozenset(), 0
        return decision_tree(self.states, MOORE_ORDER, start, add, answer)

    def _lives(self, neighborhood: int) -> bool:
        return lives(self.base.tables[0], neighborhood)

    @cached_property
    def _neighbors(self) -> int:
        """The mask of the cells from which a mark acts, which the base's spelling decides."""
        return neighbors_spelled(str(self.base))


@frozen
class SuperRule(HistoryRule):
    """History with 19 more states: other trails, live cells that leave none, and labels."""

    suffix = "Super"
    _looks = _SUPER_STATES


def _after(state: int, base_lives: bool, around: frozenset[int]) -> int:
    """Return what follows a state, given the base's verdict and the states of the neighbours."""
    if WALL in around and state in _ERASED_BY_A_WALL:
        return 0
    if state in _ALIVE:
        return state if base_lives and WALL not in around else _AFTER_DEATH.get(state, 0)
    if base_lives and state != WALL:
        return _AFTER_BIRTH.get(state) or _child_of(around & _ALIVE)
    if state in _LABEL_CHANGES:
        causes, changed = _LABEL_CHANGES[state]
        return changed if causes & around else state
    return 0 if state == 14 else state


def _child_of(parents: frozenset[int]) -> int:
    """Return the state in which a cell is born, given those of its live neighbours."""
    highest = max(parents, default=0)
    if highest >= 9 and parents <= {highest, 3 if highest in _NO_TRAIL else 7}:
        return highest
    return 13 if parents and parents <= _NO_TRAIL | {7} else 1


def _joined(around: frozenset[int], state: int) -> frozenset[int]:
    """Add a neighbour's state, and give one set for all those that no cell can tell apart."""
    around |= {state}
    parents = around & _ALIVE
    if 5 in parents or (len(parents) > 1 and _child_of(parents) == 1):
        parents = frozenset([1])
    elif len(parents) > 1 and parents <= _NO_TRAIL | {7}:
        parents = frozenset([7, 13])
    # A wall erases every label beside it, so the other labels no longer matter.
    return parents | ({WALL} if WALL in around else around & _SPREADING_LABELS)


def _table_where_dead(bit: int) -> int:
    return table_of(lambda neighborhood: not neighborhood & bit)


def with_marks(rule: Rule, kind: type[HistoryRule] = HistoryRule) -> Rule:
    """Return the History or Super rule over a rule, or the rule itself if it can have none."""
    return kind(rule) if isinstance(rule, BitRule) and not rule.has_b0 else rule


def without_marks(rule: Rule) -> Rule:
    """Return the base of a History or Super rule, and any other rule as it is."""
    return rule.base if isinstance(rule, HistoryRule) else rule


def check_marks(rule: Rule) -> None:
    """Refuse a rule that has no marks, for a user who asked for them."""
    if isinstance(rule, HistoryRule):
        return
    marked = with_marks(rule)
    advice = "that rule can have none" if marked is rule else f"for marks, give the rule {marked}"
    raise GolError(f"only a History or Super rule has marks, and this runs as {rule}; {advice}")
