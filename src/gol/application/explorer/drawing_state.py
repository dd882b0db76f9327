"""These functions choose the state that the player draws in, under a rule with more than two."""

from attrs import evolve

from gol.application.explorer.commands import CycleState, Digit
from gol.application.explorer.notices import NoSuchState
from gol.application.explorer.state import GameState


def choose(state: GameState, command: Digit | CycleState) -> GameState:
    if isinstance(command, Digit):
        return _type_digit(state, command.value)
    return _cycle(state, command.step)


def _type_digit(state: GameState, digit: int) -> GameState:
    """Choose the state whose number the player is typing.

    Digits that follow each other make one number, until it is as long as the rule's highest state.
    """
    rule = state.universe.rule
    digits = f"{state.digits}{digit}"
    if int(digits) >= rule.states:
        return evolve(state, digits="", notice=NoSuchState(int(digits), rule))
    is_complete = len(digits) >= len(str(rule.states - 1))
    return evolve(state, chosen_state=int(digits), digits="" if is_complete else digits)


def _cycle(state: GameState, step: int) -> GameState:
    """Choose a neighbouring state. After the rule's highest state comes 0."""
    return evolve(state, chosen_state=(state.drawing_state + step) % state.universe.rule.states)
