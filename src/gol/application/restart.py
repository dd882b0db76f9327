"""A new soup, shortly after the last has settled."""

from attrs import evolve

from gol.application.explorer.commands import Action, Effect
from gol.application.explorer.state import GameState
from gol.domain.analysis.periods import population_periods
from gol.domain.limits import DEFAULT_WATCH_LIMIT

_PAUSE_SECONDS = 2.0
_FEWEST_STEPS, _MOST_STEPS = 2, 60
_STEADY_STEPS = 180
_REMEMBERED_STEPS = 240


def restart_if_settled(state: GameState) -> GameState:
    revision = state.revision
    if state.is_unsaved(revision):
        return state
    populations = (*revision.populations[-_REMEMBERED_STEPS:], state.universe.population)
    idle = revision.idle_steps + 1 if _has_settled(state, populations) else 0
    pause = min(_MOST_STEPS, _PAUSE_SECONDS / state.pace.wait) if state.pace.wait else _MOST_STEPS
    effect: Effect | None = Action.RESTART if idle > max(_FEWEST_STEPS, pause) else None
    revision = evolve(revision, populations=populations, idle_steps=idle)
    return evolve(state, revision=revision, effect=effect)


def _has_settled(state: GameState, populations: tuple[int, ...]) -> bool:
    universe = state.universe
    if state.revision.timeline.period or not universe.population:
        return True
    endless_soup = universe.topology.board is None and state.revision.source.soup is not None
    if endless_soup and universe.generation > DEFAULT_WATCH_LIMIT:
        return True  # The odd one grows for ever.
    # Gliders keep a plane from ever repeating, and a torus for a long time.
    level = any(not growth for _, growth in population_periods(populations, _STEADY_STEPS))
    return level and universe.topology.edges != "dead"
