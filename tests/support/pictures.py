"""Grids typed as pictures: `O` is alive."""

from attrs import evolve
from hypothesis import strategies as st

from gol.application.universes.build import build_universe, empty_universe
from gol.application.universes.spec import UniverseSpec
from gol.domain.geometry import cells_of, spans_of_rows
from gol.domain.grid import Grid
from gol.domain.rules.life_like import CONWAY, LifeLikeRule
from gol.domain.universes.pattern import Pattern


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
    LifeLikeRule, st.frozensets(st.integers(1, 8)), st.frozensets(st.integers(0, 8))
)

GLIDER = {(1, 0), (2, 1), (0, 2), (1, 2), (2, 2)}
MIDDLE_ROW = grid("... OOO ...")
MIDDLE_COLUMN = grid(".O. .O. .O.")


_FAMOUS = {
    "block": "OO OO",
    "eater": "OO.. O... .OOO ...O",
    "glider": ".O. ..O OOO",
    "lwss": ".O..O O.... O...O OOOO.",
    "pulsar": """
        ..OOO...OOO..
        .............
        O....O.O....O
        O....O.O....O
        O....O.O....O
        ..OOO...OOO..
        .............
        ..OOO...OOO..
        O....O.O....O
        O....O.O....O
        O....O.O....O
        .............
        ..OOO...OOO..
    """,
    "pentadecathlon": "..O....O.. OO.OOOO.OO ..O....O..",
    "diehard": "......O. OO...... .O...OOO",
    "r-pentomino": ".OO OO. .O.",
    "thunderbird": "OOO ... .O. .O. .O.",
    "lidka": """
        .O.......
        O.O......
        .O.......
        .........
        .........
        .........
        .........
        .........
        .........
        .........
        ........O
        ......O.O
        .....OO.O
        .........
        ....OOO..
    """,
    "gosper-glider-gun": """
        ........................O...........
        ......................O.O...........
        ............OO......OO............OO
        ...........O...O....OO............OO
        OO........O.....O...OO..............
        OO........O...O.OO....O.O...........
        ..........O.....O.......O...........
        ...........O...O....................
        ............OO......................
    """,
}


def famous(name, **spec):
    """A well-known pattern, made without the catalog or a reader."""
    spans = spans_of_rows(grid(_FAMOUS[name]).rows, 0, 0)
    return Pattern(build_universe(spans, UniverseSpec(**spec))[0], name)


def board(cells, rule=CONWAY, wrap=False, generation=0, reference=False):
    spec = UniverseSpec(rule=rule, edges="wrap" if wrap else "dead", reference=reference)
    empty = empty_universe(spec, (cells.width, cells.height))
    return evolve(empty, grid=cells, generation=generation)
