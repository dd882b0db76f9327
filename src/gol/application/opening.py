"""The first state of a game."""

from attrs import evolve

from gol.application.navigation import fitted, home
from gol.application.ports import RandomSource
from gol.application.seeding import first_soup
from gol.application.settings import Settings
from gol.application.state import GameState, Pace, Story
from gol.application.timeline import Timeline
from gol.application.viewport import EMOJI, STYLES, Style, Viewport
from gol.application.world import DEFAULT_SIDE, MIN_SIDE, MisfitError, roomy
from gol.domain.geometry import NOWHERE, Size
from gol.domain.limits import check_area, check_generations
from gol.domain.universe import Universe


def opening(settings: Settings, source: RandomSource) -> GameState:
    if settings.pattern:
        universe, seed = settings.pattern.universe, None
    else:
        settings = _with_soup_size(settings)
        universe, seed = first_soup(settings.world, source, settings.density)
    check_generations(settings.generations or 0, universe.generation)
    return GameState(
        settings=settings,
        story=Story(Timeline.starting(universe), settings.pattern, seed),
        viewport=settings.viewport or _first_view(settings, universe),
        pace=Pace(settings.wait, paused=settings.paused),
        stop_at=None
        if settings.generations is None
        else universe.generation + settings.generations,
    )


def check_side(side: int, window: Size, style: Style | None) -> None:
    """A square that is asked for by its side has to fit the window."""
    largest = min((style or EMOJI).dots_in(window))
    if side > largest:
        fix = f"the largest that fits is {largest}" if largest >= MIN_SIDE else "enlarge it"
        raise MisfitError(
            f"-s {side} is too large for this {window[0]}x{window[1]} window; {fix}, or use --size"
        )


def _with_soup_size(settings: Settings) -> Settings:
    """A soup of no given size is the default square in emoji, and fills the window in dots."""
    if settings.world.size or not settings.window:
        return settings
    style = settings.style or EMOJI
    width, height = style.dots_in(settings.window)
    if style == EMOJI:
        width = height = min(DEFAULT_SIDE, width, height)
    world = evolve(settings.world, size=(max(MIN_SIDE, width), max(MIN_SIDE, height)))
    return evolve(settings, world=world, style=style)


def _first_view(settings: Settings, universe: Universe) -> Viewport:
    zoom = STYLES.index(settings.style or EMOJI)
    if settings.window is None:
        area = universe.extent or roomy(universe.bounds or NOWHERE)
        check_area(*area.size, "picture")
        return Viewport.framing(area, zoom)
    view = Viewport(settings.window, zoom)
    if settings.style is None:
        return fitted(view, universe)
    return home(view, universe) or view.centred_on(universe.bounds or NOWHERE)
