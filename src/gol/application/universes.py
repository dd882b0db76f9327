"""The one place where universes are built."""

from collections.abc import Iterable, Iterator
from typing import TYPE_CHECKING

from attrs import evolve, frozen

from gol.domain.engines.board import Board
from gol.domain.errors import GolError
from gol.domain.geometry import EMPTY_RECT, Rect, Size, Span, spans_of_rows, spans_within
from gol.domain.grid import Grid
from gol.domain.limits import DEFAULT_MEMORY, check_area
from gol.domain.pattern import NodeList
from gol.domain.rules import CONWAY, AnyRule
from gol.domain.universe import Edges, Topology, Universe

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

    rule: AnyRule | None = None
    topology: Topology | None = None
    """From a rule's suffix. It gives way to `edges` and `size`."""
    edges: Edges | None = None
    size: Size | None = None
    reference: bool = False
    max_memory: int = DEFAULT_MEMORY

    @property
    def board_size(self) -> Size | None:
        board = self.topology and self.topology.board
        return self.size or (board.size if board else None)


def empty_universe(spec: UniverseSpec, size: Size) -> Universe:
    """For a soup of this size. It has dead edges, unless the spec asks for others."""
    topology = _topology(spec, spec.topology, size)
    if not topology.board and -(-size[0] // 32) * -(-size[1] // 32) > _MOST_SOUP_TILES:
        raise ConflictError("that soup is past the limit of 2^20 tiles of 32x32 cells on the plane")
    return _empty(spec, topology)


def build_universe(
    cells: Iterable[Span] | NodeList,
    asked: UniverseSpec,
    own: UniverseSpec = UniverseSpec(),
    generation: int = 0,
) -> tuple[Universe, int]:
    """A universe for a pattern's cells, and how many lay beyond the grid that it `own`s."""
    spec = evolve(asked, rule=asked.rule or own.rule)
    given, size = asked.topology or own.topology, asked.board_size or own.board_size
    if not (given or size or asked.edges):
        given = Topology()
    topology = _topology(spec, given, size or (DEFAULT_SIDE, DEFAULT_SIDE))
    keeps_place = topology.extent in (None, own.topology and own.topology.extent)
    if keeps_place and not isinstance(cells, NodeList):
        return _filled(_empty(spec, topology).cleared(generation), cells)
    plane = _plane(spec).cleared(generation)
    plane = plane.with_nodes(cells) if isinstance(cells, NodeList) else plane.paste(cells)
    bounds = plane.bounds or EMPTY_RECT
    if topology.extent is None:
        _check_plane(spec)
        return plane, 0
    if topology.board and not size:
        topology = _topology(spec, given, with_margin(bounds).size)
    area = Rect.around_origin(topology.width or bounds.width, topology.height or bounds.height)
    place = area if keeps_place else _centred_on(bounds, area.size)
    if not topology.board:  # Along a tube, cells stay where they are.
        along = {"y": bounds.y} if topology.width else {"x": bounds.x}
        area, place = evolve(area, **along), evolve(place, **along)
    check_area(*area.size, "board")
    spans = spans_of_rows(plane.window(place).rows, area.x, area.y)
    universe = _empty(spec, topology).cleared(generation).paste(spans)
    return universe, plane.population - universe.population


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


def _topology(spec: UniverseSpec, given: Topology | None, size: Size) -> Topology:
    """`size` is for a board; where the cells are not bounded, it is only the soup's."""
    if spec.edges == "infinite":
        return Topology()
    if spec.edges or given is None:
        return Topology("T" if spec.edges == "wrap" else "P", *size)
    if not given.board or given.board.size == size:
        return given
    if given.is_twisted:
        raise ConflictError(f"the grid :{given.suffix} has a size of its own; give another suffix")
    return Topology(given.shape, *size)


def _empty(spec: UniverseSpec, topology: Topology) -> Universe:
    if topology.board:
        check_area(topology.width, topology.height, "board")
        grid = Grid.empty(topology.width, topology.height)
        return Board(grid, _rule(spec), topology, reference=spec.reference)
    _check_plane(spec)
    if topology.extent is None:
        return _plane(spec)
    from gol.domain.engines.bitwise import bitwise_engine
    from gol.domain.engines.tube import Tube

    return Tube(_plane(spec), topology, bitwise_engine(_rule(spec), topology))


def _plane(spec: UniverseSpec) -> "Plane":
    from gol.domain.engines.plane import Plane  # Plain `gol` starts sooner without HashLife.

    return Plane.empty(_rule(spec), max(spec.max_memory, _LEAST_MEMORY))


def _check_plane(spec: UniverseSpec) -> None:
    if spec.reference:
        raise NeedsBoardError("the reference engine needs a bounded board")


def _rule(spec: UniverseSpec) -> AnyRule:
    return spec.rule or CONWAY


def _filled(empty: Universe, spans: Iterable[Span]) -> tuple[Universe, int]:
    if (extent := empty.topology.extent) is None:
        return empty.paste(spans), 0
    dropped = 0

    def counted() -> Iterator[Span]:
        nonlocal dropped
        for span in spans:
            kept = sum(bits.bit_count() for _, _, bits in spans_within([span], extent))
            dropped += span[2].bit_count() - kept
            yield span

    return empty.paste(counted()), dropped


def _centred_on(bounds: Rect, size: Size) -> Rect:
    if bounds.width > size[0] or bounds.height > size[1]:
        raise TooSmallError("{}x{}".format(*size), "{}x{}".format(*bounds.size))
    return bounds.resized(*size)
