"""The public `Pattern`, which adds making, moving, comparing and showing to the domain's."""

import warnings
from collections.abc import Callable, Iterable, Iterator
from functools import cached_property
from importlib import import_module
from io import StringIO
from typing import Any, Literal, SupportsIndex

from attrs import astuple, evolve, frozen

from gol.adapters.patterns.save import lines_for
from gol.adapters.pictures.notebook import svg_of
from gol.application.universes.build import build_universe
from gol.application.universes.marks import under_base_rule
from gol.application.universes.spec import UniverseSpec
from gol.application.universes.trajectory import Trajectory
from gol.domain.engines import quadtree_transform, transforms
from gol.domain.errors import GolError
from gol.domain.geometry import EMPTY_RECT, Cell, cells_of
from gol.domain.limits import check_text_size
from gol.domain.rules.life_like import CONWAY
from gol.domain.rules.rule import Rule
from gol.domain.soup import Soup
from gol.domain.state_grid import StateCell, StateSpan, StateSpans, state_cells_of
from gol.domain.topology import Edges, Topology
from gol.domain.universes import pattern as domain
from gol.domain.universes.universe import Universe
from gol.library.arguments import rect_of, shown, spec_of, topology_of, view_of, whole
from gol.library.arrays import array_of
from gol.library.given_cells import check_rows, grid_of_rows, spans_of_cells

_TURNS = {
    1: quadtree_transform.CLOCKWISE,
    2: quadtree_transform.HALF_TURN,
    3: quadtree_transform.ANTICLOCKWISE,
}


@frozen(eq=False, repr=False, getstate_setstate=False)
class Pattern(domain.Pattern):
    """Cells under a rule, at one generation. A pattern is immutable.

    Make one with `Pattern.from_cells`, `Pattern.from_rows`, `gol.parse` or `gol.load`.
    """

    def __new__(cls, universe: object = None, *_notes: object, **_named: object) -> "Pattern":
        if not hasattr(universe, "topology"):
            raise GolError(
                "to make a pattern, call Pattern.from_cells, Pattern.from_rows, "
                "gol.parse or gol.load"
            )
        return object.__new__(cls)

    @classmethod
    def from_cells(
        cls,
        cells: Iterable[Iterable[SupportsIndex]],
        *,
        rule: str | None = None,
        marks: bool | None = None,
    ) -> "Pattern":
        """Make a pattern from its live cells, each `(x, y)` for state 1 or `(x, y, state)`.

        A suffix to the rule, as in `B3/S23:T64,48`, puts the cells on a bounded grid. With
        `marks=False`, a History or Super rule gives only its live cells, under the base rule.
        """
        spec = spec_of(rule, marks=True)
        universe = _universe_of(spans_of_cells(cells, spec.rule or CONWAY), spec)
        return cls(under_base_rule(universe, spec) if marks is False else universe)

    @classmethod
    def from_rows(
        cls,
        rows: Iterable[Iterable[object]],
        *,
        rule: str | None = None,
        edges: Edges | None = None,
        marks: bool | None = None,
    ) -> "Pattern":
        """Make a pattern from rows of states or, under a rule of two states, of any truth values.

        The rows start at (0, 0), or at the top left of a bounded grid. With `edges` of "dead" or
        "wrap" they are the whole board. The other keywords are those of `from_cells`.
        """
        spec = spec_of(rule, marks=True)
        grid = grid_of_rows(rows, spec.rule or CONWAY)
        topology = topology_of(spec, edges, (grid.width, grid.height))
        corner = topology.out_to_edges(EMPTY_RECT)
        universe = _universe_of(grid.spans(corner.x, corner.y), evolve(spec, topology=topology))
        return cls(under_base_rule(universe, spec) if marks is False else universe)

    def cells(self) -> Iterator[Cell]:
        """Yield each live cell as `(x, y)`, in reading order. x grows rightward, y downward."""
        return cells_of(transforms.spans(self.universe))

    def cell_states(self) -> Iterator[StateCell]:
        """Yield each cell that is not in state 0 as `(x, y, state)`, in reading order."""
        if self.states == 2:
            return ((x, y, 1) for x, y in self.cells())
        return state_cells_of(self.universe.state_spans())

    def advance(self, generations: SupportsIndex = 1) -> "Pattern":
        """Return this pattern as it is that many generations later."""
        return evolve(self, universe=self.universe.advance(whole(generations, "generations")))

    def translate(self, dx: SupportsIndex, dy: SupportsIndex) -> "Pattern":
        """Return this pattern moved right by `dx` and down by `dy`."""
        return self._moved(transforms.translated(self.universe, whole(dx, "dx"), whole(dy, "dy")))

    def rotate(self, quarter_turns: SupportsIndex = 1) -> "Pattern":
        """Return this pattern turned clockwise. The top left of its bounds stays where it is."""
        turn = _TURNS.get(whole(quarter_turns, "quarter_turns") % 4)
        return self._moved(transforms.turned(self.universe, turn)) if turn else self

    def flip(self, axis: Literal["x", "y"]) -> "Pattern":
        """Return a mirror image of this pattern, with the same bounds.

        The axis `"x"` swaps left and right, and `"y"` swaps top and bottom.
        """
        if axis not in ("x", "y"):
            raise GolError(f"{axis!r} is no axis; 'x' swaps left and right, and 'y' top and bottom")
        turn = quadtree_transform.FLIP_X if axis == "x" else quadtree_transform.FLIP_Y
        return self._moved(transforms.turned(self.universe, turn))

    def crop(
        self, x: SupportsIndex, y: SupportsIndex, width: SupportsIndex, height: SupportsIndex
    ) -> "Pattern":
        """Return the cells inside the rectangle whose top left is `(x, y)`, where they are."""
        return self._moved(transforms.cropped(self.universe, rect_of(x, y, width, height)))

    def __or__(self, other: "Pattern") -> "Pattern":
        """Return the cells of both patterns, on this one's grid and at its generation."""
        if not isinstance(other, Pattern):
            return NotImplemented
        return self._combined(other, "|")

    def __sub__(self, other: "Pattern") -> "Pattern":
        """Return the cells of this pattern that are not in `other`."""
        if not isinstance(other, Pattern):
            return NotImplemented
        return self._combined(other, "-")

    def __and__(self, other: "Pattern") -> "Pattern":
        """Return the cells of this pattern that are also in `other`."""
        if not isinstance(other, Pattern):
            return NotImplemented
        return self._combined(other, "&")

    def __xor__(self, other: "Pattern") -> "Pattern":
        """Return the cells that are in just one of the two patterns."""
        if not isinstance(other, Pattern):
            return NotImplemented
        return self._combined(other, "^")

    def rows(
        self,
        x: SupportsIndex | None = None,
        y: SupportsIndex | None = None,
        width: SupportsIndex | None = None,
        height: SupportsIndex | None = None,
    ) -> list[list[bool]] | list[list[int]]:
        """Return the cells as rows, from the top down, in which true is alive.

        The rows cover the rectangle that is given, or else the pattern's bounds or the whole of a
        bounded board. Under a rule with more than two states, they hold states.
        """
        if all(part is None for part in (x, y, width, height)):
            area = Trajectory(self.universe).area()
        else:
            area = rect_of(x, y, width, height)
        check_rows(*area.size)
        if 0 in area.size:
            return [list[int]() for _ in range(area.height)]
        rows = self.universe.state_window(area).rows()
        return [memoryview(row).cast("?" if self.states == 2 else "B").tolist() for row in rows]

    def trajectory(
        self,
        generations: SupportsIndex,
        *,
        step: SupportsIndex = 1,
        view: Iterable[SupportsIndex] | None = None,
    ) -> memoryview:
        """Return this generation and every `step`th of the next `generations`, for `numpy.asarray`.

        The shape is (frames, height, width), and a cell is a boolean, or a byte under a rule with
        more states. `view` is `(x, y, width, height)`, or else the board or the box around the run.
        """
        generations, step = whole(generations, "generations"), whole(step, "step")
        run = Trajectory(self.universe, generations, step, spec_of(None).load_compiled)
        area = run.area() if view is None else view_of(view)
        shape = run.frame_count, area.height, area.width
        return array_of(run.pieces(area), shape, self.universe.rule)

    # The types of numpy cannot be named here, because gol does not depend on it.
    def __array__(self, dtype: Any = None, copy: bool | None = None) -> Any:
        """Return `rows()` as an array of two dimensions. Only numpy calls this, so it is there."""
        if copy is False:
            raise ValueError("a pattern cannot become an array without a copy")
        if dtype is None:
            dtype = int if self.states > 2 else bool
        return import_module("numpy").asarray(self.trajectory(0), dtype)[0]

    def to_rle(self) -> str:
        """Return the pattern as the RLE text that `save` would write, and that `parse` reads."""
        text = StringIO()
        for line in lines_for(self, "rle", warnings.warn):
            text.write(line)
            check_text_size(text.tell(), "; save it as .mc instead")
        return text.getvalue()

    def __eq__(self, other: object) -> bool:
        """Compare the cells, the rule and the grid. The generation and the notes do not count."""
        return self._value == other._value if isinstance(other, Pattern) else NotImplemented

    def __hash__(self) -> int:
        return hash(self._value)

    def __reduce__(self) -> tuple[Callable[..., "Pattern"], tuple[object, ...]]:
        # A pickle leaves out the engine and its cache, which another process may not have.
        notes = self.name, self.author, self.comments, self.soup, self.rule_sections, self.origins
        return _unpickled, (*self._value, self.generation, *notes)

    def __repr__(self) -> str:
        name = f" {self.name!r}" if self.name else ""
        facts = f"generation {self.generation}, population {self.population}"
        return f"<Pattern{name}: {self.universe.rulestring}, {facts}>"

    def _repr_svg_(self) -> str:
        """Return the picture that a notebook shows for this pattern."""
        return svg_of(self)

    @cached_property
    def _value(self) -> tuple[Rule, Topology, transforms.PlainCells]:
        """The part of a pattern that is compared and hashed."""
        return self.universe.rule, self.universe.topology, transforms.plain_cells(self.universe)

    def _combined(self, other: "Pattern", operator: transforms.Operator) -> "Pattern":
        universe = transforms.combined(self.universe, other.universe, operator)
        sections = tuple(dict.fromkeys(self.rule_sections + other.rule_sections))
        return Pattern(universe, rule_sections=sections, origins=self.origins | other.origins)

    def _moved(self, universe: Universe) -> "Pattern":
        return public(domain.without_recipe(evolve(self, universe=universe)))


def check_pattern(value: object, function: str) -> None:
    if not isinstance(value, Pattern):
        raise GolError(f"{function} takes a Pattern first, not {shown(value)}; see gol.load")


def public(pattern: domain.Pattern) -> Pattern:
    return Pattern(*astuple(pattern, recurse=False))


def _universe_of(spans: Iterable[StateSpan], spec: UniverseSpec, generation: int = 0) -> Universe:
    """Return a universe with these cells where they are, or refuse them if any is off its grid."""
    universe, dropped = build_universe(StateSpans(spans), spec, spec, generation)
    if dropped:
        raise transforms.beyond_grid(universe.topology)
    return universe


def _unpickled(
    rule: Rule,
    topology: Topology,
    cells: transforms.PlainCells,
    generation: int,
    name: str | None,
    author: str | None,
    comments: tuple[str, ...],
    soup: Soup | None,
    rule_sections: tuple[str, ...],
    origins: frozenset[domain.Origin],
) -> Pattern:
    """Make a pattern again from what `Pattern.__reduce__` kept, on this process's engine."""
    empty = _universe_of([], evolve(spec_of(None), rule=rule, topology=topology), generation)
    universe = transforms.with_plain_cells(empty, cells)
    return Pattern(universe, name, author, comments, soup, rule_sections, origins)
