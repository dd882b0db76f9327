"""These functions read and write the states of any universe, whether it has two or more."""

from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Iterable, Iterator

from gol.domain.errors import GolError
from gol.domain.geometry import Rect, Span, spans_of_rows
from gol.domain.limits import check_state_area
from gol.domain.rules.rule import AnyRule
from gol.domain.states.grid import StateGrid, StateSpan, in_state_one, occupied_spans
from gol.domain.universe import Universe


class StateUniverse(ABC):
    """A universe under a `StateRule` has these methods as well as those of a `Universe`."""

    @abstractmethod
    def state_window(self, area: Rect) -> StateGrid:
        """Return the states of the cells in an area."""

    @abstractmethod
    def state_spans(self) -> Iterator[StateSpan]:
        """Yield the cells that are not in state 0 as spans, in reading order."""

    @abstractmethod
    def state_counts(self) -> Counter[int]:
        """Return how many cells there are in each state but 0."""

    @abstractmethod
    def paste_states(self, spans: Iterable[StateSpan], erase: bool = False) -> Universe:
        """Return the universe with these cells put in, or set to state 0 if `erase` is true.

        Cells beyond the extent are dropped.
        """

    def paste(self, spans: Iterable[Span], alive: bool = True) -> Universe:
        """Return the universe with these cells in state 1, or in state 0 if not `alive`."""
        return self.paste_states(in_state_one(spans), erase=not alive)


def state_window(universe: Universe, area: Rect, scale: int = 0) -> StateGrid:
    """Return the states that go with `universe.window(area, scale)`.

    A dot that stands for more than one cell is in state 1 if any of them is not in state 0.
    """
    if isinstance(universe, StateUniverse) and not scale:
        return universe.state_window(area)
    return StateGrid.from_grid(universe.window(area, scale))


def state_spans(universe: Universe) -> Iterator[StateSpan]:
    """Yield the cells that are not in state 0 as spans, in reading order."""
    if isinstance(universe, StateUniverse):
        return universe.state_spans()
    return in_state_one(universe.spans())


def by_state(universe: Universe) -> list[int]:
    """Return the number of cells in each of the rule's states, from 1 up."""
    if not isinstance(universe, StateUniverse):
        return [universe.population]
    counts = universe.state_counts()
    return [counts[state] for state in range(1, universe.rule.states)]


def paste_states(universe: Universe, spans: Iterable[StateSpan]) -> Universe:
    """Return the universe with these cells put in. A state that its rule lacks is refused."""
    checked = _within_states(spans, universe.rule)
    if isinstance(universe, StateUniverse):
        return universe.paste_states(checked)
    return universe.paste(occupied_spans(checked))


def copied(source: Universe, area: Rect, target: Universe, left: int, top: int) -> Universe:
    """Return `target` with the cells of an area of `source` put in, starting at (left, top)."""
    if isinstance(source, StateUniverse):
        check_state_area(*area.size, "area")
        return paste_states(target, source.state_window(area).spans(left, top))
    return target.paste(spans_of_rows(source.window(area).rows, left, top))


def check_state(state: int, rule: AnyRule) -> None:
    """Refuse a state that the rule does not have."""
    if not 0 <= state < rule.states:
        raise GolError(f"{rule} has no state {state}; its states are 0 to {rule.states - 1}")


def _within_states(spans: Iterable[StateSpan], rule: AnyRule) -> Iterator[StateSpan]:
    allowed = bytes(range(rule.states))
    for span in spans:
        if others := span[2].translate(None, allowed):
            check_state(others[0], rule)
        yield span
