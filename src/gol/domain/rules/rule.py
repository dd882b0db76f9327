"""This module defines `Rule`, the protocol for rules of two states and eight neighbours."""

from collections.abc import Hashable
from typing import Protocol

from gol.domain.errors import GolError
from gol.domain.geometry import Cell
from gol.domain.grid import Grid
from gol.domain.rules.state_rule import StateRule
from gol.domain.rules.symmetry import Symmetry


class Rule(Hashable, Protocol):
    """A rule decides what each cell becomes. It is an immutable value, and `str` spells it."""

    @property
    def states(self) -> int:
        """The rule has this many states, which is always 2."""

    @property
    def tables(self) -> tuple[int, ...]:
        """The tables say what each 3x3 neighbourhood becomes; `tables.py` explains their form.

        Most rules have one. Some B0 rules have one for even generations and one for odd ones.
        """

    @property
    def neighbors(self) -> tuple[Cell, ...]:
        """These offsets lead from a cell to every cell that it can affect or be affected by."""

    @property
    def symmetries(self) -> tuple[Symmetry, ...]:
        """A pattern evolves in the same way after any of these rotations and reflections."""

    def step(self, grid: Grid, generation: int, /) -> Grid:
        """Return the grid that follows this generation, cell by cell and with dead edges."""


AnyRule = Rule | StateRule


def with_two_states(rule: AnyRule, work: str) -> Rule:
    """Return the rule, or refuse to do this work if it has more states or a longer reach."""
    if isinstance(rule, StateRule):
        raise GolError(f"{work} needs two states and the eight neighbours, which {rule} lacks")
    return rule


def in_step(rule: AnyRule, generations: int) -> bool:
    """Return whether the rule acts alike at two times that are this many generations apart."""
    return isinstance(rule, StateRule) or generations % len(rule.tables) == 0
