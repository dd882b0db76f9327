"""Making a universe: settling its grid, and placing a pattern's cells on that."""

from collections.abc import Iterable, Iterator
from math import prod

from attrs import evolve

from gol.application.run_game import DEFAULT_SIDE
from gol.application.universes.compiled import PooledTree
from gol.application.universes.engines import check_engine, empty_on, plane_for
from gol.application.universes.spec import UniverseSpec
from gol.domain.errors import ConflictError, TooSmallError
from gol.domain.geometry import EMPTY_RECT, Rect, Size, Span
from gol.domain.limits import check_area
from gol.domain.state_grid import StateSpan, StateSpans, in_state_one, state_spans_within
from gol.domain.topology import Topology
from gol.domain.universes.node_list import NodeList
from gol.domain.universes.universe import Universe, lies_within

Cells = Iterable[Span] | StateSpans | NodeList | PooledTree
"""Pieces of rows, or a quadtree. Rows of bits are in state 1, and keep large images quick."""

DEFAULT_SIZE = DEFAULT_SIDE, DEFAULT_SIDE
_MARGIN = 4
_MOST_SOUP_TILES = 2**20


def empty_universe(spec: UniverseSpec, size: Size) -> Universe:
    """Make a universe for a soup of this size. It has dead edges, unless the spec has others."""
    topology = _topology(spec, spec.topology, size)
    soup = Rect.around_origin(*size)
    if spec.size and topology.extent and not topology.extent.encloses(soup):
        raise ConflictError("a soup of {}x{} does not fit :{}".format(*size, topology.suffix))
    if not topology.board and prod(Rect(0, 0, *size).divided(32, 32).size) > _MOST_SOUP_TILES:
        raise ConflictError("that soup is past the limit of 2^20 tiles of 32x32 cells on the plane")
    return empty_on(spec, topology)


def build_universe(
    cells: Cells,
    asked: UniverseSpec,
    own: UniverseSpec = UniverseSpec(),
    generation: int = 0,
    picture: Rect | None = None,
) -> tuple[Universe, int]:
    """Make a universe that holds a pattern's cells.

    `asked` is what the user wants, and it wins over `own`, which is what the pattern's file says.
    `picture` is the area that the file drew, with its dead margins. If it has the size of the board
    that was asked for, it becomes that board. On any other new grid, the live cells are centred.
    The result is the universe, and the number of cells that lay beyond the file's own grid.
    """
    spec = evolve(asked, rule=asked.rule or own.rule)
    given, size = asked.topology or own.topology, asked.board_size or own.board_size
    if not (given or size or asked.edges):
        given = Topology()
    topology = _topology(spec, given, size or DEFAULT_SIZE)
    # Cells keep their coordinates, unless they go to a bounded grid that is not their own.
    keeps_place = topology.extent in (None, own.topology and own.topology.extent)
    if keeps_place and topology.extent and isinstance(cells, Iterable):
        cells = StateSpans(in_state_one(cells))
    if keeps_place and isinstance(cells, StateSpans):
        return _filled(empty_on(spec, topology).cleared(generation), cells.spans)
    # Otherwise they are laid out on a plane first, to find their bounds.
    plane = _laid_out(cells, spec, generation)
    if topology.extent is None:
        check_engine(spec, topology)
        return plane, 0
    if topology.board and not size:
        topology = _topology(spec, given, with_margin(plane.bounds or EMPTY_RECT).size)
    universe = empty_on(spec, topology).cleared(generation)
    # A wrong RLE header can leave live cells outside the picture.
    if picture and topology.board and picture.size == size and lies_within(plane, picture):
        source, target = picture, topology.board
    else:
        source, target = _placement(plane, topology, centred=not keeps_place)
    universe = universe.paste_area(plane, source, target.x, target.y)
    return universe, plane.population - universe.population


def _laid_out(cells: Cells, spec: UniverseSpec, generation: int) -> Universe:
    """Put cells on a new plane."""
    if isinstance(cells, PooledTree):
        return evolve(plane_for(spec, cells), generation=generation)
    plane = plane_for(spec).cleared(generation)
    if isinstance(cells, Iterable):
        return plane.paste(cells)
    if isinstance(cells, StateSpans):
        return plane.paste_states(cells.spans)
    plane.rule.check_state(cells.highest_state)
    return plane.with_nodes(cells) if cells.nodes else plane


def _placement(plane: Universe, topology: Topology, centred: bool) -> tuple[Rect, Rect]:
    """Return the area of a plane that goes to a bounded grid, and where it goes.

    Cells that are to be centred are refused if they do not fit.
    """
    bounds = plane.bounds or EMPTY_RECT
    target = Rect.around_origin(topology.width or bounds.width, topology.height or bounds.height)
    if centred and (bounds.width > target.width or bounds.height > target.height):
        sizes = ["{}x{}".format(*rect.size) for rect in (target, bounds)]
        if topology.edges == "other":
            raise ConflictError(f"the pattern is {sizes[1]}, and does not fit :{topology.suffix}")
        raise TooSmallError(*sizes)
    source = bounds.resized(*target.size) if centred else target
    if not topology.board:  # Along a tube, cells stay where they are.
        along = {"y": bounds.y} if topology.width else {"x": bounds.x}
        target, source = evolve(target, **along), evolve(source, **along)
    check_area(*target.size, "board")
    return source, target


def with_margin(bounds: Rect) -> Rect:
    """Return an area around some cells: the default board, or larger if they need it."""
    width, height = (max(DEFAULT_SIDE, side + 2 * _MARGIN) for side in bounds.size)
    return bounds.resized(width, height)


def _topology(spec: UniverseSpec, given: Topology | None, size: Size) -> Topology:
    """Combine the edges that were asked for, a suffix's grid and a board's size into one grid."""
    if spec.edges or given is None:
        return Topology.with_edges(spec.edges or "dead", size)
    if not given.board or given.board.size == size:
        return given
    if given.is_twisted:
        raise ConflictError(f"the grid :{given.suffix} has a size of its own; give another suffix")
    return Topology(given.shape, *size)


def _filled(empty: Universe, spans: Iterable[StateSpan]) -> tuple[Universe, int]:
    """Paste cells into an empty universe, and count those that fall beyond its edges."""
    if (extent := empty.topology.extent) is None:
        return empty.paste_states(spans), 0
    dropped = 0

    def counted() -> Iterator[StateSpan]:
        nonlocal dropped
        for span in spans:
            kept = b"".join([part for _, _, part in state_spans_within([span], extent)])
            if len(kept) < len(states := span[2]):
                dropped += len(states) - states.count(0) - (len(kept) - kept.count(0))
            yield span

    return empty.paste_states(counted()), dropped
