"""Choosing the engine for a rule and a grid. No other module knows the classes of universes.

A grid that is finite both ways is a `Board`, one that is finite one way is a `Tube`, and one that
is infinite both ways is a `Plane`. At a byte a cell, the first is a `StateBoard` and the other
two are a `StatePlane`. All but `Plane` are imported where they are chosen, for a quick start.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable
from functools import cache
from typing import TYPE_CHECKING, cast

from attrs import evolve

from gol.application.universes.compiled import CompiledEngine, PooledTree
from gol.application.universes.spec import UniverseSpec
from gol.domain.engines.hashlife import BitPool
from gol.domain.engines.plane import Plane, Tree
from gol.domain.engines.synthesis import circuits_for
from gol.domain.errors import ConflictError, NeedsBoardError
from gol.domain.grid import Grid
from gol.domain.limits import check_area, check_state_area
from gol.domain.rules.life_like import CONWAY
from gol.domain.rules.rule import BitRule, Rule
from gol.domain.state_grid import StateGrid
from gol.domain.topology import Topology
from gol.domain.universes.node_list import NodeList
from gol.domain.universes.universe import Universe

if TYPE_CHECKING:
    from gol.domain.engines.board import Engine
    from gol.domain.engines.states.kernel import Kernel, LazyKernel
    from gol.domain.engines.states.state_plane import StatePlane
    from gol.domain.engines.states.state_pool import StatePool
    from gol.domain.raster import Raster

_LEAST_MEMORY = 16 * 2**20  # With less, HashLife would forget answers faster than it finds them.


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
    from gol.domain.engines.states.kernel import reference_kernel

    @cache
    def kernel() -> Kernel:
        return reference_kernel(rule) if spec.reference else kernel_for(rule, _compiled(spec))

    return kernel


def kernel_for(rule: Rule, compiled: CompiledEngine | None) -> Kernel:
    """Return the fastest kernel for a rule. Every kernel gives the cells of the definition."""
    from gol.domain.engines.states.bit_planes import bit_plane_kernel
    from gol.domain.engines.states.kernel import reference_kernel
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


def _raster_loader(spec: UniverseSpec) -> Callable[[], Raster]:
    from gol.domain.raster import Raster

    return cache(lambda: compiled.raster if (compiled := _compiled(spec)) else Raster())


def _compiled(spec: UniverseSpec) -> CompiledEngine | None:
    return spec.load_compiled() if spec.load_compiled else None


def _budget(spec: UniverseSpec) -> int:
    return max(spec.max_memory, _LEAST_MEMORY)
