"""Choosing the universe that a pattern or a soup lives in."""

from attrs import evolve, field, frozen

from gol.domain.board import BITWISE, REFERENCE, Board
from gol.domain.errors import GolError
from gol.domain.geometry import NOWHERE, Rect, Size
from gol.domain.grid import Grid
from gol.domain.limits import DEFAULT_MEMORY, check_area
from gol.domain.rules import CONWAY, Rule
from gol.domain.universe import Edges, Universe

DEFAULT_SIDE = 20
MIN_SIDE = 3
_MARGIN = 4
_LEAST_MEMORY = 16 * 2**20


class MisfitError(GolError):
    """The choices made for a world do not suit each other, or the pattern."""


def _enough_memory(budget: int) -> int:
    """With less, HashLife would forget its answers faster than it finds them."""
    return max(budget, _LEAST_MEMORY)


@frozen(kw_only=True)
class World:
    """What was asked for. None leaves a choice to the file, or else to the default."""

    rule: Rule | None = None
    edges: Edges | None = None
    size: Size | None = None
    reference: bool = False
    max_memory: int = field(default=DEFAULT_MEMORY, converter=_enough_memory)

    def overridden(self, edges: Edges | None, size: Size | None) -> "World":
        """What a rule's suffix asks for gives way to what is asked for outright."""
        return evolve(self, edges=edges or self.edges, size=size or self.size)

    def board(self, grid: Grid, rule: Rule, edges: Edges | None, generation: int = 0) -> Board:
        engine = REFERENCE if self.reference else BITWISE
        return Board(grid, rule, edges == "wrap", generation, engine)

    def check_infinite(self) -> None:
        if self.reference:
            raise MisfitError("the reference engine needs a bounded board; give it a --size")


def blank(world: World) -> Universe:
    """An empty universe for a soup."""
    rule = world.rule or CONWAY
    if world.edges != "infinite":
        return world.board(Grid.empty(*soup_area(world).size), rule, world.edges)
    from gol.domain.plane import Plane  # Plain `gol` starts sooner without HashLife.

    world.check_infinite()
    return Plane.empty(rule, world.max_memory)


def soup_area(world: World) -> Rect:
    return Rect.around_origin(*world.size or (DEFAULT_SIDE, DEFAULT_SIDE))


def rehouse(plane: Universe, asked: World, own: World) -> Universe:
    """Move a file's cells from the plane they were read onto. `own` is what the file asks for."""
    edges = asked.edges or own.edges or ("dead" if asked.size else "infinite")
    if edges == "infinite":
        asked.check_infinite()
        return plane
    if own.size and asked.size in (None, own.size):
        area = Rect.around_origin(*own.size)
    else:
        area = _around(plane.bounds or NOWHERE, asked.size)
    check_area(*area.size, "board")
    return asked.board(plane.window(area), plane.rule, edges, plane.generation)


def roomy(bounds: Rect) -> Rect:
    """A default board's worth of space around some cells, or more if they need it."""
    width, height = (max(DEFAULT_SIDE, side + 2 * _MARGIN) for side in bounds.size)
    return bounds.resized(width, height)


def _around(bounds: Rect, size: Size | None) -> Rect:
    if size is None:
        return roomy(bounds)
    if bounds.width > size[0] or bounds.height > size[1]:
        raise MisfitError(
            f"the pattern does not fit {size[0]}x{size[1]}; "
            f"it needs --size {bounds.width}x{bounds.height} or more"
        )
    return bounds.resized(*size)
