"""The one place where universes are built, and so the only one that knows their classes.

A grid that is finite both ways is a `Board`, one that is finite one way is a `Tube`, and one that
is infinite both ways is a `Plane`. At a byte a cell, the first is a `StateBoard` and the other
two are a `StatePlane`. All but `Plane` are imported where they are chosen, for a quick start.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from functools import cache
from math import prod
from typing import TYPE_CHECKING, cast

from attrs import evolve

from gol.application.run_game import DEFAULT_SIDE
from gol.application.universes.compiled import CompiledEngine, PooledTree
from gol.application.universes.spec import UniverseSpec
from gol.domain.engines.hashlife import BitPool
from gol.domain.engines.plane import Plane, Tree
from gol.domain.engines.synthesis import circuits_for
from gol.domain.errors import ConflictError, NeedsBoardError, TooSmallError
from gol.domain.geometry import EMPTY_RECT, Rect, Size, Span
from gol.domain.grid import Grid
from gol.domain.limits import check_area, check_state_area
from gol.domain.rules.life_like import CONWAY
from gol.domain.rules.rule import BitRule, Rule
from gol.domain.state_grid import StateGrid, StateSpan, StateSpans, in_state_one, state_spans_within
from gol.domain.topology import Topology
from gol.domain.universes.pattern import NodeList
from gol.domain.universes.universe import Universe

if TYPE_CHECKING:
    from gol.domain.engines.board import Engine
    from gol.domain.engines.states.edges import Kernel, LazyKernel
    from gol.domain.engines.states.state_plane import StatePlane
    from gol.domain.engines.states.state_pool import StatePool
    from gol.domain.raster import Raster

Cells = Iterable[Span] | StateSpans | NodeList | PooledTree
"""Pieces of rows, or a quadtree. Rows of bits are in state 1, and keep large images quick."""

DEFAULT_SIZE = DEFAULT_SIDE, DEFAULT_SIDE
_MARGIN = 4
_MOST_SOUP_TILES = 2**20
_LEAST_MEMORY = 16 * 2**20  # With less, HashLife would forget answers faster than it finds them.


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
    if picture and topology.board and picture.size == size and _holds_all(picture, plane):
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


def _holds_all(area: Rect, plane: Universe) -> bool:
    """Return whether every live cell is in the area, which a wrong RLE header can make untrue."""
    return plane.bounds is None or area.encloses(plane.bounds)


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


def renumbered(universe: Universe, generation: int) -> Universe:
    """Return the same cells under another generation's number, however many cells there are."""
    # Every universe has a field for its generation, as a plane has.
    return evolve(cast(Plane, universe), generation=generation)


def drop_caches(universes: Iterable[Universe]) -> None:
    """Free the memory in which these universes remember futures. Only their speed changes."""
    for life in {universe.life for universe in universes if isinstance(universe, Tree)}:
        life.pool.collect(0, lambda: None)


def node_list_of(universe: Universe) -> NodeList:
    """Return a universe's cells as a quadtree of plain data, as a Macrocell file holds them."""
    if not isinstance(universe, Tree):
        from gol.domain.engines.transforms import plane_of

        return plane_of(universe).nodes()
    return cast("Plane | StatePlane", universe).nodes()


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


def empty_on(spec: UniverseSpec, topology: Topology) -> Universe:
    """Make an empty universe on this grid, with the spec's rule and engine."""
    rule = spec.rule or CONWAY
    check_engine(spec, topology)
    if not isinstance(rule, BitRule):
        return _empty_with_states(spec, rule, topology)
    if topology.extent is None:
        return _two_state_plane(spec, rule)
    if not topology.board:
        from gol.domain.engines.tube import Tube

        return Tube.on(_two_state_plane(spec, rule), topology, _fast_engine(spec, rule, topology))
    from gol.domain.engines.board import Board

    check_area(topology.width, topology.height, "board")
    fast = None if spec.reference else _fast_engine(spec, rule, topology)
    grid = Grid.empty(topology.width, topology.height)
    return Board(grid, rule, topology, fast=fast, load_raster=_raster_loader(spec))


def plane_for(spec: UniverseSpec, tree: PooledTree | None = None) -> Plane | StatePlane:
    """Make a plane, empty or with a tree's cells, even if the spec's engine could not run it."""
    rule, pool = spec.rule or CONWAY, tree.pool if tree else None
    plane: Plane | StatePlane
    # A tree was read under this rule, so its pool is of the kind that the rule needs.
    if isinstance(rule, BitRule):
        plane = _two_state_plane(spec, rule, cast("BitPool | None", pool))
    else:
        plane = _state_plane(spec, rule, Topology(), cast("StatePool | None", pool))
    return evolve(plane, root=tree.root) if tree else plane


def check_engine(spec: UniverseSpec, topology: Topology) -> None:
    """Refuse the reference engine for a grid that is infinite in any direction."""
    if spec.reference and not topology.board:
        # Giving a size would bound the plane, but not a tube.
        kind = ConflictError if topology.extent else NeedsBoardError
        raise kind("the reference engine needs a bounded board")


def _empty_with_states(spec: UniverseSpec, rule: Rule, topology: Topology) -> Universe:
    from gol.domain.engines.states.state_board import StateBoard
    from gol.domain.rules.larger_than_life.definition import LargerThanLifeRule

    if isinstance(rule, LargerThanLifeRule):
        rule.check_grid(topology)
    if not topology.board:
        return _state_plane(spec, rule, topology)
    check_state_area(topology.width, topology.height, "board")
    grid, kernel = StateGrid.empty(topology.width, topology.height), _lazy_kernel(spec, rule)
    return StateBoard(grid, rule, topology, kernel, load_raster=_raster_loader(spec))


def _state_plane(
    spec: UniverseSpec, rule: Rule, topology: Topology, pool: StatePool | None = None
) -> StatePlane:
    from gol.domain.engines.states.state_plane import StatePlane
    from gol.domain.engines.states.state_pool import PythonStatePool

    compiled, kernel = _compiled(spec), _lazy_kernel(spec, rule)
    pool = pool or (compiled and compiled.state_pool(rule)) or PythonStatePool(kernel)
    return StatePlane.empty(rule, topology, kernel, pool, _budget(spec))


def _lazy_kernel(spec: UniverseSpec, rule: Rule) -> LazyKernel:
    from gol.domain.engines.states.edges import reference_kernel

    @cache
    def kernel() -> Kernel:
        return reference_kernel(rule) if spec.reference else kernel_for(rule, _compiled(spec))

    return kernel


def _two_state_plane(spec: UniverseSpec, rule: BitRule, pool: BitPool | None = None) -> Plane:
    compiled = _compiled(spec)
    pool = pool or (compiled.node_pool(circuits_for(rule)) if compiled else None)
    return Plane.empty(rule, _budget(spec), pool)


def _fast_engine(spec: UniverseSpec, rule: BitRule, topology: Topology) -> Engine:
    """Return a board's engine. Its circuits are made at the first step, as that takes time."""

    @cache
    def engine() -> Engine:
        circuits, compiled = circuits_for(rule), _compiled(spec)
        in_c = compiled.board_engine(circuits, topology) if compiled else None
        if in_c:
            return in_c
        from gol.domain.engines.bitwise import bitwise_engine

        return bitwise_engine(circuits, topology)

    return lambda grid, generations: engine()(grid, generations)


def _raster_loader(spec: UniverseSpec) -> Callable[[], Raster]:
    from gol.domain.raster import Raster

    return cache(lambda: compiled.raster if (compiled := _compiled(spec)) else Raster())


def _compiled(spec: UniverseSpec) -> CompiledEngine | None:
    return spec.load_compiled() if spec.load_compiled else None


def _budget(spec: UniverseSpec) -> int:
    return max(spec.max_memory, _LEAST_MEMORY)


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


def kernel_for(rule: Rule, compiled: CompiledEngine | None) -> Kernel:
    """Return the fastest kernel for a rule. Every kernel gives the cells of the definition."""
    from gol.domain.engines.states.bit_planes import bit_plane_kernel
    from gol.domain.engines.states.edges import reference_kernel
    from gol.domain.engines.states.lanes import lane_kernel
    from gol.domain.engines.states.tree_kernel import tree_kernel
    from gol.domain.rules.generations import GenerationsRule
    from gol.domain.rules.larger_than_life.definition import LargerThanLifeRule

    if isinstance(rule, LargerThanLifeRule):
        return compiled.sum_kernel(rule) if compiled else lane_kernel(rule)
    if isinstance(rule, GenerationsRule):
        circuits = circuits_for(rule.base)
        if compiled:
            return compiled.bit_plane_kernel(circuits, rule.states)
        return bit_plane_kernel(circuits[0], rule.states)
    if rule.tree:
        return compiled.tree_kernel(rule.tree) if compiled else tree_kernel(rule.tree)
    return reference_kernel(rule)
