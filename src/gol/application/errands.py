"""The few intents that need the outside world, carried out through its ports."""

from attrs import evolve

from gol.application import editing, navigation
from gol.application.modes import Prompt, Question
from gol.application.ports import Exporter, RandomSource
from gol.application.seeding import new_soup
from gol.application.state import Errand, GameState, SaveAs, Story
from gol.application.timeline import Timeline
from gol.application.world import soup_area
from gol.domain.errors import GolError
from gol.domain.geometry import Rect
from gol.domain.universe import Progress


def run_errand(
    state: GameState, source: RandomSource, exporter: Exporter | None, progress: Progress
) -> GameState:
    if (errand := state.errand) is None:
        return state
    state = evolve(state, errand=None)
    if errand is Errand.SOUP:
        return _reseed(state, source)
    if exporter is None:
        raise GolError("this game has nowhere to save or copy to")
    if isinstance(errand, SaveAs):
        return _save(state, errand, exporter, progress)
    exporter.copy(state.pattern)
    return evolve(state, notice="copied as RLE")


def _reseed(state: GameState, source: RandomSource) -> GameState:
    world, view = state.settings.world, state.viewport
    windowful = Rect.around_origin(*(max(1, side) for side in view.dots.size))
    area = state.universe.extent or (soup_area(world) if world.size else windowful)
    universe, seed = new_soup(state.universe, area, source, state.settings.density)
    state = editing.begin_story(state, Story(Timeline.starting(universe), seed=seed))
    return state if universe.extent or not state.settings.window else navigation.fit(state)


def _save(state: GameState, to: SaveAs, exporter: Exporter, progress: Progress) -> GameState:
    if not to.overwrite and exporter.exists(to.name):
        return evolve(state, mode=Prompt(Question.OVERWRITE, to.name))
    warnings = exporter.save(state.pattern, to.name, progress)
    notice = "; ".join([f"saved {to.name}", *warnings])
    return evolve(state, story=evolve(state.story, unsaved=False), notice=notice)
