"""The `Rule`, and the `BitRule` that the engines for two states run."""

from __future__ import annotations

import re
from abc import ABC, abstractmethod
from collections.abc import Mapping
from typing import TYPE_CHECKING

from gol.domain.errors import GolError
from gol.domain.geometry import Cell, Rect
from gol.domain.grid import Grid
from gol.domain.rules.symmetry import Symmetry
from gol.domain.state_grid import StateGrid

if TYPE_CHECKING:
    from gol.domain.rules.decision_tree import DecisionTree

MOST_STATES = 256
# Every reader needs these two facts of `history.py`, which few runs load.
STATES_IN_SUPER = 26
WALL = 6

Rgb = tuple[int, int, int]


class Rule(ABC):
    """What each cell becomes. A rule is an immutable value, and `str` spells it as Golly does.

    Empty space stays empty: a cell in state 0 with nothing else in reach stays in state 0.
    """

    @property
    @abstractmethod
    def states(self) -> int:
        """The number of states, which are numbered from 0."""

    @property
    def radius(self) -> int:
        """How many rows and columns away a cell can affect another."""
        return 1

    @property
    def colours(self) -> Mapping[int, Rgb]:
        """The colours of the states for which the rule has its own."""
        return {}

    @property
    def state_names(self) -> Mapping[int, str]:
        """The names of the states that have one, such as "electron head"."""
        return {}

    @property
    def has_dying_states(self) -> bool:
        """Whether any states from 2 up are stages of dying, and not things such as a wire."""
        return True

    @property
    def is_hexagonal(self) -> bool:
        """Whether the cells are hexagons, which touch all but their north-east and south-west."""
        return False

    @property
    def is_triangular(self) -> bool:
        """Whether a cell whose x + y is odd has another neighbourhood than the rest.

        As in Golly, x and y count from the top left corner on a board, and from the origin on the
        plane. So a part of either must be stepped from a corner whose x + y is even.
        """
        return False

    @property
    def symmetries(self) -> tuple[Symmetry, ...]:
        """The rotations and reflections after which a pattern evolves alike; empty if unknown."""
        return ()

    @property
    def bit_rule(self) -> BitRule | None:
        """The same rule as a `BitRule`, if it has one."""
        return None

    @property
    def tree(self) -> DecisionTree | None:
        """The same rule as a decision tree, if its family runs as one."""
        return None

    @property
    def has_tree(self) -> bool:
        """Whether there is a `tree`, found without the work of making it."""
        return self.radius == 1 and type(self).tree is not Rule.tree

    @property
    def spelling(self) -> str:
        """What a user can type to get this rule, which may be the path of its file."""
        return str(self)

    @abstractmethod
    def __str__(self) -> str: ...

    @abstractmethod
    def next_state(self, grid: StateGrid, x: int, y: int) -> int:
        """Return what one cell becomes. Every faster engine is tested against this definition."""

    def step(self, grid: StateGrid) -> StateGrid:
        """Return the grid that follows, cell by cell and with state 0 beyond the edges."""
        columns, rows = range(grid.width), range(grid.height)
        return StateGrid.from_rows([self.next_state(grid, x, y) for x in columns] for y in rows)

    def in_step(self, _generations: int, /) -> bool:
        """Return whether the rule acts alike at two times that are this many generations apart."""
        return True

    def check_state(self, state: int) -> None:
        if not 0 <= state < self.states:
            raise GolError(f"{self} has no state {state}; its states are 0 to {self.states - 1}")


class BitRule(Rule):
    """A rule of two states and the eight neighbours, which runs at a bit a cell."""

    states = 2

    @property
    def bit_rule(self) -> BitRule:
        return self

    @property
    @abstractmethod
    def tables(self) -> tuple[int, ...]:
        """What each 3x3 neighbourhood becomes, in the form that `tables.py` explains.

        Most rules have one table. Some B0 rules have one for even generations and one for odd.
        """

    @property
    @abstractmethod
    def neighbors(self) -> tuple[Cell, ...]:
        """The offsets from a cell to every cell that it can affect or be affected by."""

    @property
    def has_b0(self) -> bool:
        """Whether empty space comes alive. `tables` hide that, so only the spelling tells.

        In a MAP rule, B0 is the highest bit of the first character.
        """
        return re.match("B0|MAP[g-z0-9+/]", str(self)) is not None

    def next_state(self, grid: StateGrid, x: int, y: int) -> int:
        """Return what one cell of an even generation becomes."""
        around = grid.cropped(Rect(x - 1, y - 1, 3, 3)).occupied()
        return int(self.step_bits(around, 0).is_alive(1, 1))

    @abstractmethod
    def step_bits(self, grid: Grid, generation: int, /) -> Grid:
        """Return the grid that follows this generation, cell by cell and with dead edges."""

    def in_step(self, generations: int, /) -> bool:
        return generations % len(self.tables) == 0
