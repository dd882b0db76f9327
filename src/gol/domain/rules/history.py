"""History rules, such as LifeHistory, which run a two-state rule and remember where life has been.

The odd states are alive, and they live and die as in the base rule. The other states record the
past or carry marks. Only a wall changes what happens: it is never born, and it kills its
live neighbours.
"""

import re
from functools import cached_property

from attrs import frozen

from gol.domain.errors import GolError
from gol.domain.geometry import Cell
from gol.domain.rules.decision_tree import MOORE_ORDER, DecisionTree, decision_tree
from gol.domain.rules.life_like import CONWAY
from gol.domain.rules.map_rule import spell_hexagonal_map
from gol.domain.rules.rule import BitRule, Rule
from gol.domain.rules.symmetry import Symmetry
from gol.domain.rules.tables import BITS, HEXAGONAL, MOORE, VON_NEUMANN, lives
from gol.domain.state_grid import StateGrid

WALL = 6
_NAMES = dict(
    enumerate(["dead", "alive", "once alive", "marked alive", "marked dead", "start", "wall"])
)
_COLOURS = {
    1: (0, 255, 0),
    2: (0, 0, 128),
    3: (216, 255, 216),
    4: (255, 0, 0),
    5: (255, 255, 0),
    6: (96, 96, 96),
}
# What each of the seven states becomes, if the base rule has the cell live or die.
_IF_ALIVE = (1, 1, 1, 3, 3, 5, 6)
_IF_DEAD = (0, 2, 2, 4, 4, 4, 6)


@frozen
class HistoryRule(Rule):
    """A two-state rule without B0, and five more states for marks."""

    base: BitRule

    states = len(_NAMES)
    state_names = _NAMES
    colours = _COLOURS
    has_dying_states = False

    @property
    def symmetries(self) -> tuple[Symmetry, ...]:
        return self.base.symmetries

    def __str__(self) -> str:
        if self.base == CONWAY:
            return "LifeHistory"
        if str(self.base).startswith("MAP") and self._neighbors == HEXAGONAL:
            return f"{spell_hexagonal_map(self._lives, history=True)}History"
        return f"{self.base}History"

    def next_state(self, grid: StateGrid, x: int, y: int) -> int:
        around = {bit: grid.state(x + dx, y + dy) for (dx, dy), bit in BITS.items()}
        live = sum(bit for bit, state in around.items() if state % 2)
        walls = sum(bit for bit, state in around.items() if state == WALL)
        return self._after(grid.state(x, y), live, bool(walls & self._neighbors))

    @cached_property
    def tree(self) -> DecisionTree:
        def add(summary: tuple[int, int, bool], offset: Cell, state: int) -> tuple[int, int, bool]:
            _, live, by_wall = summary
            own_state = state if offset == (0, 0) else 0
            is_wall = state == WALL and bool(BITS[offset] & self._neighbors)
            return own_state, live + state % 2 * BITS[offset], by_wall or is_wall

        start = 0, 0, False
        return decision_tree(self.states, MOORE_ORDER, start, add, lambda s: self._after(*s))

    def _after(self, state: int, live: int, by_wall: bool) -> int:
        """Return what follows a state, given its neighbourhood of live cells."""
        is_killed = by_wall and state % 2 == 1
        return (_IF_ALIVE if self._lives(live) and not is_killed else _IF_DEAD)[state]

    def _lives(self, neighborhood: int) -> bool:
        return lives(self.base.tables[0], neighborhood)

    @cached_property
    def _neighbors(self) -> int:
        """The mask of the cells from which a wall kills, which the base's spelling decides."""
        spelling = str(self.base)
        if spelling.startswith("MAP"):
            return {6: VON_NEUMANN, 22: HEXAGONAL}.get(len(spelling.removeprefix("MAP")), MOORE)
        return {"V": VON_NEUMANN, "H": HEXAGONAL}.get(spelling[-1], MOORE)


def with_marks(rule: Rule) -> Rule:
    """Return the History rule over a rule, or the rule itself if it can have none."""
    if not isinstance(rule, BitRule):
        return rule
    # In a MAP rule, B0 is the highest bit of the first character.
    has_b0 = re.match(r"B0|MAP[g-z0-9+/]", str(rule))
    return rule if has_b0 else HistoryRule(rule)


def without_marks(rule: Rule) -> Rule:
    """Return the base of a History rule, and any other rule as it is."""
    return rule.base if isinstance(rule, HistoryRule) else rule


def check_marks(rule: Rule) -> None:
    """Refuse a rule that has no marks, for a user who asked for them."""
    if isinstance(rule, HistoryRule):
        return
    marked = with_marks(rule)
    advice = "that rule can have none" if marked is rule else f"for marks, give the rule {marked}"
    raise GolError(f"only a History rule runs with marks, and this runs as {rule}; {advice}")
