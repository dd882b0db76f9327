"""The compiled searcher, against `identify` and the search that Python runs."""

from collections import Counter

import pytest
from attrs import evolve
from hypothesis import given, settings
from hypothesis import strategies as st

import gol
from gol.application.analysis import fast_soups
from gol.application.analysis.batch import Soups, run_batch
from gol.application.analysis.search import Search
from gol.bootstrap.engines import compiled_engine
from gol.domain.analysis.apgsearch import SYMMETRIES
from gol.domain.analysis.known_shapes import KnownShapes
from gol.domain.bits import packed
from gol.domain.rules.life_like import CONWAY
from gol.library.functions import spec_of

pytestmark = pytest.mark.usefixtures("compiled")

RULES = ["B3/S23", "B38/S23", "B36/S125", "B3/S2-i34q"]
BLOCK, GLIDER = [3, 3], [2, 4, 7]


def by_python(search):
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr("gol.application.analysis.batch.settler_for", lambda *_: None)
        return run_batch(search)


def settle(rows, row_bytes=32):
    return compiled_engine().soup_settler(CONWAY).settle(packed(rows, row_bytes), row_bytes)


@pytest.mark.parametrize("rule", RULES)
@settings(max_examples=4, derandomize=True, deadline=None)
@given(start=st.integers(0, 10**6), symmetry=st.sampled_from(SYMMETRIES))
def test_the_tally_is_that_of_python(rule, start, symmetry):
    search = Search("t", range(start, start + 12), symmetry, spec_of(rule))
    fast = run_batch(search)
    assert fast.slow < 3
    assert evolve(fast, slow=12) == by_python(search)


@pytest.mark.parametrize("rule", RULES)
@settings(max_examples=3, derandomize=True, deadline=None)
@given(number=st.integers(0, 10**6), symmetry=st.sampled_from(SYMMETRIES))
def test_the_census_is_that_of_identify(rule, number, symmetry):
    result = gol.search(1, seed="t", start=number, symmetry=symmetry, rule=rule)
    expected = gol.identify(gol.load(result.longest[0].soup, rule=rule)).census or ()
    assert Counter({find.apgcode: find.count for find in result.census}) == Counter(
        {entry.apgcode: entry.count for entry in expected}
    )


@pytest.mark.parametrize(
    ("rows", "generation"), [([0], 0), (GLIDER, 0), ([1], 1), ([3, 1], 1), ([6, 3, 2], 1103)]
)
def test_the_lifespans_of_small_patterns(rows, generation):
    assert compiled_engine().soup_settler(CONWAY).settled_at(bytes(rows), 1) == generation


def test_a_soup_with_a_shape_that_has_no_census_is_left_to_python(monkeypatch):
    labels_of, block = fast_soups._labels_of, packed(BLOCK, 8)
    monkeypatch.setattr(
        fast_soups,
        "_labels_of",
        lambda shape, *rest: [] if shape == block else labels_of(shape, *rest),
    )
    search = Search("t", range(20), spec=spec_of(None))
    fast = run_batch(search)
    assert 0 < fast.slow < 20
    assert evolve(fast, slow=20) == by_python(search)


def test_a_lifted_ship_lands_to_hit_a_far_block():
    generation, shapes = settle([*GLIDER, *[0] * 240, *[row << 243 for row in BLOCK]])
    assert generation > 900
    assert packed(BLOCK, 8) not in shapes or len(shapes) > 2


def test_the_corners_of_the_largest_soup_are_kept():
    corners = [row | row << 254 for row in BLOCK]
    assert settle([*corners, *[0] * 252, *corners])[1] == [packed(BLOCK, 8)] * 4


def test_a_larger_soup_is_given_up():
    assert settle(BLOCK, row_bytes=33) is None
    assert settle([0] * 257) is None


@pytest.mark.parametrize("row_bytes", [-1, 0, 2])
def test_broken_rows_are_refused(row_bytes):
    with pytest.raises(ValueError, match="whole rows"):
        compiled_engine().soup_settler(CONWAY).settle(bytes(3), row_bytes)


def test_only_the_first_shapes_outlast_a_batch(monkeypatch):
    search = Search("t", range(300), spec=spec_of("B3/S23"))
    expected, known = run_batch(search), KnownShapes()
    monkeypatch.setattr(fast_soups, "_MOST_KNOWN", 5)
    monkeypatch.setattr(fast_soups, "_MOST_LABELLED", 9)
    monkeypatch.setattr("gol.application.analysis.batch._known_shapes", lambda _rule: known)
    assert run_batch(search) == expected
    assert (len(known.clusters), len(known.labels)) == (5, 9)


@pytest.mark.parametrize(
    ("rule", "number", "code"),
    [("B3678/S34678", 6, "xp16_37"), ("B2/S34H", 32, "xp48_76h"), ("tlife", 24, "xp160_3v")],
)
def test_a_long_period_is_not_left_to_python(rule, number, code):
    search = Search("a", range(number, number + 1), spec=spec_of(rule))
    fast = run_batch(search)
    assert fast.slow == 0
    assert code in fast.first_soups
    assert evolve(fast, slow=1) == by_python(search)


def test_a_ship_that_crosses_its_frame_is_not_left_to_python():
    search = Search("benchmark", range(23036, 23037), spec=spec_of("B3678/S34678"))
    fast = run_batch(search)
    assert any(code.startswith("xq40_") for code in fast.first_soups)
    assert fast.slow == 0
    assert evolve(fast, slow=1) == by_python(search)


@pytest.mark.parametrize(
    "rule",
    ["B2/S34H", "B2/S013V", "12/34/3", "12/34/4", "124/3/5", "12/3/10", "12/34/18"],
)
def test_other_neighbourhoods_and_states_give_the_tally_of_python(rule):
    soups = Soups("t", range(16), spec=spec_of(rule))
    fast = run_batch(soups)
    assert fast.slow < 3
    assert fast.counts
    assert evolve(fast, slow=16) == by_python(soups)


@pytest.mark.parametrize(
    ("rule", "symmetry"), [("12/34/5", "D2_x"), ("23/36/3", "D4_+1"), ("12/34/256", "C1")]
)
def test_symmetric_soups_and_the_most_states_give_the_tally_of_python(rule, symmetry):
    soups = Soups("rv", range(3), symmetry, spec_of(rule))
    fast = run_batch(soups)
    assert fast.slow == 0
    assert fast.counts
    assert evolve(fast, slow=3) == by_python(soups)


@pytest.mark.parametrize("states", [-1, 1, 257])
def test_a_number_of_states_that_no_rule_has_is_refused(states):
    with pytest.raises(ValueError, match="number of states"):
        compiled_engine().soup_settler(CONWAY, states)
