"""The explorer's picker and the list of patterns are searched by the same keywords."""

import re


def search_words(text: str) -> list[str]:
    """Split what was typed into words. Letter case does not matter, and `-` and `_` are spaces."""
    return re.findall(r"[^\s_-]+", text.lower().replace("'", ""))


def mentions(description: str, text: str) -> bool:
    """Return whether a description holds every word of what was typed."""
    return all(word in description.lower() for word in search_words(text))
