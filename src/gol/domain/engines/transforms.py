"""Moving, turning, cropping, combining and copying the cells of any kind of universe.

The work is done on the nodes of a quadtree, so its cost does not follow the number of live cells.
No cell is dropped unasked: one that would lie beyond the grid is an error.
"""

from collections.abc import Iterator
from functools import partial
from typing import Literal, cast

from attrs import evolve

from gol.domain.engines import quadtree_transform
from gol.domain.engines.plane import Plane
from gol.domain.engines.quadtree_edit import merged, shifted
from gol.domain.engines.quadtree_query import lazy_spans
from gol.domain.engines.quadtree_transform import FlatTree, Turn, check_work, flattened, unflattened
from gol.domain.engines.states.state_board import StateBoard
from gol.domain.engines.states.state_plane import StatePlane
from gol.domain.engines.states.state_pool import PythonStatePool
from gol.domain.errors import GolError
from gol.domain.geometry import Rect, Span, spans_of_rows
from gol.domain.grid import Grid
from gol.domain.limits import DEFAULT_MEMORY, MAX_LISTED_CELLS, check_coordinate
from gol.domain.rules.rule import BitRule
from gol.domain.state_grid import StateGrid
from gol.domain.topology import Topology
from gol.domain.universes.universe import Universe

PlainCells = Grid | StateGrid | FlatTree
AnyPlane = Plane | StatePlane
Operator = Literal["|", "-", "&", "^"]


def plain_cells(universe: Universe) -> PlainCells:
    """Return the cells as data that is equal for equal cells on one grid, whatever the engine."""
    if isinstance(universe, StateBoard):
        return universe.grid
    if board := universe.topology.board:
        return universe.window(board)
    plane = plane_of(universe)
    return flattened(plane.root, plane.leaves)


def with_plain_cells(empty: Universe, cells: PlainCells) -> Universe:
    """Return an empty universe filled with cells that `plain_cells` gave."""
    if isinstance(cells, StateGrid):
        board = Rect.around_origin(cells.width, cells.height)
        return empty.paste_states(cells.spans(board.x, board.y))
    if isinstance(cells, Grid):
        board = Rect.around_origin(cells.width, cells.height)
        return empty.paste(spans_of_rows(cells.rows, board.x, board.y))
    plane = plane_of(empty)
    return evolve(plane, root=unflattened(cells, plane.leaves))


def spans(universe: Universe) -> Iterator[Span]:
    """Yield the live cells in reading order. The first comes at once, even in a row of 2^100."""
    if universe.topology.board or universe.population <= MAX_LISTED_CELLS:
        return universe.spans()
    return lazy_spans(plane_of(universe).root)


def translated(universe: Universe, dx: int, dy: int) -> Universe:
    """Return the universe with its cells moved `dx` to the right and `dy` down."""
    if not (box := universe.bounds):
        return universe
    _check_fits(evolve(box, x=box.x + dx, y=box.y + dy), universe.topology)
    return _with_plane(universe, _shifted(plane_of(universe), dx, dy))


def turned(universe: Universe, turn: Turn) -> Universe:
    """Return the universe with its cells turned. The top left of their bounds stays in place."""
    if not (old := universe.bounds):
        return universe
    plane = plane_of(universe)
    plane = evolve(plane, root=quadtree_transform.turned(plane.root, turn, plane.leaves))
    new = plane.bounds or old
    _check_fits(evolve(new, x=old.x, y=old.y), universe.topology)
    return _with_plane(universe, _shifted(plane, old.x - new.x, old.y - new.y))


def cropped(universe: Universe, area: Rect) -> Universe:
    """Return the universe with only the cells in this area, which stay where they are."""
    plane = plane_of(universe)
    root = quadtree_transform.cropped(plane.root, area, plane.leaves)
    return _with_plane(universe, evolve(plane, root=root))


def combined(universe: Universe, other: Universe, operator: Operator) -> Universe:
    """Return `universe` combined with the cells of `other`, as the operator combines two sets.

    Where both have a cell, `|` gives it the state from `other`, and `&` that from `universe`.
    """
    _check_alike(universe, other)
    if operator in ("|", "^") and other.bounds:
        _check_fits(other.bounds, universe.topology)
    plane, other_plane = plane_of(universe), plane_of(other)
    leaves = plane.leaves
    mine = plane.root
    theirs = unflattened(flattened(other_plane.root, other_plane.leaves), leaves)
    union = partial(merged, leaves, alive=True, check_work=check_work)
    difference = partial(merged, leaves, alive=False, check_work=check_work)
    match operator:
        case "|":
            root = union(mine, theirs)
        case "-":
            root = difference(mine, theirs)
        case "&":
            root = difference(mine, difference(mine, theirs))
        case "^":
            root = union(difference(mine, theirs), difference(theirs, mine))
    return _with_plane(universe, evolve(plane, root=root))


def _check_fits(box: Rect, topology: Topology) -> None:
    for distance in (box.x, box.y, box.right - 1, box.bottom - 1):
        check_coordinate(distance)
    if (extent := topology.extent) and not extent.encloses(box):
        raise beyond_grid(topology)


def beyond_grid(topology: Topology) -> GolError:
    box = Rect.around_origin(topology.width, topology.height)
    across = [f"x from {box.x} to {box.right - 1}"] if box.width else []
    down = [f"y from {box.y} to {box.bottom - 1}"] if box.height else []
    ranges = " and ".join(across + down)
    return GolError(f"cells would lie beyond the grid :{topology.suffix}, which has {ranges}")


def _check_alike(universe: Universe, other: Universe) -> None:
    """Refuse to combine two universes in which the same cells would mean different things."""
    if universe.rule != other.rule:
        raise GolError(f"cannot combine patterns of two rules, {universe.rule} and {other.rule}")
    if other.topology.extent and other.topology != universe.topology:
        where = f":{universe.topology.suffix}" if universe.topology.extent else "the plane"
        raise GolError(f"cannot bring a pattern on the grid :{other.topology.suffix} to {where}")
    if not universe.rule.in_step(universe.generation - other.generation):
        raise GolError(f"cannot combine an odd and an even generation of {universe.rule}")


def _shifted(plane: AnyPlane, dx: int, dy: int) -> AnyPlane:
    return evolve(plane, root=shifted(plane.leaves, plane.root, dx, dy, check_work))


def plane_of(universe: Universe) -> AnyPlane:
    """Return a plane with the universe's cells. Only a board's cells have to be copied."""
    if isinstance(universe, AnyPlane):
        universe.life.keep_to_budget()
        return universe
    if isinstance(universe, StateBoard):
        pool = PythonStatePool(universe.kernel)
        empty = StatePlane.empty(universe.rule, Topology(), universe.kernel, pool, DEFAULT_MEMORY)
        return cast(StatePlane, empty.paste_states(universe.state_spans()))
    return Plane.empty(cast(BitRule, universe.rule)).paste(universe.spans())


def _with_plane(like: Universe, plane: AnyPlane) -> Universe:
    """Return a universe of the same kind as `like`, with the cells of the plane."""
    if not like.topology.board:
        return plane
    empty = like.cleared(like.generation)
    if isinstance(plane, StatePlane):
        return empty.paste_states(plane.state_spans())
    return empty.paste(plane.spans())
