"""The first state of a game."""

from gol.application.navigation import fitted, home
from gol.application.ports import RandomSource
from gol.application.seeding import new_soup
from gol.application.settings import Settings
from gol.application.state import GameState, Pace, Story
from gol.application.timeline import Timeline
from gol.application.viewport import EMOJI, STYLES, Viewport
from gol.application.world import blank, roomy, soup_area
from gol.domain.geometry import NOWHERE
from gol.domain.limits import check_area, check_generations
from gol.domain.universe import Universe


def opening(settings: Settings, source: RandomSource) -> GameState:
    if settings.pattern:
        universe, seed = settings.pattern.universe, None
    else:
        world = settings.world
        universe, seed = new_soup(blank(world), soup_area(world), source, settings.density)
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
