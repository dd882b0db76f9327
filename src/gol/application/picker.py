"""Choosing a pattern by typing."""

import re

from attrs import evolve

from gol.application import cursor
from gol.application.commands import Choice
from gol.application.modes import Picker
from gol.application.state import GameState


def words_of(text: str) -> list[str]:
    """Letter case does not matter, and space, `-` and `_` are alike."""
    return re.findall(r"[^\s_-]+", text.lower().replace("'", ""))


def mentions(description: str, text: str) -> bool:
    return all(word in description.lower() for word in words_of(text))


def search(state: GameState, choices: tuple[Choice, ...], text: str) -> GameState:
    """List the choices that mention every word, those named so first."""
    found = [choice for choice in choices if mentions(choice.keywords, text)]
    if name := "-".join(words_of(text)):
        found.sort(
            key=lambda c: (c.name != name, not c.name.startswith(name), f"-{name}" not in c.name)
        )
    return move(state, Picker(choices, text, tuple(found), 0, None), 0)


def move(state: GameState, picker: Picker, step: int) -> GameState:
    if not picker.matches:
        return evolve(state, mode=picker)
    index = (picker.index + step) % len(picker.matches)
    preview = cursor.carrying(state, picker.matches[index].load())
    return evolve(state, mode=evolve(picker, index=index, preview=preview))


def choose(state: GameState, picker: Picker) -> GameState:
    return cursor.pick_up(state, picker.matches[picker.index].load()) if picker.matches else state
