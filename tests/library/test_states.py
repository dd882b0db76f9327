"""The library keeps, moves and identifies cells under rules with more states."""

import pickle

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import gol
from gol.domain.analysis.action import area_of_action
from gol.domain.universes.universe import no_progress

pytestmark = pytest.mark.usefixtures("each_engine")

STAR_WARS = "345/2/4"
places = st.tuples(st.integers(-35, 35), st.integers(-35, 35))
cell_maps = st.dictionaries(places, st.integers(1, 3), min_size=1, max_size=12)


def pattern_of(cells, grid=""):
    return gol.Pattern.from_cells(
        [(*place, n) for place, n in cells.items()], rule=STAR_WARS + grid
    )


def cells_of(pattern):
    return {(x, y): state for x, y, state in pattern.cell_states()}


@pytest.mark.parametrize("grid", ["", ":T160,160", ":P0,160"])
@settings(max_examples=6)
@given(cell_maps, cell_maps, places)
def test_states_survive_every_transform(grid, cells, others, move):
    pattern, other = pattern_of(cells, grid), pattern_of(others, grid)
    box, (dx, dy) = pattern.bounds, move

    def mapped(place_of):
        return {place_of(*place): state for place, state in cells.items()}

    assert cells_of(pattern.translate(dx, dy)) == mapped(lambda x, y: (x + dx, y + dy))
    assert cells_of(pattern.flip("x")) == mapped(lambda x, y: (box.x + box.right - 1 - x, y))
    turned = mapped(lambda x, y: (box.x + box.bottom - 1 - y, box.y + x - box.x))
    if max(y for _, y in turned) < 80 > max(x for x, _ in turned):
        assert cells_of(pattern.rotate()) == turned
    assert cells_of(pattern | other) == cells | others
    assert cells_of(pattern - other) == {p: n for p, n in cells.items() if p not in others}
    assert pickle.loads(pickle.dumps(pattern)) == pattern == gol.parse(pattern.to_rle())
    assert pattern != pattern_of({place: state % 3 + 1 for place, state in cells.items()}, grid)


def test_rows_hold_states_and_a_pair_is_state_1():
    rows = [[0, 3], [1, 2]]
    assert gol.Pattern.from_rows(rows, rule=STAR_WARS).rows() == rows
    assert list(gol.Pattern.from_cells([(4, 5)], rule=STAR_WARS).cell_states()) == [(4, 5, 1)]
    assert gol.load("block").states == 2
    assert next(gol.load("block").cell_states()) == (0, 0, 1)


@pytest.mark.parametrize("state", [4, -1, 256, 1.5, "1"])
def test_a_state_that_the_rule_lacks_is_refused(state):
    with pytest.raises(gol.GolError, match="state"):
        gol.Pattern.from_cells([(0, 0, state)], rule=STAR_WARS)
    with pytest.raises(gol.GolError, match="state"):
        gol.Pattern.from_rows([[state]], rule=STAR_WARS)


@pytest.mark.parametrize(
    ("rule", "runs", "expected"),
    [
        ("/2/3", "A!", ("dies", None, None, 2, None)),
        ("/2/3", "2B$2A!", ("spaceship", 1, "c orthogonal", None, "xq1_03_3")),
        ("/2/3:T9,9", ".A$B.B$2.2A$2.B!", ("spaceship", 4, "c/4 diagonal", None, "xq4_20a_144")),
        ("/2/3:K9*,9", ".AB$B2.A$A2.B$.BA!", ("oscillator", 3, None, None, None)),
        ("/2/3:P9,9", "2B$2A!", ("dies", None, None, 9, None)),
        ("/2/3", "2A$2A!", ("grows", 1, None, None, None)),
        (STAR_WARS, ".A$3A$.A!", ("still life", 1, None, None, "xs5_272")),
        (STAR_WARS, ".A$3A3.B$.A!", ("settles", None, None, 2, None)),
        ("WireWorld", ".2C$A2.C$.BC!", ("oscillator", 6, None, None, None)),
    ],
)
def test_identify_compares_states(rule, runs, expected):
    found = gol.identify(gol.parse(f"x = 0, y = 0, rule = {rule}\n{runs}"))
    assert (found.kind, found.period, found.speed, found.settled_at, found.apgcode) == expected
    assert found.name is None
    assert (found.census is found.objects is None) == (rule == "WireWorld")


def test_a_history_pattern_is_identified_by_its_live_cells():
    glider = gol.parse("x = 3, y = 3, rule = LifeHistory\nBA$2.C$3E3.D!", marks=True)
    assert (glider.states, gol.identify(glider).name) == (7, "glider")


def test_search_refuses_by_name():
    with pytest.raises(gol.GolError, match="cannot search WireWorld"):
        gol.search(1, seed="a", rule="WireWorld")


def test_a_recording_leaves_out_ships_that_only_their_states_reveal():
    start = gol.load("brain-oscillator") | gol.load("brain-glider").translate(0, 8)
    assert area_of_action(start.universe, 200, no_progress).height < 20


def test_a_pattern_with_marks_is_rebuilt_from_its_cells_or_its_rows():
    marked = gol.parse("x = 3, y = 2, rule = LifeHistory\nCBA$.DE!", marks=True)
    assert marked.rows() == [[3, 2, 1], [0, 4, 5]]
    assert gol.Pattern.from_cells(marked.cell_states(), rule=marked.rule, marks=True) == marked
    assert gol.Pattern.from_rows(marked.rows(), rule=marked.rule, marks=True) == marked


def test_a_float_is_a_state_only_if_it_is_whole():
    assert gol.Pattern.from_rows([[2.0, 0.0, 1.0]], rule="/2/3").rows() == [[2, 0, 1]]
    with pytest.raises(gol.GolError, match="a state must be a whole number"):
        gol.Pattern.from_rows([[0.5]], rule="/2/3")


@pytest.mark.parametrize("rule", ["B3/S23", "/2/3"])
def test_cells_may_lie_far_apart_along_a_tube(rule):
    cells = [(0, 0, 1), (0, 10**12, 1)]
    assert list(gol.Pattern.from_cells(cells, rule=f"{rule}:T8,0").cell_states()) == cells
