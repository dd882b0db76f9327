"""The `Universe`, which is all that most of the program knows of the engines.

A cell has a state from 0 to 255, and is alive unless that is 0. A universe gives its cells in two
forms: a bit a cell, for where they are, and a byte a cell, for which states they are in.
"""

from __future__ import annotations

from abc import abstractmethod
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from typing import TYPE_CHECKING, Protocol

from gol.domain.geometry import Rect, Span, spans_of_rows
from gol.domain.grid import Grid
from gol.domain.limits import check_state_area
from gol.domain.rules.rule import Rule
from gol.domain.state_grid import StateGrid, StateSpan, in_state_one, occupied_spans
from gol.domain.topology import Topology

if TYPE_CHECKING:
    from gol.domain.blends import Blending
    from gol.domain.raster import Raster

Progress = Callable[[int], None]
"""A callback for long work, given the generation reached. It may raise to stop the work."""


def no_progress(_generation: int) -> None:
    pass


class Universe(Protocol):
    """Cells under a rule at one generation. Every change returns a new universe.

    The methods for states suit an engine with a bit a cell. `ByteUniverse` overrides them.
    """

    __slots__ = ()

    @property
    def rule(self) -> Rule: ...

    @property
    def generation(self) -> int: ...

    @property
    def topology(self) -> Topology: ...

    @property
    def population(self) -> int: ...

    @property
    def bounds(self) -> Rect | None:
        """The smallest rectangle around the live cells, or None without any."""

    @property
    def rulestring(self) -> str:
        """The rule with the suffix of its grid, if it has one: `B3/S23:T64,48`."""
        suffix = self.topology.suffix
        return f"{self.rule}:{suffix}" if suffix else str(self.rule)

    def advance(self, generations: int, progress: Progress = no_progress) -> Universe: ...

    def cleared(self, generation: int = 0) -> Universe:
        """Return the same kind of universe with no live cells, at the given generation."""

    def has_cells_of(self, other: Universe) -> bool:
        """Return whether another state of this universe has the same cells and the same future."""

    def window(self, area: Rect, scale: int = 0) -> Grid:
        """Return a picture of `area`, in which a dot stands for a square 2^scale cells a side.

        The area is measured in dots. A dot is on if any of its cells is alive.
        """

    def blend_window(self, area: Rect, scale: int) -> StateGrid:
        """Return the same picture as blends (`blends.py`), for a scale of 1 or more."""

    @property
    def raster(self) -> Raster:
        """The engine's loops for pictures."""

    def spans(self) -> Iterator[Span]:
        """Yield the live cells in reading order."""

    def paste(self, spans: Iterable[Span], alive: bool = True) -> Universe:
        """Put these cells in state 1, or in state 0 if not `alive`. Drop any beyond the extent."""

    def state_window(self, area: Rect) -> StateGrid:
        """Return the states of the cells in an area."""
        return self.raster.states(self.window(area))

    def state_spans(self) -> Iterator[StateSpan]:
        """Yield the live cells with their states, in reading order."""
        return in_state_one(self.spans())

    def by_state(self) -> list[int]:
        """Return the number of cells in each of the rule's states, from 1 up."""
        return [self.population]

    def paste_states(self, spans: Iterable[StateSpan]) -> Universe:
        """Put these cells in, as `paste` does. Refuse a state that the rule lacks."""
        return self.paste(occupied_spans(_checked(spans, self.rule)))

    def paste_area(self, source: Universe, area: Rect, left: int, top: int) -> Universe:
        """Put in an area of another universe under this rule, starting at (left, top)."""
        return self.paste(spans_of_rows(source.window(area).rows, left, top))


class ByteUniverse(Universe, Protocol):
    """Base of the engines that store a byte a cell."""

    __slots__ = ()

    @abstractmethod
    def state_window(self, area: Rect) -> StateGrid: ...

    def _state_counts(self) -> Counter[int]: ...

    def _overlaid(self, spans: Iterable[StateSpan], erase: bool = False) -> Universe:
        """Put these cells in, or put them in state 0 if `erase` is true."""

    def by_state(self) -> list[int]:
        counts = self._state_counts()
        return [counts[state] for state in range(1, self.rule.states)]

    def paste(self, spans: Iterable[Span], alive: bool = True) -> Universe:
        return self._overlaid(in_state_one(spans), erase=not alive)

    def paste_states(self, spans: Iterable[StateSpan]) -> Universe:
        return self._overlaid(_checked(spans, self.rule))

    def paste_area(self, source: Universe, area: Rect, left: int, top: int) -> Universe:
        check_state_area(*area.size, "area")
        return self.paste_states(source.state_window(area).spans(left, top))


def blending_for(rule: Rule) -> Blending:
    """Return what the bytes of a `blend_window` mean under this rule."""
    from gol.domain.blends import blending_of

    return blending_of(rule.states, rule.has_dying_states)


def lies_within(universe: Universe, area: Rect) -> bool:
    bounds = universe.bounds
    return bounds is None or area.encloses(bounds)


def each_generation(universe: Universe, progress: Progress) -> Iterator[Universe]:
    """Yield this universe and then each generation after it, without end."""
    while True:
        yield universe
        universe = universe.advance(1, progress)


def _checked(spans: Iterable[StateSpan], rule: Rule) -> Iterator[StateSpan]:
    allowed = bytes(range(rule.states))
    for span in spans:
        if others := span[2].translate(None, allowed):
            rule.check_state(others[0])
        yield span
