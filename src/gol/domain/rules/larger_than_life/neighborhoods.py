"""Neighbourhoods of Larger than Life, which give a weight to each cell of a square."""

import re
from collections.abc import Callable, Iterator
from functools import cached_property
from itertools import accumulate, groupby

from attrs import frozen

from gol.domain.errors import GolError
from gol.domain.geometry import Rect
from gol.domain.state_grid import StateGrid
from gol.domain.text import shortened

Weights = tuple[tuple[int, ...], ...]
"""The rows of a square, from the top. A cell that does not count has a weight of 0."""

# The weight of the cell at (x, y) from the middle, for the range r. A hexagonal
# grid is sheared, so that its third axis is x == y.
_SHAPES: dict[str, Callable[[int, int, int], int]] = {
    "M": lambda _x, _y, _r: 1,  # Moore
    "N": lambda x, y, r: abs(x) + abs(y) <= r,  # von Neumann
    "C": lambda x, y, r: x * x + y * y <= r * r + r,  # circular
    "2": lambda x, y, r: x * x + y * y <= r * r,  # L2
    "B": lambda x, y, _r: (x + y) % 2 == 1,  # checkerboard
    "D": lambda x, y, _r: (x + y) % 2 == 0,  # aligned checkerboard
    "+": lambda x, y, _r: x == 0 or y == 0,  # cross
    "X": lambda x, y, _r: abs(x) == abs(y),  # saltire
    "*": lambda x, y, _r: x == 0 or y == 0 or abs(x) == abs(y),  # star
    "#": lambda x, y, _r: abs(x) == 1 or abs(y) == 1,  # hash
    "H": lambda x, y, r: abs(x - y) <= r,  # hexagonal
    "A": lambda x, y, _r: x == 0 or y == 0 or x == y,  # asterisk
    "3": lambda x, y, _r: (x == 0 and y < 0) or (y == 0 and x < 0) or x == y > 0,  # tripod
    "L": lambda x, y, r: abs(y) <= r and abs(x) + abs(y) <= 2 * r + (y < 0),  # triangular
    "G": lambda x, y, r: (r + 1 - abs(x)) * (r + 1 - abs(y)),  # Gaussian
}
_LONGEST_RANGE = 500
_SHORTER_RANGES = {"L": 250, "G": 50}
# A last H or L says that the grid is hexagonal or triangular.
_LISTED = re.compile(r"(@(?!.*,)|W)([0-9A-F]*)(?:,([0-9A-F]+))?([HL]?)")


@frozen
class Neighborhood:
    """What a rule's R and N say."""

    reach: int
    """The rule's range, R."""
    letter: str
    digits: str = ""
    """The cells of `N@`, or the weights of `NW`, in hexadecimal."""
    state_digits: str = ""
    """`NW` may have a digit for each state, by which the weight of such a cell is multiplied."""
    grid_letter: str = ""

    def __str__(self) -> str:
        states = self.state_digits and f",{self.state_digits}"
        return f"N{self.letter}{self.digits}{states}{self.grid_letter}"

    @property
    def radius(self) -> int:
        """How far the square reaches from its middle. A row has two triangles for each step."""
        return 2 * self.reach if self.letter == "L" else self.reach

    @property
    def is_hexagonal(self) -> bool:
        return self.letter in ("H", "A", "3") or self.grid_letter == "H"

    @property
    def is_triangular(self) -> bool:
        """Whether the square is upside down for a cell whose x + y is odd."""
        return "L" in (self.letter, self.grid_letter)

    @cached_property
    def weights(self) -> Weights:
        """The weight of each cell. Only in `NG` and `NW` does the middle have one."""
        side, offsets = 2 * self.radius + 1, range(-self.radius, self.radius + 1)
        if self.letter == "W":
            cells = _signed_numbers(self.digits, len(self.digits) // side**2)
        elif self.letter == "@":
            cells = [int(bit) for digit in self.digits for bit in f"{int(digit, 16):04b}"]
            cells.insert(len(cells) // 2, 0)
        else:
            shape = _SHAPES[self.letter]
            cells = [shape(x, y, self.reach) for y in offsets for x in offsets]
            if self.letter != "G":
                cells[len(cells) // 2] = 0
        return tuple(tuple(cells[start : start + side]) for start in range(0, side**2, side))

    @cached_property
    def state_weights(self) -> bytes:
        """A weight for each of 256 states. Unless they are listed, only state 1 counts."""
        return bytes(int(digit, 16) for digit in self.state_digits or "01").ljust(256, b"\0")

    @cached_property
    def counts(self) -> range:
        """A range that holds every count that a cell can have."""
        total = sum(map(sum, self.weights))
        below = sum(min(weight, 0) for row in self.weights if min(row) < 0 for weight in row)
        heaviest = max(self.state_weights)
        return range(below * heaviest, (total - below) * heaviest + 1)

    @cached_property
    def empty_count(self) -> int:
        """The count in empty space, which is 0 unless state 0 has a weight."""
        return self.state_weights[0] * sum(map(sum, self.weights))


def parse_neighborhood(text: str, reach: int, states: int) -> Neighborhood:
    """Return the neighbourhood of this range that follows an N, or raise a `GolError`."""
    longest = _SHORTER_RANGES.get(text, _LONGEST_RANGE)
    if not 1 <= reach <= longest:
        raise GolError(f"its range must be from 1 to {longest}")
    if text in _SHAPES:
        return Neighborhood(reach, text)
    if not (match := _LISTED.fullmatch(text)):
        known = " ".join(f"N{letter}" for letter in _SHAPES)
        raise GolError(
            f"N{shortened(text, 20)} is no neighbourhood; there are {known}, "
            "and N@ and NW with hexadecimal digits"
        )
    letter, digits, state_digits, grid_letter = match.groups("")
    cells = (2 * reach + 1) ** 2
    lengths = [cells // 4] if letter == "@" else [cells, 2 * cells]
    if len(digits) not in lengths:
        needed = " or ".join(map(str, lengths))
        raise GolError(f"N{letter} needs {needed} digits at range {reach}, not {len(digits)}")
    if len(state_digits) not in (0, states):
        raise GolError(f"it has {states} states, but weights for {len(state_digits)}")
    return Neighborhood(reach, letter, digits, state_digits, grid_letter)


def _signed_numbers(digits: str, length: int) -> list[int]:
    """Read numbers of `length` hexadecimal digits each, whose highest bit is a minus sign."""
    sign = 16**length // 2
    numbers = (int(digits[start : start + length], 16) for start in range(0, len(digits), length))
    return [sign - number if number >= sign else number for number in numbers]


def neighbor_counts(neighborhood: Neighborhood, grid: StateGrid, area: Rect) -> Iterator[int]:
    """Yield the counts of an area in reading order. The grid must hold all their neighbours.

    The kernels keep only outcomes, so a display asks here. Each row of weights is cut into runs of
    equal weight, and the cells under a run add up to the difference of two running sums.
    """
    weighed = (row.translate(neighborhood.state_weights) for row in grid.rows())
    sums = [list(accumulate(row, initial=0)) for row in weighed]
    upright = list(_runs(neighborhood.weights))
    upside_down = [(-dy, start, stop, weight) for dy, start, stop, weight in upright]
    for y in range(area.y, area.bottom):
        for x in range(area.x, area.right):
            runs = upside_down if neighborhood.is_triangular and (x + y) % 2 else upright
            yield sum(
                weight * (sums[y + dy][x + stop] - sums[y + dy][x + start])
                for dy, start, stop, weight in runs
            )


def _runs(weights: Weights) -> Iterator[tuple[int, int, int, int]]:
    """Yield each run that counts as `(dy, start, stop, weight)`, measured from the middle."""
    radius = len(weights) // 2
    for dy, row in enumerate(weights, -radius):
        start = -radius
        for weight, cells in groupby(row):
            stop = start + len(list(cells))
            if weight:
                yield dy, start, stop, weight
            start = stop
