"""The one place where universes are built."""

from collections.abc import Iterable, Iterator
from typing import TYPE_CHECKING

from attrs import evolve, frozen

from gol.domain.engines.board import Board
from gol.domain.errors import GolError
from gol.domain.geometry import EMPTY_RECT, Rect, Size, Span, clipped
from gol.domain.grid import Grid
from gol.domain.limits import DEFAULT_MEMORY, check_area
from gol.domain.pattern import NodeList
from gol.domain.rules import CONWAY, Rule
from gol.domain.universe import Edges, Universe

if TYPE_CHECKING:
    from gol.domain.engines.plane import Plane

DEFAULT_SIDE = 20
MIN_SIDE = 3
_MARGIN = 4
_MOST_SOUP_TILES = 2**20
_LEAST_MEMORY = 16 * 2**20  # With less, HashLife would forget answers faster than it finds them.


class ConflictError(GolError):
    """The parts of a `UniverseSpec` do not suit each other, or the pattern."""


class NeedsBoardError(ConflictError):
    """The reference engine was asked for on the plane."""


class TooSmallError(ConflictError):
    def __str__(self) -> str:
        return "the pattern does not fit {}; it needs {} or more".format(*self.args)


@frozen(kw_only=True)
class UniverseSpec:
    """What was asked for. None leaves a choice to the file, or else to the default."""

    rule: Rule | None = None
    edges: Edges | None = None
    size: Size | None = None
    reference: bool = False
    max_memory: int = DEFAULT_MEMORY

    def overridden(self, edges: Edges | None, size: Size | None) -> "UniverseSpec":
        """What a rule's suffix asks for gives way to what is asked for outright."""
        return evolve(self, edges=edges or self.edges, size=size or self.size)


def empty_universe(spec: UniverseSpec, size: Size) -> Universe:
    """A board of this size, unless the spec asks for the plane."""
    if spec.edges != "infinite":
        return _board(spec, Grid.empty(*size))
    if -(-size[0] // 32) * -(-size[1] // 32) > _MOST_SOUP_TILES:
        raise ConflictError("that soup is past the limit of 2^20 tiles of 32x32 cells on the plane")
    return _plane(spec)


def build_universe(
    cells: Iterable[Span] | NodeList,
    asked: UniverseSpec,
    own: UniverseSpec = UniverseSpec(),
    generation: int = 0,
) -> tuple[Universe, int]:
    """A universe for a pattern's cells, and how many lay beyond the grid that it `own`s."""
    edges = asked.edges or own.edges or ("dead" if asked.size else "infinite")
    spec = evolve(asked, rule=asked.rule or own.rule, edges=edges)
    own_size = own.size if edges != "infinite" and asked.size in (None, own.size) else None
    if own_size and not isinstance(cells, NodeList):
        return _on_own_grid(cells, _board(spec, Grid.empty(*own_size), generation))
    plane = _plane(spec).cleared(generation)
    plane = plane.with_nodes(cells) if isinstance(cells, NodeList) else plane.paste(cells)
    if edges == "infinite":
        return plane, 0
    bounds = plane.bounds or EMPTY_RECT
    area = Rect.around_origin(*own_size) if own_size else _around(bounds, asked.size)
    check_area(*area.size, "board")
    board = _board(spec, plane.window(area), generation)
    return board, plane.population - board.population


def node_list_of(universe: Universe) -> NodeList:
    from gol.domain.engines.plane import Plane

    plane = (
        universe
        if isinstance(universe, Plane)
        else Plane.empty(universe.rule).paste(universe.spans())
    )
    return plane.nodes()


def with_margin(bounds: Rect) -> Rect:
    """A default board's worth of space around some cells, or more if they need it."""
    width, height = (max(DEFAULT_SIDE, side + 2 * _MARGIN) for side in bounds.size)
    return bounds.resized(width, height)


def _on_own_grid(spans: Iterable[Span], board: Board) -> tuple[Universe, int]:
    area, dropped = board.extent, 0

    def counted() -> Iterator[Span]:
        nonlocal dropped
        for x, y, bits in spans:
            kept = clipped(bits, min(0, x - area.x), area.right - max(x, area.x))
            dropped += bits.bit_count() - (kept.bit_count() if area.y <= y < area.bottom else 0)
            yield x, y, bits

    return board.paste(counted()), dropped


def _rule(spec: UniverseSpec) -> Rule:
    return spec.rule or CONWAY


def _board(spec: UniverseSpec, grid: Grid, generation: int = 0) -> Board:
    return Board(grid, _rule(spec), spec.edges == "wrap", generation, spec.reference)


def _plane(spec: UniverseSpec) -> "Plane":
    from gol.domain.engines.plane import Plane  # Plain `gol` starts sooner without HashLife.

    if spec.reference and spec.edges == "infinite":
        raise NeedsBoardError("the reference engine needs a bounded board")
    return Plane.empty(_rule(spec), max(spec.max_memory, _LEAST_MEMORY))


def _around(bounds: Rect, size: Size | None) -> Rect:
    if size and (bounds.width > size[0] or bounds.height > size[1]):
        raise TooSmallError("{}x{}".format(*size), "{}x{}".format(*bounds.size))
    return bounds.resized(*size) if size else with_margin(bounds)
