"""The soup: what Life people call a random start."""

from typing import NamedTuple


class Soup(NamedTuple):
    """All that it takes to make the same soup again."""

    size: tuple[int, int]
    seed: int
    density: float
    """The chance that a cell is alive, from 0 to 1."""
    edges: str | None = None
    """Either "wrap" or "infinite", or None for dead edges or the grid of the rule's suffix."""
    rule: str | None = None
    """The rule and any suffix as a user would type them, or None for Life with no suffix."""
    is_inset: bool = False
    """Whether the soup is smaller than its board, which only the library can ask for."""
