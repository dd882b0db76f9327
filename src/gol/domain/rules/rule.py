"""The protocol that every family of rules fills."""

from collections.abc import Hashable
from typing import Protocol

from gol.domain.grid import Grid


class Rule(Hashable, Protocol):
    """A rule decides what each cell becomes. It is an immutable value, and `str` spells it."""

    @property
    def tables(self) -> tuple[int, ...]:
        """The tables say what each 3x3 neighbourhood becomes; `tables.py` explains their form.

        Most rules have one. Some B0 rules have one for even generations and one for odd ones.
        """

    def step(self, grid: Grid, generation: int, /) -> Grid:
        """Return the grid that follows this generation, cell by cell and with dead edges."""


def in_step(rule: Rule, generations: int) -> bool:
    """Return whether the rule acts alike at two times that are this many generations apart."""
    return generations % len(rule.tables) == 0
