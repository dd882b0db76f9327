"""Writing a pattern's name, author and comments."""

from collections.abc import Iterator

from gol.adapters.text import printable
from gol.domain.pattern import Pattern

_LONGEST_NOTE = 2000  # Golly cannot read a line of any length.


def notes(pattern: Pattern, name: str, author: str, comment: str) -> Iterator[str]:
    """The lines that carry a pattern's name, author and comments, after these prefixes."""
    labelled = [(name, pattern.name), (author, pattern.author)]
    for prefix, text in labelled + [(comment, text) for text in pattern.comments]:
        if text is not None:
            safe = printable(text.expandtabs())
            for start in range(0, len(safe) or 1, _LONGEST_NOTE):
                yield (prefix + safe[start : start + _LONGEST_NOTE]).rstrip()
