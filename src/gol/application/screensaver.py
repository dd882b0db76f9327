"""`--restart`: a new soup, shortly after the last has settled."""

from attrs import evolve

from gol.application.state import Errand, GameState
from gol.domain.limits import DEFAULT_PATIENCE
from gol.domain.trends import trends

_LINGER_SECONDS = 2.0
_FEWEST_STEPS, _MOST_STEPS = 2, 60
_STEADY_STEPS = 180
_REMEMBERED_STEPS = 240


def after_tick(state: GameState) -> GameState:
    story = state.story
    if not state.settings.restart or story.unsaved:
        return state
    populations = (*story.populations[-_REMEMBERED_STEPS:], state.universe.population)
    idle = story.idle_steps + 1 if _has_settled(state, populations) else 0
    linger = min(_MOST_STEPS, _LINGER_SECONDS / state.pace.wait) if state.pace.wait else _MOST_STEPS
    errand = Errand.SOUP if idle > max(_FEWEST_STEPS, linger) else None
    return evolve(
        state, story=evolve(story, populations=populations, idle_steps=idle), errand=errand
    )


def _has_settled(state: GameState, populations: tuple[int, ...]) -> bool:
    universe = state.universe
    if state.story.timeline.period or not universe.population:
        return True
    endless_soup = universe.extent is None and state.story.seed is not None
    if endless_soup and universe.generation > DEFAULT_PATIENCE:
        return True  # The odd one grows for ever.
    # Gliders keep a plane from ever repeating, and a torus for a long time.
    level = any(not growth for _, growth in trends(populations, _STEADY_STEPS))
    return level and universe.edges != "dead"
