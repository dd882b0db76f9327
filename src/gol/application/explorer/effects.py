"""Carrying out, through the ports, what `apply` has asked for."""

from attrs import evolve

from gol.application.explorer import commands, history, replacing
from gol.application.explorer.commands import Action, Choice, Effect, Open, Save
from gol.application.explorer.modes import cursor
from gol.application.explorer.modes.answer import Answer
from gol.application.explorer.modes.panel import Panel
from gol.application.explorer.modes.picker import TOO_LARGE, Picker, Purpose
from gol.application.explorer.modes.prompts import Prompt, Question
from gol.application.explorer.ports import Examine, PatternStore
from gol.application.explorer.start import first_view, soup_layout
from gol.application.explorer.state import GameState, Revision
from gol.application.ports import RandomSource
from gol.application.soups import first_soup, new_soup
from gol.application.universes import UniverseSpec
from gol.domain.errors import GolError
from gol.domain.universe import Progress


def run_effect(
    state: GameState,
    effect: Effect,
    spec: UniverseSpec,
    source: RandomSource,
    store: PatternStore,
    examine: Examine,
    progress: Progress,
) -> GameState:
    """`spec` is what the game began with."""
    if effect is Action.RESEED or effect is Action.RESTART:
        return _reseed(state, source, by_player=effect is Action.RESEED)
    match effect, state.mode:
        case Action.PICK | Action.OPEN, _:
            purpose = Purpose.STAMP if effect is Action.PICK else Purpose.OPEN
            return Picker(purpose, store.choices()).searching(state)
        case Action.RULE, _:
            now = Choice(str(state.universe.rule), "the rule now")
            return Picker(Purpose.RULE, (now, *store.rules())).searching(state)
        case commands.Paste(text), _:
            pattern, warnings = store.parse(text)
            return _warning(cursor.pick_up(state, pattern), warnings)
        case commands.Identify(universe), _:
            return state.opening(Panel(examine(universe, progress)))
        case commands.Copy(pattern), _:
            return evolve(state, notice=store.copy(pattern))
        case Save() as save, _:
            return _save(state, save, store, progress)
        case commands.Complete(text), Prompt() as prompt:
            return prompt.completing(state, [c.name for c in store.suggestions(text) if c.is_path])
        case _, Picker() as picker:
            try:
                return _for_picker(state, picker, effect, _engine_of(spec), store)
            except GolError as error:  # The picker stays open, for another try.
                return evolve(state, notice=str(error))
    return state


def _for_picker(
    state: GameState, picker: Picker, effect: Effect, spec: UniverseSpec, store: PatternStore
) -> GameState:
    warnings: list[str] = []
    if picker.purpose is Purpose.STAMP:  # It is never run, so it needs no bounded board.
        spec = evolve(spec, reference=False)
    match effect, picker.purpose:
        case commands.Suggest(text), Purpose.RULE:
            return picker.searching(state, _as_rule(text, store))
        case commands.Suggest(text), _:
            return picker.searching(state, store.suggestions(text) if text else ())
        case commands.Preview(name), _:
            if store.is_slow_to_load(name):
                raise GolError(TOO_LARGE)
            state = picker.previewing(state, store.load(name, spec, warnings.append))
        case commands.Take(choice), Purpose.RULE:
            asked = store.parse_rule(choice.name)
            spec = evolve(spec, rule=asked.rule, topology=asked.topology)
            return replacing.change_rule(state.closing(), spec)
        case commands.Take(choice), Purpose.STAMP:
            state = cursor.pick_up(state.closing(), store.load(choice.name, spec, warnings.append))
        case commands.Take(choice), Purpose.OPEN:
            pattern = store.load(choice.name, spec, warnings.append)
            is_own_file = choice.is_path and store.can_save_over(choice.name)
            opening = Open(pattern, choice.name if is_own_file else None, tuple(warnings))
            return replacing.open_or_ask(state.closing(), opening)
    return _warning(state, warnings)


def _engine_of(spec: UniverseSpec) -> UniverseSpec:
    """The choice of engine and the memory budget, with no say in the rule or the grid."""
    return evolve(spec, rule=None, topology=None, edges=None, size=None)


def _as_rule(text: str, store: PatternStore) -> tuple[Choice, ...]:
    try:
        spec = store.parse_rule(text)
    except GolError:  # It may be half typed.
        return ()
    return (Choice(text, replacing.spelling(spec.rule, spec.topology)),)


def _warning(state: GameState, warnings: list[str]) -> GameState:
    return evolve(state, notice="; ".join(filter(None, [state.notice, *warnings])) or None)


def _save(state: GameState, save: Save, store: PatternStore, progress: Progress) -> GameState:
    name, overwrite, part = save
    if not overwrite and store.exists(name):
        return state.opening(Prompt(Question.OVERWRITE, Answer.of(name), part))
    try:
        warnings = store.save(part or state.pattern, name, progress)
    except GolError as error:  # Ask again, so that a key typed ahead cannot hide the failure.
        state = state.opening(Prompt(Question.FILE_NAME, Answer.of(name), part))
        return evolve(state, notice=f"not saved: {error}")
    # A part holds no drawing whole, and it may have replaced a file that did.
    saved = {**state.saved, store.resolve(name): 0 if part else state.revision.edit}
    revision = state.revision if part else evolve(state.revision, file_name=name)
    return _warning(evolve(state, saved=saved, revision=revision, notice=f"saved {name}"), warnings)


def _reseed(state: GameState, source: RandomSource, by_player: bool) -> GameState:
    board, view, old = state.universe.topology.board, state.viewport, state.revision
    window = view.window
    soups = state.soups
    soups = soups._replace(size=board.size) if board and not soups.filling else soups
    size, style = soup_layout(soups, window)
    if soups.filling:
        spec = evolve(soups.filling, rule=state.universe.rule, size=size)
        soup = first_soup(spec, source, soups.density)
    else:
        soup = new_soup(state.universe, size, source, soups.density)
    keeps_view = board and old.source.soup and not soups.filling  # The board is the same.
    if not keeps_view:
        view = first_view(soup.universe, window, style)
    if not by_player and old.source.soup and state.undo and state.undo[-1].source.soup:
        state = evolve(state, undo=state.undo[:-1])  # Of a run of restarts, undo keeps the last.
    state = history.replace_with(state, Revision.starting(soup), view)
    return evolve(state, notice="new soup; u undoes it" if by_player else None)
