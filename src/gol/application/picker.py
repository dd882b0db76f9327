"""Choosing a pattern by typing."""

import re

from attrs import evolve

from gol.application import cursor
from gol.application.commands import Choice
from gol.application.modes import Picker
from gol.application.state import GameState


def search(state: GameState, choices: tuple[Choice, ...], text: str) -> GameState:
    """List the choices that mention every word, those named so first."""
    words = re.findall(r"[^\s_-]+", text.lower())
    name = "-".join(words)
    found = [c for c in choices if all(word in f"{c.name} {c.about}".lower() for word in words)]
    if words:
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
    return cursor.put(state.paused(), picker.preview) if picker.preview else state
