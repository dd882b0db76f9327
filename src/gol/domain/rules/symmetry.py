"""The rotations and reflections of the square and the hexagonal grid."""

from collections.abc import Iterable

from gol.domain.geometry import Cell

Symmetry = tuple[int, int, int, int]
"""A matrix: `(a, b, c, d)` takes the cell (x, y) to (ax + by, cx + dy)."""

SQUARE_SYMMETRIES: tuple[Symmetry, ...] = (
    (1, 0, 0, 1),  # no change
    (0, 1, 1, 0),  # flip in the diagonal from the north-west
    (1, 0, 0, -1),  # flip top to bottom
    (0, 1, -1, 0),  # quarter turn anticlockwise
    (-1, 0, 0, 1),  # flip left to right
    (0, -1, 1, 0),  # quarter turn clockwise
    (-1, 0, 0, -1),  # half turn
    (0, -1, -1, 0),  # flip in the diagonal from the north-east
)

# A hexagonal grid is stored as a slanted square one, so these matrices slant too. They turn it by
# 0, 60, 120, 180, 240 and 300 degrees.
_HEXAGONAL_ROTATIONS = (
    (1, 0, 0, 1),
    (1, -1, 1, 0),
    (0, -1, 1, -1),
    (-1, 0, 0, -1),
    (-1, 1, -1, 0),
    (0, 1, -1, 1),
)
HEXAGONAL_SYMMETRIES: tuple[Symmetry, ...] = tuple(
    symmetry for a, b, c, d in _HEXAGONAL_ROTATIONS for symmetry in ((a, b, c, d), (c, d, a, b))
)
"""Each of the six rotations is followed by its mirror image, which swaps x and y."""


def inverse(symmetry: Symmetry) -> Symmetry:
    a, b, c, d = symmetry
    determinant = a * d - b * c  # It is 1 or -1, so multiplying by it is the same as dividing.
    return determinant * d, -determinant * b, -determinant * c, determinant * a


def turned_cells(cells: Iterable[Cell], symmetry: Symmetry) -> list[Cell]:
    """Return the cells rotated or reflected about the origin."""
    a, b, c, d = symmetry
    return [(a * x + b * y, c * x + d * y) for x, y in cells]
