"""Generations rules, such as Brian's Brain, in which a cell takes time to die.

State 1 is alive, and is the only state that counts as a neighbour. A dying cell goes through each
higher state in turn and then back to 0, and until then nothing can be born in its place.
"""

import re
from collections.abc import Mapping
from functools import cached_property

from attrs import frozen

from gol.domain.errors import GolError
from gol.domain.geometry import Cell
from gol.domain.rules.decision_tree import MOORE_ORDER, DecisionTree, decision_tree
from gol.domain.rules.isotropic import parse_isotropic
from gol.domain.rules.life_like import parse_life_like, split_birth_survival
from gol.domain.rules.map_rule import parse_map
from gol.domain.rules.rule import MOST_STATES, BitRule
from gol.domain.rules.spelled_rule import SpelledRule
from gol.domain.rules.symmetry import Symmetry
from gol.domain.rules.tables import BITS, lives
from gol.domain.state_grid import StateGrid

_FORMS = (
    # Golly's 345/2/4 and B2/S345/4, and LifeViewer's B2/S345/C4 and B2/S345/G4.
    r"(?P<base>.*)[/_][cg]?(?P<states>[0-9]{1,9})(?P<neighborhood>[vh]?)",
    # Catagolue's g4b2s345.
    r"g(?P<states>[0-9]{1,9})/?(?P<base>b.*)(?P<neighborhood>)",
)


@frozen
class GenerationsRule(SpelledRule):
    """The births and survivals of a two-state `base`, and a number of states."""

    base: BitRule
    states: int

    @property
    def state_names(self) -> Mapping[int, str]:
        return {0: "dead", 1: "alive", **dict.fromkeys(range(2, self.states), "dying")}

    @property
    def is_hexagonal(self) -> bool:
        return self.base.is_hexagonal

    @property
    def symmetries(self) -> tuple[Symmetry, ...]:
        return self.base.symmetries

    @property
    def bit_rule(self) -> BitRule | None:
        return self.base if self.states == 2 and len(self.base.tables) == 1 else None

    def __str__(self) -> str:
        if parts := split_birth_survival(str(self.base)):
            return f"{parts.survival}/{parts.birth}/{self.states}{parts.neighborhood.upper()}"
        return f"{self.base}/{self.states}"

    def next_state(self, grid: StateGrid, x: int, y: int) -> int:
        state = grid.state(x, y)
        live = (bit for (dx, dy), bit in BITS.items() if grid.state(x + dx, y + dy) == 1)
        return self._after(state, sum(live))

    @cached_property
    def tree(self) -> DecisionTree:
        def add(summary: tuple[int, int], offset: Cell, state: int) -> tuple[int, int]:
            _, live = summary
            own_state = state if offset == (0, 0) else 0
            return own_state, live + (BITS[offset] if state == 1 else 0)

        return decision_tree(self.states, MOORE_ORDER, (0, 0), add, lambda s: self._after(*s))

    def _after(self, state: int, neighborhood: int) -> int:
        """Return what follows a state, given the neighbourhood of cells that are in state 1."""
        if state <= 1 and lives(self.base.tables[0], neighborhood):
            return 1
        return (state + 1) % self.states if state else 0


def parse_generations_rule(spelling: str) -> GenerationsRule | None:
    """Return the rule, or None unless the spelling is a two-state rule and a number of states."""
    matches = (re.fullmatch(form, spelling, re.IGNORECASE) for form in _FORMS)
    for match in filter(None, matches):
        text = match["base"] + match["neighborhood"]
        if base := parse_life_like(text) or parse_isotropic(text) or parse_map(text, history=False):
            if not 2 <= int(match["states"]) <= MOST_STATES:
                raise GolError(f"a Generations rule has from 2 to {MOST_STATES} states")
            if base.has_b0:
                raise GolError("a Generations rule cannot have B0")
            return GenerationsRule(base, int(match["states"]))
    return None
