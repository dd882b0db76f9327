"""Shortening typed text for a message, and searching by it."""

import re


def shortened(text: str, length: int) -> str:
    """Return the text, cut to this length with "..." at its end if it is longer."""
    return text if len(text) <= length else f"{text[: length - 3]}..."


def excerpt(text: str, length: int = 30) -> str:
    """Return a text as a message shows it: shortened, escaped and in quotes."""
    return repr(shortened(text, length))


def search_words(text: str) -> list[str]:
    """Split what was typed into words. Letter case does not matter, and `-` and `_` are spaces."""
    return re.findall(r"[^\s_-]+", text.lower().replace("'", ""))


def mentions(description: str, text: str) -> bool:
    """Return whether a description holds every word of what was typed."""
    return all(word in description.lower() for word in search_words(text))
