"""What `RunGame` plays: a board that can be shown and stepped."""

from typing import Protocol

from attrs import frozen

from gol.application.ports import Frame
from gol.domain.grid import Grid
from gol.domain.life import step
from gol.domain.soup import Soup


class Playable(Protocol):
    """An immutable board at one generation."""

    def frame(self) -> Frame: ...

    def step(self) -> "Playable": ...


@frozen
class PlainBoard:
    """A grid with dead edges that steps by the definition of Life."""

    grid: Grid
    soup: Soup
    generation: int = 0

    def frame(self) -> Frame:
        return Frame(self.grid, self.generation, self.grid.population, self.soup)

    def step(self) -> "PlainBoard":
        return PlainBoard(step(self.grid), self.soup, self.generation + 1)
