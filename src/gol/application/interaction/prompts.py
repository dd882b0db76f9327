"""The mode for a question to the player, and what the answers do."""

from enum import Enum, auto

from attrs import evolve, frozen

from gol.application.commands import Action, Command, GoTo, Save, Type
from gol.application.state import GameState, Handler, Mode
from gol.domain.generations import parse_generations

_LONGEST_ANSWER = 1000


class Question(Enum):
    GENERATION = auto()
    FILE_NAME = auto()
    OVERWRITE = auto()
    QUIT_UNSAVED = auto()


@frozen
class Prompt(Mode):
    question: Question
    text: str = ""

    def handle(self, state: GameState, command: Command, default: Handler) -> GameState:
        if (text := edited(self.text, command)) is not None:
            return evolve(state, mode=evolve(self, text=text))
        if command is not Action.CONFIRM:
            return default(state, command)
        done, answer = state.closing(), self.text.strip()
        if self.question is Question.QUIT_UNSAVED:
            return evolve(done, over=True)
        if not answer:
            return done
        if self.question is Question.GENERATION:
            return default(done, GoTo(parse_generations(self.text)))
        return evolve(done, effect=Save(answer, overwrite=self.question is Question.OVERWRITE))


def ask(state: GameState, question: Question) -> GameState:
    return state.opening(Prompt(question))


def quit_or_ask(state: GameState) -> GameState:
    if not state.has_unsaved_work:
        return evolve(state, over=True)
    hint = None if state.is_unsaved(state.revision) else "u goes back to a drawing"
    return evolve(ask(state, Question.QUIT_UNSAVED), notice=hint)


def edited(text: str, command: Command) -> str | None:
    """An answer after this command; None if the command is no typing."""
    match command:
        case Type(typed):
            return (text + typed)[:_LONGEST_ANSWER]
        case Action.DELETE:
            return text[:-1]
        case Action.DELETE_ALL:
            return ""
    return None
