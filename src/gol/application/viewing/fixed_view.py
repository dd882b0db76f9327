"""A fixed view lets `RunGame` play any universe, under any rule and on a fast engine."""

from typing import TypeGuard

from attrs import evolve, frozen

from gol.application.ports import Frame
from gol.application.universes.build import empty_universe, with_margin
from gol.application.universes.soups import with_grid
from gol.application.universes.spec import UniverseSpec
from gol.application.viewing.viewport import EMOJI, STYLES, Style, Viewport
from gol.domain.errors import GolError
from gol.domain.geometry import EMPTY_RECT
from gol.domain.grid import Grid
from gol.domain.limits import check_area
from gol.domain.rules.rule import BitRule, Rule
from gol.domain.soup import Soup
from gol.domain.state_grid import StateGrid
from gol.domain.universes.pattern import Pattern
from gol.domain.universes.universe import Universe

_WIDEST_PICTURE = 2**24


@frozen(kw_only=True)
class StateFrame(Frame):
    """This frame has the state of each dot of its grid, and the rule that gives them meaning."""

    states: StateGrid
    rule: Rule


def shows_states(rule: Rule) -> TypeGuard[Rule]:
    """Return whether a display needs more than dead and alive to show the cells of this rule."""
    return not isinstance(rule, BitRule) and (rule.states > 2 or bool(rule.colours))


@frozen
class FixedView:
    """This `Playable` is a universe, seen through a viewport that never moves."""

    universe: Universe
    viewport: Viewport
    soup: Soup | None = None
    stride: int = 1
    """Each step takes this many generations."""
    last: int | None = None
    """If there is a last generation, a step is cut short so as not to pass it."""

    def frame(self) -> Frame:
        universe, view = self.universe, self.viewport
        area = view.dots_on(universe)
        facts = universe.generation, universe.population, self.soup
        if shows_states(universe.rule):
            states = universe.state_window(area, view.scale)
            return StateFrame(states.occupied(), *facts, states=states, rule=universe.rule)
        return Frame(universe.window(area, view.scale), *facts)

    def step(self) -> "FixedView":
        stride = self.stride
        if self.last is not None:
            stride = min(stride, self.last - self.universe.generation)
        return evolve(self, universe=self.universe.advance(stride))


def whole_view(pattern: Pattern, style: Style = EMOJI) -> FixedView:
    """View the whole of a bounded board, or else the area around the pattern's live cells."""
    topology = pattern.universe.topology
    area = topology.board or with_margin(pattern.bounds or EMPTY_RECT)
    area = area.overlap(topology.extent or area)
    check_area(*area.size, "picture")
    if area.width > _WIDEST_PICTURE:
        raise GolError("that is past the limit of 2^24 on the width of a picture to play")
    return FixedView(pattern.universe, Viewport.framing(area, STYLES.index(style)), pattern.soup)


def fast_board(spec: UniverseSpec, grid: Grid, soup: Soup) -> FixedView:
    """Make a board that gives the same frames as a `PlainBoard`, on the spec's engine."""
    return whole_view(Pattern(with_grid(empty_universe(spec, soup.size), grid), soup=soup))
