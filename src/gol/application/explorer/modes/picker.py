"""The mode for choosing a pattern or a rule from a list, by typing."""

from enum import Enum, auto

from attrs import evolve, frozen

from gol.application.explorer.commands import (
    Action,
    Choice,
    Choose,
    Command,
    Move,
    Preview,
    Suggest,
    Take,
)
from gol.application.explorer.modes.answer import NO_ANSWER, Answer
from gol.application.explorer.modes.cursor import carrying
from gol.application.explorer.state import GameState, Handler, Highlight, Mode, Revision
from gol.domain.errors import GolError
from gol.domain.geometry import EMPTY_RECT
from gol.domain.text import search_words
from gol.domain.universes.pattern import Pattern

_LARGEST_STAMP_PREVIEW = 10_000


class Purpose(Enum):
    """What is being chosen: a stamp, a pattern to open, or a rule."""

    STAMP = auto()
    OPEN = auto()
    RULE = auto()


@frozen
class Picker(Mode):
    """The `matches` of the typed text, with the one at `index` highlighted."""

    purpose: Purpose
    choices: tuple[Choice, ...]
    answer: Answer = NO_ANSWER
    matches: tuple[Choice, ...] = ()
    index: int = 0
    stamp: Highlight = Highlight()
    """The preview of a stamp, on top of the board."""
    board: Pattern | None = None
    """The preview of a pattern to open, in place of the board."""

    @property
    def text(self) -> str:
        return self.answer.text

    @property
    def highlight(self) -> Highlight:
        return self.stamp

    def shown(self, state: GameState) -> GameState:
        if not self.board:
            return state
        bounds = self.board.bounds or EMPTY_RECT
        # The list covers the bottom of the window, so leave room for it below the pattern.
        with_room = evolve(bounds, height=bounds.height * 3 // 2 + 1)
        # A preview shows no counts.
        view = evolve(state.viewport, digits=0, rule=self.board.universe.rule).fitted(with_room)
        return evolve(state, revision=Revision.starting(self.board), viewport=view)

    def handle(self, state: GameState, command: Command, default: Handler) -> GameState:
        if answer := self.answer.after(command):
            return self._answering(state, answer)
        match command:
            case Move(_, dy):
                return self._selecting(state, self.index + dy)
            case Choose(number) if number != self.index:
                return self._selecting(state, number)
            case Action.CONFIRM | Choose():
                return self._take(state)
            case Action.COMPLETE:
                return self._complete(state)
        return default(state, command)

    def searching(self, state: GameState, suggested: tuple[Choice, ...] = ()) -> GameState:
        """Return the state with the matches of the typed text listed, and the first highlighted."""
        matches = search(self.choices, self.text, suggested)
        return evolve(self, matches=matches)._selecting(state, 0)

    def previewing(self, state: GameState, pattern: Pattern) -> GameState:
        if self.purpose is Purpose.OPEN:
            return evolve(state, mode=evolve(self, board=pattern))
        if pattern.population > _LARGEST_STAMP_PREVIEW:
            raise GolError("too large to preview")
        return evolve(state, mode=evolve(self, stamp=carrying(state, pattern).highlight))

    def _answering(self, state: GameState, answer: Answer) -> GameState:
        effect = None if answer.text == self.text else Suggest(answer.text.strip())
        return evolve(state, mode=evolve(self, answer=answer), effect=effect)

    def _selecting(self, state: GameState, index: int) -> GameState:
        """Highlight a match, and ask for its preview if it is a pattern."""
        index %= len(self.matches) or 1
        state = state.opening(evolve(self, index=index, stamp=Highlight(), board=None))
        if not self.matches or self.purpose is Purpose.RULE or self.matches[index].is_folder:
            return state
        return evolve(state, effect=Preview(self.matches[index].name))

    def _take(self, state: GameState) -> GameState:
        """Take the highlighted match, or enter it if it is a folder.

        Text that matches nothing is tried as it is, so that its reader can say what is wrong.
        """
        choice = self.matches[self.index] if self.matches else Choice(self.text.strip(), "")
        if choice.is_folder:
            return self._answering(state, Answer.of(choice.name))
        return evolve(state, effect=Take(choice))

    def _complete(self, state: GameState) -> GameState:
        """Complete a path or the name of a rule. With nothing to add, go to the next match."""
        names = [c.name for c in self.matches if c.is_path or self.purpose is Purpose.RULE]
        answer = self.answer.completed(names)
        if answer.text == self.text:
            return self._selecting(state, self.index + 1)
        return self._answering(state, answer)


def search(
    choices: tuple[Choice, ...], text: str, suggested: tuple[Choice, ...]
) -> tuple[Choice, ...]:
    """Return the choices that mention every word of the text, and the suggested ones.

    Choices with that very name come first, and then those whose names begin with the text.
    """
    words, found = search_words(text), list(choices)
    for word in dict.fromkeys(words):
        found = [choice for choice in found if word in choice.keywords.lower()]
    listed = {choice.name for choice in found}
    found += [choice for choice in suggested if choice.name not in listed]
    name = "-".join(words)
    typed = text.strip()

    def rank(choice: Choice) -> tuple[bool, ...]:
        is_named = choice.name in (name, typed) or name in choice.aliases
        return (
            not is_named,
            not choice.name.startswith((name, typed)),
            f"-{name}" not in choice.name,
        )

    return tuple(sorted(found, key=rank) if name else found)
