"""The library makes soups, and cuts and overlaps patterns as if they were plain sets of cells."""

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import gol as library
from gol import GolError, Pattern

pytestmark = pytest.mark.usefixtures("each_engine")

RULES = [rule + grid for rule in ("B3/S23", "/2/3") for grid in ("", ":T80,70", ":P0,70")]
AREAS = st.tuples(*[st.integers(-60, 40)] * 2, *[st.integers(0, 90)] * 2)


def states(pattern):
    return {(x, y): state for x, y, state in pattern.cell_states()}


def busy(seed, rule):
    return library.soup(66, 40, seed=seed, density=0.3, rule=rule).advance()


@pytest.mark.parametrize("rule", RULES)
def test_and_and_xor_work_as_on_sets(rule):
    first, second = busy(1, rule), busy(2, rule).translate(3, 9)
    a, b = states(first), states(second)
    assert states(first & second) == {cell: a[cell] for cell in a.keys() & b.keys()}
    assert states(first ^ second) == {cell: (a | b)[cell] for cell in a.keys() ^ b.keys()}
    assert first ^ first == Pattern.from_cells([], rule=rule)


@pytest.mark.parametrize("rule", RULES)
@settings(max_examples=12)
@given(area=AREAS)
def test_crop_and_rows_keep_to_the_rectangle(rule, area):
    pattern = busy(1, rule)
    cells, (left, top, width, height) = states(pattern), area
    across, down = range(left, left + width), range(top, top + height)
    inside = [
        (x, y, s) if pattern.states > 2 else (x, y)
        for (x, y), s in cells.items()
        if x in across and y in down
    ]
    assert pattern.crop(*area) == Pattern.from_cells(inside, rule=rule)
    assert pattern.rows(*area) == [[cells.get((x, y), 0) for x in across] for y in down]


def test_bounds_unpack_as_a_rectangle():
    part = busy(1, "B3/S23").crop(0, 0, 5, 4)
    assert busy(1, "B3/S23").crop(*part.bounds) == part
    assert part.rows(*part.bounds) == part.rows()


def test_a_huge_pattern_is_cut_without_listing_its_cells():
    lines = [f"{level} {level - 3} {level - 3} {level - 3} {level - 3}" for level in range(4, 201)]
    blocks = library.parse("\n".join(["[M2]", "**..**$**..**$$$**..**$**..**$", *lines, ""]))
    part = blocks.crop(-7, 5, 2**150, 2**100)
    assert part.population == 2**248
    assert blocks & part == part
    assert (blocks ^ part).population == blocks.population - 2**248


def test_only_xor_can_put_cells_beyond_a_grid():
    board, wide = library.soup(4, 4, seed=1, rule="B3/S23:T4,4"), library.soup(9, 9, seed=1)
    assert set((board & wide).cells()) == set(board.cells()) & set(wide.cells())
    with pytest.raises(GolError, match="beyond the grid"):
        board ^ wide


@pytest.mark.parametrize(("rule", "kind"), [(None, "b"), ("/2/3", "i")])
def test_an_array_holds_the_rows(rule, kind):
    pattern = busy(1, rule)
    assert (np.array(pattern).tolist(), np.array(pattern).dtype.kind) == (pattern.rows(), kind)
    assert np.asarray(pattern, dtype=float).dtype == float
    assert np.array(pattern - pattern).shape == (0, 0)


@pytest.mark.parametrize("rule", ["B3/S23", "/2/3", "B36/S23:T13,8", "B3/S23:T0,8"])
def test_a_soup_is_that_of_the_command_line(gol, rule):
    edges = [] if ":" in rule else ["--edges", "infinite"]
    done = gol("run", "--size", "13x8", *edges, "--seed", 5, "--density", 0.3, "--rule", rule)
    assert library.soup(13, 8, seed=5, density=0.3, rule=rule) == library.parse(done.out)


def test_a_soup_leaves_the_grid_of_its_rule_as_it_is():
    soup = library.soup(5, 4, seed=1, rule="B3/S23:T30,20")
    assert soup == Pattern.from_cells(library.soup(5, 4, seed=1).cells(), rule="B3/S23:T30,20")


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda: library.soup(0, 3, seed=1), "no size"),
        (lambda: library.soup(10**6, 10**6, seed=1), "limit"),
        (lambda: library.soup(3, 3, seed=-1), "no seed"),
        (lambda: library.soup(3, 3, seed=1, density="0.5"), "no density"),
        (lambda: library.soup(3, 3, seed=1, density=10**400), "no density"),
        (lambda: library.soup(3, 3, seed=1, density=-(10**400)), "no density"),
        (lambda: library.soup(9, 3, seed=1, rule="B3/S23:T8,8"), "does not fit :T8,8"),
        (lambda: busy(1, None).crop(0, 0, -1, 2), "negative"),
        (lambda: busy(1, None).rows(0, 0), "needs all of"),
        (lambda: busy(1, None).rows(0, 0, 2**20, 2**20), "limit"),
    ],
)
def test_bad_arguments_are_refused(call, message):
    with pytest.raises(GolError, match=message):
        call()
