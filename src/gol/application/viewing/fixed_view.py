"""Any universe as something that `RunGame` can play, under any rule and on a fast engine."""

from collections.abc import Callable
from functools import cached_property, partial

from attrs import evolve, field, frozen

from gol.application.ports import Frame
from gol.application.universes.build import empty_universe, with_margin
from gol.application.universes.soups import with_grid
from gol.application.universes.spec import UniverseSpec
from gol.application.viewing.viewport import EMOJI, Style
from gol.domain.errors import GolError
from gol.domain.geometry import EMPTY_RECT, Rect
from gol.domain.grid import Grid
from gol.domain.limits import check_area
from gol.domain.raster import Raster
from gol.domain.rules.rule import Rule
from gol.domain.soup import Soup
from gol.domain.state_grid import StateGrid
from gol.domain.universes.pattern import Pattern
from gol.domain.universes.universe import Universe

_WIDEST_PICTURE = 2**24


@frozen(kw_only=True)
class ViewFrame(Frame):
    """A frame of any universe, from which every picture is made. `grid` has the occupied dots."""

    rule: Rule
    read_states: Callable[[], StateGrid] = field(eq=False, repr=False)
    blends: StateGrid | None = field(default=None, eq=False, repr=False)
    """How full each dot is and which states it holds, if a dot is more than one cell."""
    raster: Raster = field(factory=Raster, eq=False, repr=False)

    @cached_property
    def states(self) -> StateGrid:
        """The state of each dot. It is read on first use, as it takes 8 times the grid's room."""
        return self.read_states()


def read_dots(
    universe: Universe, area: Rect, scale: int
) -> tuple[Grid, Callable[[], StateGrid], StateGrid | None]:
    """Return the `grid`, `read_states` and `blends` of a frame, from one look at the universe."""
    raster = universe.raster
    if scale or universe.rule.states == 2:
        blends = universe.blend_window(area, scale) if scale else None
        grid = raster.occupied(blends) if blends else universe.window(area)
        return grid, partial(raster.states, grid), blends
    states = universe.state_window(area)
    return raster.occupied(states), partial(evolve, states), None  # A lambda would not pickle.


@frozen
class FixedView:
    """A `Playable` that shows one area of a universe."""

    universe: Universe
    dots: Rect
    scale: int = 0
    """A dot is 2^scale cells a side."""
    soup: Soup | None = None
    stride: int = 1
    """Generations a step."""
    last: int | None = None
    """A generation that no step passes."""

    @property
    def shown(self) -> Rect:
        """The dots, without those beyond the edges of a bounded grid."""
        extent = self.universe.topology.extent
        return self.dots.overlap(extent.shrunk(self.scale)) if extent else self.dots

    def frame(self) -> ViewFrame:
        universe = self.universe
        grid, read_states, blends = read_dots(universe, self.shown, self.scale)
        return ViewFrame(
            grid=grid,
            generation=universe.generation,
            population=universe.population,
            soup=self.soup,
            rule=universe.rule,
            read_states=read_states,
            blends=blends,
            raster=universe.raster,
        )

    def step(self) -> "FixedView":
        stride = self.stride
        if self.last is not None:
            stride = min(stride, self.last - self.universe.generation)
        return evolve(self, universe=self.universe.advance(stride))


def in_whole_glyphs(dots: Rect, style: Style) -> Rect:
    """Extend an area to the right and downward, until it fills its last glyphs."""
    width, height = dots.size
    return Rect(dots.x, dots.y, width + -width % style.across, height + -height % style.down)


def whole_view(pattern: Pattern, style: Style = EMOJI) -> FixedView:
    """View the whole of a bounded board, or else the area around the pattern's live cells."""
    topology = pattern.universe.topology
    area = topology.board or with_margin(pattern.bounds or EMPTY_RECT)
    area = area.overlap(topology.extent or area)
    check_area(*area.size, "picture")
    if area.width > _WIDEST_PICTURE:
        raise GolError("that is past the limit of 2^24 on the width of a picture to play")
    return FixedView(pattern.universe, in_whole_glyphs(area, style), soup=pattern.soup)


def fast_board(spec: UniverseSpec, grid: Grid, soup: Soup) -> FixedView:
    """Make a board that gives the same frames as a `PlainBoard`, on the spec's engine."""
    return whole_view(Pattern(with_grid(empty_universe(spec, soup.size), grid), soup=soup))
