"""The effects that `apply` asks for, carried out through the ports."""

from attrs import evolve

from gol.application.explorer import commands, navigation, replacing, saving, undo
from gol.application.explorer.commands import Action, Choice, Effect, Open, Save
from gol.application.explorer.layout import first_view, soup_layout
from gol.application.explorer.modes import cursor
from gol.application.explorer.modes.panel import show_result
from gol.application.explorer.modes.picker import Picker, Purpose
from gol.application.explorer.modes.prompts import Prompt
from gol.application.explorer.notices import Hint, followed_by, notice_of
from gol.application.explorer.ports import EffectPorts
from gol.application.explorer.state import GameState, Revision
from gol.application.ports import RandomSource
from gol.application.universes.soups import first_soup, new_soup
from gol.application.universes.spec import UniverseSpec, parse_spec
from gol.domain.errors import GolError
from gol.domain.rules.rule_names import NAMED
from gol.domain.universes.pattern import Pattern
from gol.domain.universes.universe import Progress


def run_effect(
    spec: UniverseSpec,
    source: RandomSource,
    ports: EffectPorts,
    state: GameState,
    effect: Effect,
    progress: Progress,
) -> GameState:
    """Return the state after an effect. The `spec` is the one that the game began with."""
    if effect is Action.RESEED or effect is Action.RESTART:
        return _reseed(state, source, by_player=effect is Action.RESEED)
    match effect, state.mode:
        case Action.PICK | Action.OPEN | Action.RULE, _:
            return _new_picker(state, effect, ports).searching(state)
        case Action.BEFORE, _:
            return replacing.go_to_predecessor(state, ports.predecessor(state.universe, progress))
        case commands.Paste(text), _:
            pattern, warnings = ports.clipboard.read_pasted(text, state.universe.rule)
            return _warned(cursor.pick_up(state, pattern), warnings)
        case commands.Identify(universe), _:
            return show_result(state, universe, ports.examine(universe, progress))
        case commands.FindAction(refit, near), _:
            return navigation.show_action(state, ports.find_action(state.universe, near), refit)
        case commands.Copy(pattern), _:
            return evolve(state, notice=ports.clipboard.copy(pattern))
        case Save() as save, _:
            return saving.save_or_ask(state, save, ports.files, progress)
        case commands.Complete(text), Prompt() as prompt:
            return prompt.completing(state, [path.name for path in ports.files.paths_from(text)])
        case _, Picker() as picker:
            try:
                return _for_picker(state, picker, effect, _engine_of(spec), ports)
            except GolError as error:  # The picker stays open, so the player can try again.
                return evolve(state, notice=notice_of(error))
    return state


def _new_picker(state: GameState, effect: Effect, ports: EffectPorts) -> Picker:
    if effect is Action.RULE:
        return Picker(Purpose.RULE, _rule_choices(state))
    purpose = Purpose.STAMP if effect is Action.PICK else Purpose.OPEN
    return Picker(purpose, ports.patterns.choices())


def _for_picker(
    state: GameState, picker: Picker, effect: Effect, spec: UniverseSpec, ports: EffectPorts
) -> GameState:
    """Carry out an effect that suggests, previews or takes one of the picker's choices."""
    warnings: list[str] = []
    if picker.purpose is Purpose.STAMP:  # A stamp is never run, so it needs no bounded board.
        spec = evolve(spec, reference=False)

    def load(name: str) -> Pattern:
        from gol.domain.analysis.apgsearch import lacks_rule  # A game starts without the analysis.

        rule = state.universe.rule if lacks_rule(name) else None
        return ports.patterns.load(name, evolve(spec, rule=rule), warnings.append)

    match effect, picker.purpose:
        case commands.Suggest(text), Purpose.RULE:
            return picker.searching(state, _as_rule(text, state, ports))
        case commands.Suggest(text), _:
            return picker.searching(state, _as_pattern(text, ports))
        case commands.Preview(name), _:
            if ports.patterns.is_slow_to_load(name):
                raise GolError("too large to preview")
            state = picker.previewing(state, load(name))
        case commands.Take(choice), Purpose.RULE:
            asked = _typed_rule(choice.name, state, ports)
            spec = evolve(spec, rule=asked.rule, topology=asked.topology)
            return replacing.change_rule_or_ask(state.closing(), spec)
        case commands.Take(choice), Purpose.STAMP:
            pattern = load(choice.name)
            state = cursor.pick_up(state.closing(), pattern)
        case commands.Take(choice), Purpose.OPEN:
            pattern = load(choice.name)
            is_own_file = choice.is_path and ports.files.can_save_over(choice.name)
            opening = Open(pattern, choice.name if is_own_file else None, tuple(warnings))
            return replacing.open_or_ask(state.closing(), opening)
    return _warned(state, warnings)


def _engine_of(spec: UniverseSpec) -> UniverseSpec:
    """Return a spec with the same engine and memory budget, but with no rule and no grid."""
    return evolve(spec, rule=None, topology=None, edges=None, size=None)


def _rule_choices(state: GameState) -> tuple[Choice, ...]:
    """Return the present rule, and then every rule that has a name."""
    named = (Choice(name, spelling, keywords=name) for name, spelling in NAMED.items())
    return (Choice(str(state.universe.rule), "the rule now"), *named)


def _as_pattern(text: str, ports: EffectPorts) -> tuple[Choice, ...]:
    """Return the unlisted patterns and the paths that the text could stand for."""
    if not text:
        return ()
    return (*ports.patterns.suggestions(text), *ports.files.paths_from(text))


def _as_rule(text: str, state: GameState, ports: EffectPorts) -> tuple[Choice, ...]:
    """Return the rule that the text stands for, or else the paths that could lead to one."""
    try:
        spec = _typed_rule(text, state, ports)
    except GolError:  # The rule may be only half typed.
        paths = ports.files.paths_from(text) if text else ()
        return tuple(p for p in paths if p.is_folder or p.name.lower().endswith(".rule"))
    return (Choice(text, replacing.spelling(spec.rule, spec.topology)),)


def _typed_rule(text: str, state: GameState, ports: EffectPorts) -> UniverseSpec:
    """Read a rule. The present one needs no search, and may have come inside a pattern's file."""
    rule = state.universe.rule
    is_present = text.partition(":")[0] == str(rule)
    return parse_spec(text, rule) if is_present else ports.patterns.rule(text)


def _warned(state: GameState, warnings: list[str]) -> GameState:
    return evolve(state, notice=followed_by(state.notice, warnings))


def _reseed(state: GameState, source: RandomSource, by_player: bool) -> GameState:
    """Replace the board with a new soup, because the player asked or the last one has settled."""
    board, view, old = state.universe.topology.board, state.viewport, state.revision
    window = view.window
    soups = state.soups
    if board and not soups.filling:
        soups = soups._replace(size=board.size)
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
        # When many soups restart in a row, undo keeps only the last of them.
        state = evolve(state, undo=state.undo[:-1])
    state = undo.replace_with(state, Revision.starting(soup), view)
    if by_player:
        return evolve(undo.give_up_drawings(state), notice=("new soup", Hint.UNDO))
    return evolve(state, notice=None)
