"""The soup: what Life people call a random start."""

from typing import NamedTuple


class Soup(NamedTuple):
    """All that it takes to make the same soup again."""

    size: tuple[int, int]
    seed: int
    density: float
    """The chance that a cell is alive, from 0 to 1."""
