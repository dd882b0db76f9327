"""Grids typed as pictures: `O` is alive."""

from hypothesis import strategies as st

from gol.domain.geometry import cells_of
from gol.domain.grid import Grid
from gol.domain.rules import CONWAY, Rule


def grid(picture):
    return Grid.from_cells([cell == "O" for cell in row] for row in picture.split())


def grids_of(width, height):
    rows = st.lists(st.integers(0, 2**width - 1), min_size=height, max_size=height)
    return rows.map(lambda rows: Grid(width, tuple(rows)))


def grids(largest=12):
    side = st.integers(1, largest)
    return st.tuples(side, side).flatmap(lambda size: grids_of(*size))


def moved(live, dx, dy):
    return {(x + dx, y + dy) for x, y in live}


def cells(universe):
    return set(cells_of(universe.spans()))


rules = st.just(CONWAY) | st.builds(
    Rule, st.frozensets(st.integers(1, 8)), st.frozensets(st.integers(0, 8))
)

GLIDER = {(1, 0), (2, 1), (0, 2), (1, 2), (2, 2)}
MIDDLE_ROW = grid("... OOO ...")
MIDDLE_COLUMN = grid(".O. .O. .O.")
