"""The mode for choosing a pattern by typing."""

import re

from attrs import evolve, frozen

from gol.application.commands import Action, Choice, Command, Load, Loaded, Move
from gol.application.interaction.cursor import carrying
from gol.application.interaction.prompts import edited
from gol.application.state import GameState, Handler, Marks, Mode


@frozen
class Picker(Mode):
    choices: tuple[Choice, ...]
    text: str
    matches: tuple[Choice, ...]
    index: int = 0
    preview: Marks = Marks()

    @property
    def marks(self) -> Marks:
        return self.preview

    def handle(self, state: GameState, command: Command, default: Handler) -> GameState:
        if (text := edited(self.text, command)) is not None:
            return search(state, self.choices, text)
        match command:
            case Move(_, dy):
                return self.selecting(state, self.index + dy)
            case Loaded(pattern):
                return evolve(state, mode=evolve(self, preview=carrying(state, pattern).marks))
            case Action.CONFIRM if self.matches:
                return evolve(state.closing(), effect=Load(self.matches[self.index].name))
        return default(state, command)

    def selecting(self, state: GameState, index: int) -> GameState:
        if not self.matches:
            return state.opening(self)
        index %= len(self.matches)
        return evolve(
            state.opening(evolve(self, index=index)), effect=Load(self.matches[index].name)
        )


def search(state: GameState, choices: tuple[Choice, ...], text: str) -> GameState:
    """List the choices that mention every word, those named so first."""
    found = [choice for choice in choices if mentions(choice.keywords, text)]
    if name := "-".join(search_words(text)):
        found.sort(
            key=lambda c: (c.name != name, not c.name.startswith(name), f"-{name}" not in c.name)
        )
    return Picker(choices, text, tuple(found)).selecting(state, 0)


def search_words(text: str) -> list[str]:
    """Letter case does not matter, and space, `-` and `_` are alike."""
    return re.findall(r"[^\s_-]+", text.lower().replace("'", ""))


def mentions(description: str, text: str) -> bool:
    return all(word in description.lower() for word in search_words(text))
