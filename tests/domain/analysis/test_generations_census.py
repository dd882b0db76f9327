"""Objects and apgcodes under Generations rules. The apgcodes are python-lifelib's."""

import pytest

import gol
from gol.domain.analysis import apgcode
from gol.domain.analysis.census import census_within
from gol.domain.analysis.known_shapes import KnownShapes, labels_alone
from gol.domain.analysis.object_names import label_of
from gol.domain.analysis.quick_census import quick_census
from gol.domain.analysis.separation import separate
from gol.domain.analysis.shapes import Space, isolated, states_by_cell
from gol.domain.errors import GolError
from gol.domain.universes.universe import no_progress


def plane(rule, cells=None):
    return isolated(cells or {}, gol.load("block", rule=rule).universe)


def picture(rows):
    """Return the states of rows that are joined by `$`, in which A is 1 and B is 2."""
    return {
        (x, y): ".ABCD".index(letter)
        for y, row in enumerate(rows.split("$"))
        for x, letter in enumerate(row)
        if letter != "."
    }


def codes(universe):
    objects = census_within(universe, 64, no_progress)
    return sorted(label_of(obj, Space.of(universe))[0] for obj in objects)


@pytest.mark.parametrize(
    ("rule", "rows", "code"),
    [
        ("/2/3", "BB$AA", "xq1_03_3"),
        ("345/2/5", ".A..$.AA.$.AA.$..A.", "xp6_w7e_4a8152_0aw5_4y02"),
        ("345/2/5", "AA.A.$..AAA$AA...$A....$.AA..", "xq1_348g_037fsog_w348g_0348g"),
        ("345/2/5", "AAAAA$AAA.A$.AAAA$AAA..$AA..A", "xq2_w18mf6_7pmn_18g6_w6h"),
    ],
)
def test_an_object_is_spelled_and_read_with_its_dying_cells(rule, rows, code):
    ash = plane(rule, picture(rows)).advance(40)
    assert codes(ash) == [code]
    assert codes(plane(rule, apgcode.decode_states(code, ash.rule.states))) == [code]


@pytest.mark.parametrize("states", [3, 4, 6, 7, 11, 80])
def test_a_ship_with_a_tail_of_every_state_is_one_object(states):
    ship = plane(f"/2/{states}", picture("BB$AA")).advance(states)
    [code] = codes(ship)
    assert code.startswith("xq1_")
    assert sorted(apgcode.decode_states(code, states).values()) == sorted(2 * [*range(1, states)])


@pytest.mark.parametrize(("code", "states"), [("xq1_03_3", 2), ("xq1_03_3_3", 3), ("xq1_3_3", 3)])
def test_states_that_the_rule_lacks_are_refused(code, states):
    with pytest.raises(GolError, match=f"a rule of {states} states lacks"):
        apgcode.decode_states(code, states)


def test_a_ship_close_behind_the_tail_of_another_is_an_object_of_its_own():
    assert codes(plane("/2/3", picture("BB$AA$..$BB$AA"))) == 2 * ["xq1_03_3"]


def test_a_dying_cell_joins_other_cells_only_if_it_prevents_a_birth():
    start = plane("/2/5", picture("BB.$AAB"))
    run = [states_by_cell(start), states_by_cell(start.advance(1))]
    parts = [part[0] for part in separate(run, 0, Space.of(start), lambda: None)]
    assert sorted(parts, key=len) == [{(2, 1): 2}, picture("BB$AA")]


def test_shapes_that_differ_only_in_states_are_told_apart():
    known = KnownShapes()
    assert labels_alone(picture("AA$AA"), plane("23/3/3"), known) == [("xs4_33", "block")]
    assert labels_alone(picture("BB$BB"), plane("23/3/3"), known) == []


@pytest.mark.parametrize("number", range(6))
def test_the_quick_census_agrees_and_each_object_evolves_alone(number):
    ash = gol.load(f"soup:frog{number}", rule="12/34/3").advance(512).universe
    clusters = quick_census(ash, KnownShapes()).values()
    assert sorted(code for cluster in clusters for code, _ in cluster.labels) == codes(ash)
    for obj in census_within(ash, 64, no_progress):
        later = isolated(obj.phases[0], ash).advance(obj.period)
        assert states_by_cell(later) == obj.cells_at(obj.since + obj.period, Space.of(ash))


def test_a_search_finds_the_common_objects_of_frogs():
    found = {entry.apgcode for entry in gol.search(100, seed="a", rule="12/34/3").census}
    assert found >= {"xs2_3", "xs2_12", "xp6_136", "xq5_699"}


@pytest.mark.parametrize(
    ("rule", "code", "period"),
    [
        ("g3b2s", "xq1_03_3", 1),
        ("g3b34s12", "xq5_699", 5),
        ("g5b2s345", "xp6_w7e_4a8152_0aw5_4y02", 6),
    ],
)
def test_an_apgcode_is_identified_as_itself(rule, code, period):
    found = gol.identify(gol.load(f"{code}/{rule}").advance(1))
    assert (found.apgcode, found.period) == (code, period)
