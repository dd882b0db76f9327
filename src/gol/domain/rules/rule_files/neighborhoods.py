"""A table has one of four neighbourhoods, and one of the symmetries that go with it."""

from collections.abc import Mapping
from typing import NamedTuple

from gol.domain.geometry import Cell

_N, _NE, _E, _SE = (0, -1), (1, -1), (1, 0), (1, 1)
_S, _SW, _W, _NW = (0, 1), (-1, 1), (-1, 0), (-1, -1)


class Symmetry(NamedTuple):
    """A symmetry says in which other orders the neighbours of a transition also match."""

    rotations: int = 1
    reflects: bool = False
    permutes: bool = False
    """If this is true, the neighbours match in any order at all."""

    def arrangements(self, neighbors: int) -> list[tuple[int, ...]]:
        """Return each rotation and reflection of a ring of neighbours, as a list of its places."""
        starts = range(0, neighbors, neighbors // self.rotations)
        directions = (1, -1) if self.reflects else (1,)
        return [
            tuple((start + direction * place) % neighbors for place in range(neighbors))
            for start in starts
            for direction in directions
        ]


class Neighborhood(NamedTuple):
    """A neighbourhood lists its cells in the order of a transition, which is round a ring."""

    neighbors: tuple[Cell, ...]
    symmetries: Mapping[str, Symmetry]


_COMMON = {"none": Symmetry(), "permute": Symmetry(permutes=True)}
_SQUARE = _COMMON | {
    "reflect_horizontal": Symmetry(reflects=True),
    "rotate4": Symmetry(4),
    "rotate4reflect": Symmetry(4, reflects=True),
}
_MOORE = _SQUARE | {"rotate8": Symmetry(8), "rotate8reflect": Symmetry(8, reflects=True)}
_HEXAGONAL = _COMMON | {
    "rotate2": Symmetry(2),
    "rotate3": Symmetry(3),
    "rotate6": Symmetry(6),
    "rotate6reflect": Symmetry(6, reflects=True),
}
NEIGHBORHOODS = {
    "vonNeumann": Neighborhood((_N, _E, _S, _W), _SQUARE),
    "Moore": Neighborhood((_N, _NE, _E, _SE, _S, _SW, _W, _NW), _MOORE),
    "hexagonal": Neighborhood((_N, _E, _SE, _S, _W, _NW), _HEXAGONAL),
    # Swapping west and east is half a turn of a ring of two.
    "oneDimensional": Neighborhood((_W, _E), _COMMON | {"reflect": Symmetry(2)}),
}
