"""How a game starts: its settings, its soup and its first state."""

from math import inf

from attrs import evolve, frozen

from gol.application import universes
from gol.application.explorer.ports import RandomSource
from gol.application.explorer.state import GameState, Look, Pace, Revision, SoupOptions
from gol.application.universes import UniverseSpec
from gol.application.viewport import BLOCKS, EMOJI, STYLES, Style, Viewport, Window
from gol.domain.errors import GolError
from gol.domain.generations import check_generations
from gol.domain.geometry import EMPTY_RECT, Rect, Size, spans_of_rows
from gol.domain.grid import Grid
from gol.domain.limits import check_area
from gol.domain.pattern import Pattern
from gol.domain.soup import Soup
from gol.domain.universe import Universe

_WIDEST_PICTURE = 2**24


@frozen(kw_only=True)
class Settings:
    pattern: Pattern | None = None
    """Where to start. None is a random soup."""
    file_name: str | None = None
    """The file that the pattern came from, for saving to offer."""
    generations: int | None = None
    """How many to play. None is until the player quits."""
    wait: float = 0.4
    """Seconds from one step to the next."""
    density: float = 0.5
    spec: UniverseSpec = UniverseSpec()
    """The rule, edges and size of a soup."""
    window: Window | None = None
    """What fits on the display. None for a display that shows as much as it is given."""
    style: Style | None = None
    """None is the closest that shows everything."""
    viewport: Viewport | None = None
    """Exactly what to show, instead of `window` and `style`."""
    paused: bool = False
    restart: bool = False
    """Whether a new soup follows one that has settled."""
    stride: int = 1
    """Generations a step."""
    follow: bool = False
    """Whether to keep the cells in view, from no closer than `style`."""
    screensaver: bool = False
    """Whether soups restart, and fill the window as it changes unless they have a size."""
    theme: int = 0
    """Which of the display's themes to start in."""
    notice: str | None = None
    """Something to tell the player at the start."""

    def __attrs_post_init__(self) -> None:
        if not 0 <= self.density <= 1:
            raise GolError(f"{self.density} is no density; give a number from 0 to 1")
        if not 0 <= self.wait < inf:
            raise GolError(f"{self.wait} is no time to wait; give 0 seconds or more")
        if self.stride < 1:
            raise GolError(f"{self.stride} is no stride; give 1 generation or more")


def initial_state(settings: Settings, source: RandomSource) -> GameState:
    window, spec = settings.window, settings.spec
    soups = _soup_options(settings)
    if settings.pattern:
        pattern, style = settings.pattern, settings.style
    else:
        size, style = soup_layout(soups, window)
        empty = universes.empty_universe(soups.filling or spec, size)
        pattern = new_soup(empty, size, source, settings.density)
    universe, generations = pattern.universe, settings.generations
    check_generations(generations or 0, universe.generation)
    view = settings.viewport or first_view(universe, window, style)
    closest = STYLES.index(settings.style or EMOJI)
    return GameState(
        revision=evolve(Revision.starting(pattern), file_name=settings.file_name),
        viewport=view.fitted_to(universe, closest) if settings.follow else view,
        pace=Pace(settings.wait, settings.stride, paused=settings.paused),
        stop_at=None if generations is None else universe.generation + generations,
        soups=soups,
        following=settings.follow,
        closest_zoom=closest,
        keeps_centred=settings.screensaver,
        look=Look(settings.theme),
        notice=settings.notice,
    )


def _soup_options(settings: Settings) -> SoupOptions:
    spec = settings.spec
    soups = SoupOptions(spec.board_size, settings.style, settings.density, settings.restart)
    if not settings.screensaver:
        return soups
    if spec.board_size:
        return soups._replace(restart=True)
    # On a torus, gliders come back and stir the ash.
    filling = spec if spec.edges or spec.topology else evolve(spec, edges="wrap")
    return soups._replace(style=settings.style or BLOCKS, restart=True, filling=filling)


def first_soup(spec: UniverseSpec, source: RandomSource, density: float) -> Pattern:
    size = spec.board_size or universes.DEFAULT_SIZE
    return new_soup(universes.empty_universe(spec, size), size, source, density)


def new_soup(like: Universe, size: Size, source: RandomSource, density: float) -> Pattern:
    """Generation 0 of a soup, in the same kind of universe."""
    seed, area = source.next_seed(), Rect.around_origin(*size)
    area = area.overlap(like.topology.extent or area)
    grid = random_grid(area.width, source, density, height=area.height)
    universe = like.cleared().paste(spans_of_rows(grid.rows, area.x, area.y))
    return Pattern(universe, soup=Soup(area.size, seed, density))


def random_grid(
    side: int, source: RandomSource, density: float = 0.5, *, height: int | None = None
) -> Grid:
    """A soup whose cells are alive with the chance `density`. Square, unless given a height."""
    return Grid(side, tuple(source.flips(side, density) for _ in range(height or side)))


def soup_layout(soups: SoupOptions, window: Window | None) -> tuple[Size, Style | None]:
    """A soup of no given size is the default square in emoji, and fills the window in dots."""
    if soups.size or not window:
        return soups.size or universes.DEFAULT_SIZE, soups.style
    style = soups.style or EMOJI
    width, height = style.dots_in(window)
    if style == EMOJI and not soups.filling:
        width = height = min(universes.DEFAULT_SIDE, width, height)
    return (max(universes.MIN_SIDE, width), max(universes.MIN_SIDE, height)), style


def first_view(universe: Universe, window: Window | None, style: Style | None) -> Viewport:
    zoom, bounds = STYLES.index(style or EMOJI), universe.bounds or EMPTY_RECT
    if window is None:
        area = universe.topology.board or universes.with_margin(bounds)
        area = area.overlap(universe.topology.extent or area)
        check_area(*area.size, "picture")
        if area.width > _WIDEST_PICTURE:
            raise GolError("that is past the limit of 2^24 on the width of a picture to play")
        return Viewport.framing(area, zoom)
    view = Viewport(window, zoom)
    if style is None:
        return view.fitted_to(universe)
    return view.on_whole_board(universe) or view.centred_on(bounds)
