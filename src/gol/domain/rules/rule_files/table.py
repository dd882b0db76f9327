"""The `@TABLE` of a rule file: transitions, of which the first to match gives the next state."""

import re
from collections.abc import Iterator, Mapping, Sequence
from itertools import product
from math import prod
from operator import contains
from typing import NamedTuple, TypeVar

from gol.domain.geometry import Cell
from gol.domain.rules.rule_files.sections import Line, Section
from gol.domain.state_grid import StateGrid
from gol.domain.text import excerpt

MOST_TRANSITIONS = 2**17
"""Counted after the bound variables are written out."""

_N, _NE, _E, _SE = (0, -1), (1, -1), (1, 0), (1, 1)
_S, _SW, _W, _NW = (0, 1), (-1, 1), (-1, 0), (-1, -1)


class RingSymmetry(NamedTuple):
    """The other orders in which the neighbours of a transition also match."""

    rotations: int = 1
    reflects: bool = False
    permutes: bool = False
    """Whether the neighbours match in any order at all."""

    def arrangements(self, neighbors: int) -> list[tuple[int, ...]]:
        """Return each rotation and reflection of a ring of neighbours, as a list of its places."""
        starts = range(0, neighbors, neighbors // self.rotations)
        directions = (1, -1) if self.reflects else (1,)
        return [
            tuple((start + direction * place) % neighbors for place in range(neighbors))
            for start in starts
            for direction in directions
        ]


class Ring(NamedTuple):
    """The neighbours in the order of a transition, and the symmetries that they may have."""

    neighbors: tuple[Cell, ...]
    symmetries: Mapping[str, RingSymmetry]


_COMMON = {"none": RingSymmetry(), "permute": RingSymmetry(permutes=True)}
_SQUARE = _COMMON | {
    "reflect_horizontal": RingSymmetry(reflects=True),
    "rotate4": RingSymmetry(4),
    "rotate4reflect": RingSymmetry(4, reflects=True),
}
_MOORE = _SQUARE | {"rotate8": RingSymmetry(8), "rotate8reflect": RingSymmetry(8, reflects=True)}
_HEXAGONAL = _COMMON | {
    "rotate2": RingSymmetry(2),
    "rotate3": RingSymmetry(3),
    "rotate6": RingSymmetry(6),
    "rotate6reflect": RingSymmetry(6, reflects=True),
}
NEIGHBORHOODS = {
    "vonNeumann": Ring((_N, _E, _S, _W), _SQUARE),
    "Moore": Ring((_N, _NE, _E, _SE, _S, _SW, _W, _NW), _MOORE),
    "hexagonal": Ring((_N, _E, _SE, _S, _W, _NW), _HEXAGONAL),
    # Swapping west and east is half a turn of a ring of two.
    "oneDimensional": Ring((_W, _E), _COMMON | {"reflect": RingSymmetry(2)}),
}


StateSet = frozenset[int]


class Transition(NamedTuple):
    """The states allowed in a cell and in each of its neighbours, and what the cell becomes."""

    own: StateSet
    neighbors: tuple[StateSet, ...]
    result: int


class Table(NamedTuple):
    """Transitions without variables: a bound one has become a transition for each state."""

    states: int
    neighbors: tuple[Cell, ...]
    symmetry: RingSymmetry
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


# A variable keeps the order of its states, which decides between two ways of matching a line.
Variables = dict[str, tuple[int, ...]]
Choice = TypeVar("Choice")


def read_table(section: Section) -> Table:
    settings, lines = section.split_settings(["n_states", "neighborhood", "symmetries"])
    states = settings["n_states"].count_of_states(settings["n_states"].text)
    neighbors, symmetries = _chosen(settings["neighborhood"], NEIGHBORHOODS, "neighborhood")
    symmetry = _chosen(settings["symmetries"], symmetries, "symmetry")

    variables: Variables = {}
    transitions: list[Transition] = []
    for line in lines:
        if re.match(r"var\s", line.text, re.IGNORECASE):
            name, members = _variable(line, variables, states)
            variables[name] = members
            continue
        entries = _entries(line, len(neighbors) + 2, variables, states)
        meanings = {entry: _states_of(entry, line, variables, states) for entry in entries}
        bound = _bound_variables(entries, meanings, line)
        if len(transitions) + prod(len(meanings[name]) for name in bound) > MOST_TRANSITIONS:
            limit = f"the limit of {MOST_TRANSITIONS:,} transitions"
            raise line.fault(f"with its bound variables written out, the table is past {limit}")
        transitions += _written_out(entries, meanings, bound)
    return Table(states, neighbors, symmetry, tuple(transitions))


def _chosen(setting: Line, choices: Mapping[str, Choice], kind: str) -> Choice:
    for name, choice in choices.items():
        if name.lower() == setting.text.lower():
            return choice
    raise setting.fault(
        f"unknown {kind} {excerpt(setting.text, 40)}; choose from {', '.join(choices)}"
    )


def _variable(line: Line, variables: Variables, states: int) -> tuple[str, tuple[int, ...]]:
    """Return the name and the states of a line such as `var a={0,1,b}`."""
    words = re.findall(r"[^\s={,};]+", line.text)
    if words[-1] not in variables:  # Golly takes `{0,1]`, and a published rule has one.
        words[-1:] = words[-1].removesuffix("]").split()
    if len(words) < 3:
        raise line.fault("a variable needs a name and some states, as in var a={0,1}")
    members = (state for word in words[2:] for state in _states_of(word, line, variables, states))
    return words[1], tuple(dict.fromkeys(members))


def _entries(line: Line, count: int, variables: Variables, states: int) -> list[str]:
    """Return the entries of a transition: the cell, its neighbours and its next state."""
    entries = re.findall(r"[^\s,;]+", line.text)
    if states <= 10 and "," not in line.text and (digits := re.match(r"[0-9]{2,}", line.text)):
        entries = list(digits[0])
    # Golly passes over whatever follows the last entry. That suits a remark which lacks its `#`,
    # but one more state or variable means that the line does not say what its writer meant.
    if len(entries) > count and not (entries[count].isdigit() or entries[count] in variables):
        return entries[:count]
    if len(entries) != count:
        raise line.fault(f"a transition needs {count} entries here, and this has {len(entries)}")
    return entries


def _states_of(word: str, line: Line, variables: Variables, states: int) -> tuple[int, ...]:
    if word in variables:
        return variables[word]
    if not word.isdigit():
        raise line.fault(f"unknown variable {excerpt(word, 40)}")
    return (line.state(word, states),)


def _bound_variables(entries: list[str], meanings: Variables, line: Line) -> list[str]:
    """Return the variables that a transition repeats, and which stand for one state throughout."""
    result = entries[-1]
    if len(meanings[result]) > 1 and result not in entries[:-1]:
        raise line.fault(f"the output {excerpt(result, 40)} is a variable that no input binds")
    repeated = (name for name in meanings if entries.count(name) > 1 and len(meanings[name]) > 1)
    # When a symmetry lets a line match in two ways, the order of writing it out picks the result.
    # In Golly, the variable that comes first in the alphabet changes fastest.
    return sorted(repeated, reverse=True)


def _written_out(entries: list[str], meanings: Variables, bound: list[str]) -> Iterator[Transition]:
    """Yield a transition for each way of giving states to the bound variables."""
    sets = {entry: frozenset(states) for entry, states in meanings.items()}
    choices = ([frozenset([state]) for state in meanings[name]] for name in bound)
    for chosen in product(*choices):
        sets.update(zip(bound, chosen, strict=True))
        own, *neighbors, (result,) = (sets[entry] for entry in entries)
        yield Transition(own, tuple(neighbors), result)
