"""What a display is given."""

from attrs import frozen

from gol.domain.grid import Grid


@frozen
class Frame:
    grid: Grid
    generation: int
    population: int
    seed: int | None
