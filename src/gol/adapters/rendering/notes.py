"""The comments that are shown and saved with a pattern."""

from gol.adapters.rendering.soup_note import soup_note
from gol.domain.universes.pattern import Pattern


def comments_of(pattern: Pattern) -> tuple[str, ...]:
    """Return a pattern's comments. If it is a soup, a note on how to make it comes first."""
    recipe = [soup_note(pattern.soup)] if pattern.soup else []
    return *recipe, *pattern.comments
