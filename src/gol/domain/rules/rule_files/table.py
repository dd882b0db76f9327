"""A rule table is a list of transitions. The first that matches gives a cell its next state."""

from collections.abc import Sequence
from operator import contains
from typing import NamedTuple

from gol.domain.geometry import Cell
from gol.domain.rules.rule_files.neighborhoods import Symmetry
from gol.domain.state_grid import StateGrid

StateSet = frozenset[int]


class Transition(NamedTuple):
    """A transition has the states that it allows in a cell and in each of its neighbours."""

    own: StateSet
    neighbors: tuple[StateSet, ...]
    result: int


class Table(NamedTuple):
    """A table has no variables left: a bound one has become a transition for each of its states."""

    states: int
    neighbors: tuple[Cell, ...]
    symmetry: Symmetry
    transitions: tuple[Transition, ...]

    def next_state(self, grid: StateGrid, x: int, y: int) -> int:
        """Return what one cell becomes. If no transition matches, it stays as it is."""
        own = grid.state(x, y)
        around = [grid.state(x + dx, y + dy) for dx, dy in self.neighbors]
        arrangements = self.symmetry.arrangements(len(around))
        views = {tuple(around[place] for place in places) for places in arrangements}
        matches = _matches_in_any_order if self.symmetry.permutes else _matches_in_order
        for transition in self.transitions:
            if own in transition.own and any(matches(transition.neighbors, v) for v in views):
                return transition.result
        return own


def _matches_in_order(allowed: Sequence[StateSet], states: Sequence[int]) -> bool:
    return all(map(contains, allowed, states))


def _matches_in_any_order(allowed: Sequence[StateSet], states: Sequence[int]) -> bool:
    """Return whether each state can be given a set of its own that allows it."""
    # Each way of placing the states so far is remembered by the sets that it leaves free.
    ways = {frozenset(range(len(allowed)))}
    for state in states:
        ways = {free - {place} for free in ways for place in free if state in allowed[place]}
    return bool(ways)
