"""Carrying out, through the ports, what `apply` has asked for."""

from attrs import evolve

from gol.application.apply import apply
from gol.application.commands import Action, Effect, Listed, Load, Loaded, Paste, Save
from gol.application.interaction import editing
from gol.application.interaction.prompts import Prompt, Question
from gol.application.ports import PatternStore, RandomSource
from gol.application.start import first_soup, first_view, new_soup, soup_layout
from gol.application.state import GameState
from gol.application.viewport import FixedWindow
from gol.domain.errors import GolError
from gol.domain.universe import Progress


def run_effect(
    state: GameState,
    effect: Effect,
    source: RandomSource,
    store: PatternStore | None,
    progress: Progress,
) -> GameState:
    if effect is Action.RESEED or effect is Action.RESTART:
        return _reseed(state, source, by_player=effect is Action.RESEED)
    if store is None:
        raise GolError("this game has nowhere to load from or save to")
    match effect:
        case Action.PICK:
            return apply(state, Listed(store.choices()))
        case Load(name):
            return apply(state, Loaded(store.load(name)))
        case Paste(text):
            pattern, warnings = store.parse(text)
            state = apply(state, Loaded(pattern))
            return evolve(state, notice="; ".join(filter(None, [state.notice, *warnings])) or None)
        case Save(name, overwrite=False) if store.exists(name):
            return state.opening(Prompt(Question.OVERWRITE, name))
        case Save(name):
            return _save(state, name, store, progress)
    return evolve(state, notice=store.copy(state.pattern))


def _save(state: GameState, name: str, store: PatternStore, progress: Progress) -> GameState:
    try:
        warnings = store.save(state.pattern, name, progress)
    except GolError as error:  # Ask again, so that a key typed ahead cannot hide the failure.
        state = state.opening(Prompt(Question.FILE_NAME, name))
        return evolve(state, notice=f"not saved: {error}")
    saved = {**state.saved, store.resolve(name): state.revision.edit}
    return evolve(state, saved=saved, notice="; ".join([f"saved {name}", *warnings]))


def _reseed(state: GameState, source: RandomSource, by_player: bool) -> GameState:
    board, view, old = state.universe.topology.board, state.viewport, state.revision
    window = None if isinstance(view.window, FixedWindow) else view.window
    soups = state.soups
    soups = soups._replace(size=board.size) if board and not soups.filling else soups
    size, style = soup_layout(soups, window) if window else (soups.size or view.dots.size, None)
    if soups.filling:
        spec = evolve(soups.filling, rule=state.universe.rule, size=size)
        soup = first_soup(spec, source, soups.density)
    else:
        soup = new_soup(state.universe, size, source, soups.density)
    keeps_view = board and old.source.soup and not soups.filling  # The board is the same.
    if window and not keeps_view:
        view = first_view(soup.universe, window, style)
    if not by_player and old.source.soup and state.undo and state.undo[-1].source.soup:
        state = evolve(state, undo=state.undo[:-1])  # Of a run of restarts, undo keeps the last.
    state = editing.replace_with(state, soup, view)
    return evolve(state, notice="new soup; u undoes it" if by_player else None)
