"""Carrying out, through the ports, what `apply` has asked for."""

from attrs import evolve

from gol.application.apply import apply
from gol.application.commands import Action, Listed, Load, Loaded, Paste, Save
from gol.application.interaction import editing, navigation
from gol.application.interaction.prompts import Prompt, Question
from gol.application.ports import PatternStore, RandomSource
from gol.application.start import new_soup
from gol.application.state import GameState, Revision
from gol.application.viewport import FixedWindow
from gol.domain.errors import GolError
from gol.domain.universe import Progress


def run_effect(
    state: GameState, source: RandomSource, store: PatternStore | None, progress: Progress
) -> GameState:
    effect, state = state.effect, evolve(state, effect=None)
    if effect is Action.RESEED:
        return _reseed(state, source)
    if store is None:
        raise GolError("this game has nowhere to load from or save to")
    match effect:
        case Action.PICK:
            return apply(state, Listed(store.choices()))
        case Load(name):
            return apply(state, Loaded(store.load(name)))
        case Paste(text):
            return apply(state, Loaded(store.parse(text)))
        case Save(name, overwrite=False) if store.exists(name):
            return evolve(state, mode=Prompt(Question.OVERWRITE, name))
        case Save(name):
            notice = "; ".join([f"saved {name}", *store.save(state.pattern, name, progress)])
            return evolve(state, revision=evolve(state.revision, unsaved=False), notice=notice)
    store.copy(state.pattern)
    return evolve(state, notice="copied as RLE")


def _reseed(state: GameState, source: RandomSource) -> GameState:
    board, view = state.universe.extent, state.viewport
    windowful = max(1, view.dots.width), max(1, view.dots.height)
    size = board.size if board else state.soups.size or windowful
    soup = new_soup(state.universe, size, source, state.soups.density)
    state = editing.begin_revision(state, Revision.starting(soup))
    return state if board or isinstance(view.window, FixedWindow) else navigation.fit(state)
