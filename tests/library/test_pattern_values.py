"""The library's patterns are values, and behave as plain sets of cells do."""

import copy
import pickle
from itertools import chain, islice, repeat
from xml.etree import ElementTree

import pytest
from hypothesis import given
from hypothesis import strategies as st

import gol
from gol import Pattern
from gol.domain.engines import quadtree_transform as trees
from gol.domain.engines.quadtree_query import lazy_spans

pytestmark = pytest.mark.usefixtures("each_engine")

NEAR = st.integers(-70, 70)
CELLS = st.sets(st.tuples(NEAR, NEAR), max_size=12)
RULES = st.sampled_from([None, "B36/S23:T600,500", "B2-a/S12:P0,500"])
# These grids only just hold the cells, because listing the rows of a large one is slow.
SNUG_RULES = st.sampled_from([None, "B36/S23:T150,141", "B2-a/S12:P0,141"])
GLIDER = [(1, 0), (2, 1), (0, 2), (1, 2), (2, 2)]


def glider(rule=None):
    return Pattern.from_cells(GLIDER, rule=rule)


def huge():
    """Return a square 2^200 cells a side, a quarter of them alive."""
    lines = [f"{level} {level - 3} {level - 3} {level - 3} {level - 3}" for level in range(4, 201)]
    return gol.parse("\n".join(["[M2]", "**..**$**..**$$$**..**$**..**$", *lines, ""]))


@given(CELLS, NEAR, NEAR, RULES)
def test_translate_moves_each_cell(cells, dx, dy, rule):
    moved = Pattern.from_cells(cells, rule=rule).translate(dx, dy)
    expected = Pattern.from_cells([(x + dx, y + dy) for x, y in cells], rule=rule)
    assert list(moved.cells()) == list(expected.cells())
    assert (moved, hash(moved)) == (expected, hash(expected))


@given(CELLS.filter(bool), st.integers(-4, 4), RULES)
def test_turns_keep_the_top_left(cells, turns, rule):
    pattern = Pattern.from_cells(cells, rule=rule)
    box = pattern.bounds
    assert set(pattern.flip("x").cells()) == {(box.x + box.right - 1 - x, y) for x, y in cells}
    assert set(pattern.flip("y").cells()) == {(x, box.y + box.bottom - 1 - y) for x, y in cells}
    for _ in range(turns % 4):
        bottom = max(y for _, y in cells)
        cells = {(box.x + bottom - y, box.y + x - box.x) for x, y in cells}
    assert set(pattern.rotate(turns).cells()) == cells


@given(CELLS, CELLS, RULES)
def test_operators_are_those_of_sets(some, more, rule):
    more |= set(sorted(some)[::2])
    a, b = (Pattern.from_cells(cells, rule=rule) for cells in (some, more))
    assert set((a | b).cells()) == some | more
    assert a - b == Pattern.from_cells(some - more, rule=rule)
    assert (a == b) == (some == more)


@given(CELLS, SNUG_RULES)
def test_text_and_rows_round_trip(cells, rule):
    pattern = Pattern.from_cells(cells, rule=rule)
    assert gol.parse(pattern.to_rle()) == pattern
    assert Pattern.from_rows(pattern.rows(), rule=rule).rows() == pattern.rows()


def test_what_equality_counts_and_what_is_kept():
    blinker = gol.load("blinker").advance(2)
    assert blinker == gol.load("blinker") != blinker.advance()
    assert len({glider(), glider("23/3"), glider("highlife"), glider("B3/S23:T8,8")}) == 3
    moved, joined = blinker.rotate().translate(1, 1), blinker | glider()
    assert (moved.name, moved.generation) == (blinker.name, 2)
    assert (joined.name, joined.generation) == (None, 2)
    board = Pattern.from_cells([], rule="B3/S23:T8,8")
    assert board | glider() == glider("B3/S23:T8,8")


@pytest.mark.parametrize("engine", ["python", "auto"])
@pytest.mark.parametrize("rule", ["B3/S23", "B2-a/S12", "B013/S2", "B2/S34H", "W30"])
@pytest.mark.parametrize("grid", ["", ":T9,8", ":K10*,8", ":S9", ":T0,8", ":T9+2,8"])
def test_a_pickle_has_the_same_future_on_either_engine(rule, grid, engine, monkeypatch):
    pattern = gol.load("glider", rule=rule + grid).advance(3)
    data = pickle.dumps(pattern)
    monkeypatch.setenv("GOL_ENGINE", engine)
    again = pickle.loads(data)
    assert (again, repr(again), again.comments) == (pattern, repr(pattern), pattern.comments)
    assert again.advance(5) == pattern.advance(5)


def test_a_huge_pattern_works_by_its_nodes():
    blocks = huge()
    moved = blocks.translate(2**249 + 2, 2)
    assert (blocks | blocks.translate(2, 2)).population == 2 * blocks.population == 2**399
    assert (moved | blocks) - moved == blocks == blocks.rotate().flip("x")
    assert pickle.loads(pickle.dumps(moved)) == copy.deepcopy(moved) == moved
    assert len(moved._repr_svg_()) < 250_000
    for refused in (blocks.rows, blocks.to_rle):
        with pytest.raises(gol.GolError, match="limit"):
            refused()


@given(CELLS)
def test_the_lazy_listing_agrees_with_the_usual_one(cells):
    plane = Pattern.from_cells(cells | {(x + 256, y) for x, y in cells}).universe
    assert list(lazy_spans(plane.root)) == list(plane.spans())


def test_the_first_cells_of_a_huge_pattern_come_at_once():
    blocks = huge()
    x, y = blocks.bounds.x, blocks.bounds.y
    assert list(islice(blocks.cells(), 3)) == [(x, y), (x + 1, y), (x + 4, y)]


def test_too_many_squares_are_refused(monkeypatch):
    monkeypatch.setattr(trees, "MAX_SQUARES", 50)
    with pytest.raises(gol.GolError, match="different squares"):
        huge().translate(1, 1)


def test_the_picture_draws_the_cells_and_escapes_the_name():
    name = '<script>&"\x1b\uffff'
    picture = ElementTree.fromstring(gol.parse(f"#N {name}\nx = 3, y = 1\n3o!")._repr_svg_())
    assert picture.find("{*}title").text.startswith('<script>&"')
    assert picture.find(".//{*}path").get("d") == "M1 1h3v1H1z"
    assert ElementTree.fromstring(Pattern.from_cells([])._repr_svg_()).tag.endswith("svg")


def test_numpy_arrays_and_integers():
    np = pytest.importorskip("numpy")
    assert Pattern.from_rows(np.array(glider().rows())) == Pattern.from_cells(np.array(GLIDER))
    far = glider().translate(np.int64(2**62), 0).translate(np.int64(2**62), 0)
    assert far.bounds.x == 2**63
    for shape in [(), (3,), (3, 3, 3)]:
        with pytest.raises(gol.GolError):
            Pattern.from_rows(np.ones(shape))


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda: Pattern([(0, 0)]), "from_cells"),
        (lambda: Pattern(cells=[], rule="life"), "from_cells"),
        (lambda: Pattern.from_cells([(0.5, 0)]), "two whole numbers"),
        (lambda: Pattern.from_cells([1, 2]), "two whole numbers"),
        (lambda: Pattern.from_cells(None), "iterable"),
        (lambda: Pattern.from_cells([(2**300, 0)]), "coordinates"),
        (lambda: Pattern.from_cells([(4, 0)], rule="B3/S23:T8,8"), "x from -4 to 3"),
        (lambda: Pattern.from_cells([], rule=3), "string"),
        (lambda: Pattern.from_rows([".O."]), "gol.parse"),
        (lambda: Pattern.from_rows([["0"]]), "truth values"),
        (lambda: Pattern.from_rows(chain([[0] * 2**16], repeat([]))), "limit"),
        (lambda: gol.parse(b"3o!"), "string"),
        (lambda: gol.parse(""), "no pattern"),
        (lambda: gol.load(None), "no path"),
        (lambda: gol.save("a.rle", glider()), "a Pattern first"),
        (lambda: glider().advance(1.5), "whole number"),
        (lambda: glider().translate(2**251, 0), "coordinates"),
        (lambda: glider().flip("z"), "no axis"),
        (lambda: glider("B3/S23:T8,8").translate(2, 0), "beyond the grid"),
        (lambda: Pattern.from_rows([[1] * 5], rule="B3/S23:P5,2").rotate(), "beyond the grid"),
        (lambda: glider() | glider("highlife"), "two rules"),
        (lambda: glider() | glider("B3/S23:T8,8"), "to the plane"),
        (lambda: glider("B013/S2") | glider("B013/S2").advance(), "odd and an even"),
    ],
)
def test_bad_input_names_its_cause(call, cause):
    with pytest.raises(gol.GolError, match=cause):
        call()
