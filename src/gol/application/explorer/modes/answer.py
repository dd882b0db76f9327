"""A line of text that the player is typing, with its caret."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from gol.application.explorer.commands import Action, Command, Move, Type

_LONGEST = 1000


class Answer(NamedTuple):
    text: str = ""
    caret: int = 0
    is_offer: bool = False
    """Whether the text is the game's, which typing replaces and any other edit keeps."""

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
        """None if the command is no typing."""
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
            case Action.DELETE_WORD:  # A part of a path counts as a word.
                head = re.sub(r"^[\s/]*[^\s/]*", "", head[::-1])[::-1]
            case Action.DELETE_ALL:
                head = ""
            case _:
                return None
        return Answer(head + tail, len(head))

    def completed(self, names: Sequence[str]) -> "Answer":
        """With all that is shared by the names that begin with the text before the caret."""
        head = self.before_caret
        fitting = [name for name in names if name.lower().startswith(head.lower())] or [head]
        first, last = min(fitting), max(fitting)
        pairs = enumerate(zip(first, last, strict=False))
        shared = first[: next((n for n, (a, b) in pairs if a != b), len(first))]
        head = shared if len(shared) > len(head) else head
        return Answer(head + self.text[self.caret :], len(head))


NO_ANSWER = Answer()
