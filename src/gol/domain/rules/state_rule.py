"""This module defines `StateRule`, for rules with more than two states or a longer reach."""

from abc import ABC, abstractmethod
from collections.abc import Mapping

from gol.domain.rules.decision_tree import DecisionTree
from gol.domain.states.grid import StateGrid

MOST_STATES = 256


class StateRule(ABC):
    """A state rule decides the next state of each cell. It is an immutable value.

    Empty space must stay empty: a cell in state 0 with nothing else in reach stays in state 0.
    """

    @property
    @abstractmethod
    def states(self) -> int:
        """The rule has this many states, which are numbered from 0."""

    @property
    def radius(self) -> int:
        """A cell can affect others that are at most this many rows and columns away."""
        return 1

    @property
    def is_triangular(self) -> bool:
        """If this is true, a cell whose x + y is odd has another neighbourhood than the rest.

        As in Golly, x and y count from the top left corner on a board, and from the origin on the
        plane. So a part of either must be stepped from a corner whose x + y is even.
        """
        return False

    @property
    def tree(self) -> DecisionTree | None:
        """This is the same rule as a decision tree, for the fast engines, if it can be one."""
        return None

    @property
    def has_dying_states(self) -> bool:
        """This is true if the states from 2 up are the stages that a cell goes through to die.

        A rule in which each state has a meaning of its own, such as a wire, makes it false.
        """
        return True

    @property
    def has_tree(self) -> bool:
        """This says whether the rule's family supplies a `tree`, without the work of making it."""
        return self.radius == 1 and type(self).tree is not StateRule.tree

    @property
    def colours(self) -> Mapping[int, tuple[int, int, int]]:
        """These are the red, green and blue of the states for which the rule has its own."""
        return {}

    @property
    def state_names(self) -> Mapping[int, str]:
        """These are the names of the states that have one, such as "electron head"."""
        return {}

    @abstractmethod
    def __str__(self) -> str:
        """Spell the rule as Golly does."""

    @abstractmethod
    def next_state(self, grid: StateGrid, x: int, y: int) -> int:
        """Return what one cell becomes. Every faster engine is tested against this definition."""

    def step(self, grid: StateGrid) -> StateGrid:
        """Return the grid that follows, cell by cell and with state 0 beyond the edges."""
        columns, rows = range(grid.width), range(grid.height)
        return StateGrid.from_rows([self.next_state(grid, x, y) for x in columns] for y in rows)
