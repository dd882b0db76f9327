"""The mode for answering a question, such as under which name to save."""

from collections.abc import Sequence
from enum import Enum, auto

from attrs import evolve, frozen

from gol.application.explorer.commands import (
    Action,
    ChangeRule,
    Command,
    Complete,
    GoTo,
    Open,
    Save,
)
from gol.application.explorer.editing import file_name_of
from gol.application.explorer.modes.answer import NO_ANSWER, Answer
from gol.application.explorer.notices import Hint
from gol.application.explorer.state import GameState, Handler, Mode
from gol.domain.generation_count import parse_generations
from gol.domain.universes.pattern import Pattern

_MOST_NAMES_LISTED = 40


class Question(Enum):
    GENERATION = auto()
    FILE_NAME = auto()
    OVERWRITE = auto()
    QUIT_UNSAVED = auto()
    OPEN_UNSAVED = auto()
    RESEED_UNSAVED = auto()
    FEWER_STATES = auto()


@frozen
class Prompt(Mode):
    """One question, whose answer is acted on when the player confirms it."""

    question: Question
    answer: Answer = NO_ANSWER
    part: Pattern | None = None
    """The selected part to save, or None for the whole board."""
    pending: Open | ChangeRule | None = None
    """A command that would lose cells, and so waits for the player to agree."""

    @property
    def text(self) -> str:
        return self.answer.text

    def handle(self, state: GameState, command: Command, default: Handler) -> GameState:
        if answer := self.answer.after(command):
            return evolve(state, mode=evolve(self, answer=answer))
        if command is Action.COMPLETE and self.question is Question.FILE_NAME:
            return evolve(state, effect=Complete(self.answer.before_caret))
        if command is not Action.CONFIRM:
            return default(state, command)
        done, text = state.closing(), self.text.strip()
        if self.question is Question.QUIT_UNSAVED:
            return evolve(done, over=True)
        if self.question is Question.RESEED_UNSAVED:
            return evolve(done, effect=Action.RESEED)
        if self.pending:
            return default(done, self.pending)
        if not text:
            return done
        if self.question is Question.GENERATION:
            return default(done, GoTo(parse_generations(self.text)))
        return evolve(done, effect=Save(text, self.question is Question.OVERWRITE, self.part))

    def completing(self, state: GameState, names: Sequence[str]) -> GameState:
        """Type as much as the names share, and list them unless there is exactly one."""
        answer = self.answer.completed(names)
        listed = "  ".join(names[:_MOST_NAMES_LISTED]) or "no file begins like that"
        notice = None if len(names) == 1 else listed
        return evolve(state, mode=evolve(self, answer=answer), notice=notice)


def ask(state: GameState, question: Question) -> GameState:
    return state.opening(Prompt(question))


def ask_file_name(state: GameState, part: Pattern | None = None) -> GameState:
    """Ask under which name to save the board, or a part of it.

    A part is not offered the name of the whole, because it would overwrite that file.
    """
    name = "selection.rle" if part else file_name_of(state.revision)
    return state.opening(Prompt(Question.FILE_NAME, Answer.offering(name or ""), part))


def reseed_or_ask(state: GameState) -> GameState:
    """Start a new soup, but ask first if there is an unsaved drawing."""
    if state.at_risk:
        return ask_about_drawings(state, Prompt(Question.RESEED_UNSAVED))
    return evolve(state, effect=Action.RESEED)


def quit_or_ask(state: GameState) -> GameState:
    """End the game, but ask first if a drawing would be lost."""
    if not state.has_unsaved_work:
        return evolve(state, over=True)
    return ask_about_drawings(state, Prompt(Question.QUIT_UNSAVED))


def ask_about_drawings(state: GameState, prompt: Prompt) -> GameState:
    """Ask whether unsaved drawings may be lost, and say where one is if the board is not one."""
    hint = None if state.is_unsaved(state.revision) else Hint.BACK_TO_A_DRAWING
    return evolve(state.opening(prompt), notice=hint)
