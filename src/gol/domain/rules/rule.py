"""This module defines `Rule`, the protocol that every family of rules fills."""

from collections.abc import Hashable
from typing import Protocol

from gol.domain.geometry import Cell
from gol.domain.grid import Grid
from gol.domain.rules.symmetry import Symmetry


class Rule(Hashable, Protocol):
    """A rule decides what each cell becomes. It is an immutable value, and `str` spells it."""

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


def in_step(rule: Rule, generations: int) -> bool:
    """Return whether the rule acts alike at two times that are this many generations apart."""
    return generations % len(rule.tables) == 0
