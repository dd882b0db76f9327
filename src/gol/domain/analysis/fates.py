"""The explanation of a generation: each cell's count of live neighbours, and its fate.

No rule is restated here. A fate is read from the cell's state and from the state that the rule's
own definition gives it next.
"""

from collections.abc import Iterator
from enum import Enum, auto
from itertools import product

from attrs import evolve, frozen

from gol.domain.borders import beyond_the_edges
from gol.domain.errors import GolError
from gol.domain.geometry import Cell, Rect
from gol.domain.rules.generations import GenerationsRule
from gol.domain.rules.history import HistoryRule
from gol.domain.rules.isotropic import LETTERINGS
from gol.domain.rules.larger_than_life.definition import LargerThanLifeRule
from gol.domain.rules.larger_than_life.neighborhoods import neighbor_counts
from gol.domain.rules.life_like import split_birth_survival
from gol.domain.rules.rule import WALL, BitRule, Rule
from gol.domain.rules.tables import BITS, lives
from gol.domain.state_grid import StateGrid, StateSpan
from gol.domain.text import shortened
from gol.domain.universes.universe import Universe

_LONGEST_RULE = 30


class Fate(Enum):
    """What happens to a cell in the next generation."""

    STAYS_DEAD = auto()
    IS_BORN = auto()
    SURVIVES = auto()
    DIES = auto()
    # The count does not decide the remaining fates.
    FADES = auto()
    """The cell is in one of the dying states, and goes on to the next."""
    STAYS_A_WALL = auto()
    KILLED_BY_A_WALL = auto()
    """The cell's count would let it live, but it is beside a wall of a History or Super rule."""


# The keys say whether a cell is alive now, and whether it is alive next.
_FATES = {
    (False, False): Fate.STAYS_DEAD,
    (False, True): Fate.IS_BORN,
    (True, True): Fate.SURVIVES,
    (True, False): Fate.DIES,
}

Prospect = tuple[int, Fate]
"""A cell's count of live neighbours, and its fate."""


@frozen
class Explanation:
    """The prospect of each cell of an area, in reading order."""

    area: Rect
    cells: tuple[Prospect, ...]

    def at(self, cell: Cell) -> Prospect:
        x, y = cell
        return self.cells[(y - self.area.y) * self.area.width + x - self.area.x]


def possible_counts(rule: Rule) -> range:
    """Return the counts that a cell can have, or refuse a rule that counts cannot explain."""
    if isinstance(rule, LargerThanLifeRule):
        return rule.neighborhood.counts
    _, counted = _counting_base(rule)
    return range(counted.bit_count() + 1)


def is_weighted(rule: Rule) -> bool:
    """Return whether the rule's count is a sum of weights, and not a number of neighbours."""
    return isinstance(rule, LargerThanLifeRule) and rule.neighborhood.letter in "GW"


def explain(universe: Universe, area: Rect) -> Explanation:
    """Return the prospects of the cells in an area, which must lie within the universe's extent."""
    rule = universe.rule
    if isinstance(rule, LargerThanLifeRule):
        return Explanation(area, tuple(_far_prospects(universe, rule, area)))
    return Explanation(area, tuple(_near_prospects(universe, area)))


def _counting_base(rule: Rule) -> tuple[BitRule, int]:
    """Return the two-state rule that decides births, and the mask of the neighbours it counts."""
    base = rule.base if isinstance(rule, GenerationsRule | HistoryRule) else rule
    name = shortened(str(rule), _LONGEST_RULE)
    parts = split_birth_survival(str(base))
    has_letters = parts and any(map(str.isalpha, parts.birth + parts.survival))
    if not isinstance(base, BitRule) or not parts or has_letters:
        raise GolError(f"counts cannot explain {name}, which does more than count neighbours")
    if parts.birth.startswith("0"):
        raise GolError(f"counts cannot explain {name}, because B0 shows the cells inverted")
    return base, LETTERINGS[parts.neighborhood].counted


def _near_prospects(universe: Universe, area: Rect) -> Iterator[Prospect]:
    """Yield the prospects under a rule that looks no further than the eight nearest cells."""
    rule = universe.rule
    base, counted = _counting_base(rule)
    grid = window_across_edges(universe, area.grown(1, 1))
    is_history = isinstance(rule, HistoryRule)
    is_alive = bytes(state % 2 if is_history else state == 1 for state in range(256))
    live = grid.data.translate(is_alive)
    offsets = [(dy * grid.width + dx, bit) for (dx, dy), bit in BITS.items()]
    for y, x in product(range(1, area.height + 1), range(1, area.width + 1)):
        place = y * grid.width + x
        neighborhood = sum(bit for offset, bit in offsets if live[place + offset])
        fate = _FATES[bool(live[place]), lives(base.tables[0], neighborhood)]
        if isinstance(rule, HistoryRule):
            fate = _among_walls(rule, grid, x, y, fate)
        elif grid.data[place] > 1:
            fate = Fate.FADES
        yield (neighborhood & counted).bit_count(), fate


def _among_walls(rule: HistoryRule, grid: StateGrid, x: int, y: int, fate: Fate) -> Fate:
    """Return the fate of a cell in a History rule, given the fate that the base rule gives it."""
    if grid.state(x, y) == WALL:
        return Fate.STAYS_A_WALL
    if fate in (Fate.SURVIVES, Fate.IS_BORN) and rule.next_state(grid, x, y) % 2 == 0:
        return Fate.KILLED_BY_A_WALL
    return fate


def _far_prospects(universe: Universe, rule: LargerThanLifeRule, area: Rect) -> Iterator[Prospect]:
    """Yield the prospects under Larger than Life."""
    # A triangular grid must be counted from a corner whose x + y is even: see `is_triangular`.
    board = universe.topology.board
    is_odd = (area.x + area.y - (board.x + board.y if board else 0)) % 2
    left, top = rule.radius + is_odd, rule.radius
    grid = window_across_edges(universe, area.grown(left, top))
    inner = Rect(left, top, *area.size)
    counts = neighbor_counts(rule.neighborhood, grid, inner)
    for state, count in zip(grid.cropped(inner).data, counts, strict=True):
        lives_on = rule.after(state, count) == 1
        yield count, Fate.FADES if state > 1 else _FATES[state == 1, lives_on]


def window_across_edges(universe: Universe, area: Rect) -> StateGrid:
    """Return the states of an area. Beyond a joined edge, they are copies from across the join.

    A twisted grid has such copies only in the one ring of cells around it.
    """
    topology = universe.topology
    if topology.shape == "P" or not topology.extent:
        return universe.state_window(area)
    spans_in = _twisted_spans if topology.is_twisted else _tiled_spans
    return StateGrid.from_spans(spans_in(universe, topology.extent, area), area)


def _tiled_spans(universe: Universe, board: Rect, area: Rect) -> Iterator[StateSpan]:
    """Yield the cells that an area has if copies of a torus are laid side by side."""
    tiles = area.relative_to(board).divided(*board.size)
    for row in range(tiles.y, tiles.bottom):
        for column in range(tiles.x, tiles.right):
            dx, dy = column * board.width, row * board.height
            part = evolve(area, x=area.x - dx, y=area.y - dy).overlap(board)
            yield from universe.state_window(part).spans(part.x + dx, part.y + dy)


def _twisted_spans(universe: Universe, board: Rect, area: Rect) -> Iterator[StateSpan]:
    """Yield the board's cells in an area, and then the whole of the board's border."""
    yield from universe.state_window(area).spans(area.x, area.y)
    edges = (
        evolve(board, height=1),
        evolve(board, y=board.bottom - 1, height=1),
        evolve(board, width=1),
        evolve(board, x=board.right - 1, width=1),
    )
    top, bottom, left, right = (universe.state_window(edge).data for edge in edges)
    above, below, west, east = beyond_the_edges(universe.topology, top, bottom, left, right)
    yield board.x - 1, board.y - 1, above
    yield board.x - 1, board.bottom, below
    yield from StateGrid(1, board.height, west).spans(board.x - 1, board.y)
    yield from StateGrid(1, board.height, east).spans(board.right, board.y)
