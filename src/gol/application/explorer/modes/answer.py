"""The line editor of the prompts and the picker."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from gol.application.explorer.commands import Action, Command, Move, Type

_LONGEST = 1000


class Answer(NamedTuple):
    """A line of text, and the position of the caret in it."""

    text: str = ""
    caret: int = 0
    is_offer: bool = False
    """Whether the game offered the text. Typing replaces an offer, but other edits keep it."""

    @classmethod
    def of(cls, text: str) -> "Answer":
        return cls(text, len(text))

    @classmethod
    def offering(cls, text: str) -> "Answer":
        return cls(text, len(text), bool(text))

    @property
    def before_caret(self) -> str:
        return self.text[: self.caret]

    def after(self, command: Command) -> "Answer | None":
        """Return the answer after a command, or None if the command does not edit text."""
        head, tail = self.before_caret, self.text[self.caret :]
        match command:
            case Type(typed) if self.is_offer:
                return Answer.of(typed[:_LONGEST])
            case Type(typed):
                head += typed[: max(0, _LONGEST - len(self.text))]
            case Move(dx, 0):
                return Answer(self.text, max(0, min(self.caret + dx, len(self.text))))
            case Action.TO_START:
                return Answer(self.text, 0)
            case Action.TO_END:
                return Answer.of(self.text)
            case Action.DELETE:
                head = head[:-1]
            case Action.DELETE_NEXT:
                tail = tail[1:]
            case Action.DELETE_WORD:
                head = _without_last_word(head)
            case Action.DELETE_ALL:
                head = ""
            case _:
                return None
        return Answer(head + tail, len(head))

    def completed(self, names: Sequence[str]) -> "Answer":
        """Extend the text before the caret as far as all the names that begin with it agree."""
        head = self.before_caret
        fitting = [name for name in names if name.lower().startswith(head.lower())] or [head]
        shared = _common_prefix(fitting)
        if len(shared) > len(head):
            head = shared
        return Answer(head + self.text[self.caret :], len(head))


NO_ANSWER = Answer()


def _without_last_word(text: str) -> str:
    """Remove the last word, and any spaces after it. Each part of a path counts as a word."""
    backwards = text[::-1]  # A regular expression is quick at the start of a text, not at its end.
    return re.sub(r"^[\s/\\]*[^\s/\\]*", "", backwards)[::-1]


def _common_prefix(names: Sequence[str]) -> str:
    prefix = names[0]
    for name in names:
        while not name.startswith(prefix):
            prefix = prefix[:-1]
    return prefix
