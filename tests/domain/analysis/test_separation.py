from collections import Counter
from functools import partial

import pytest

import gol
from gol.domain.analysis import apgcode
from gol.domain.analysis.census import census_within
from gol.domain.analysis.known_shapes import KnownShapes, labels_alone
from gol.domain.analysis.object_names import label_of
from gol.domain.analysis.shapes import Space, isolated, states_by_cell, turned_states
from gol.domain.universes.universe import no_progress

# Under this rule, a birth can often be prevented by either of two neighbouring objects.
RULE = "B2/S013V"


def ash(number, **options):
    return gol.load(f"soup:st{number}", rule=RULE, **options).advance(256).universe


def objects_of(universe):
    return census_within(universe, 64, no_progress)


def census(universe):
    return Counter(map(partial(label_of, space=Space.of(universe)), objects_of(universe)))


@pytest.mark.parametrize("number", [1, 2, 7, 15])
def test_a_census_does_not_depend_on_phase_place_or_orientation(number):
    start = ash(number)
    space, expected = Space.of(start), census(start)
    for age, symmetry in enumerate(space.rule.symmetries):
        cells = turned_states(states_by_cell(start.advance(age)), symmetry)
        assert census(isolated(space.moved_states(cells, 5 * age, -3 * age), start)) == expected


def test_a_census_is_the_same_across_the_seams_of_a_torus():
    start, torus = ash(1), ash(1, size=(64, 64), edges="wrap")
    for shift in (0, 24, 32):
        cells = Space.of(torus).moved_states(states_by_cell(start), shift, shift)
        assert census(isolated(cells, torus)) == census(start)


@pytest.mark.parametrize("number", [1, 2, 7, 15])
def test_each_object_evolves_alone_as_it_does_among_the_others(number):
    start = ash(number)
    for obj in objects_of(start):
        alone = isolated(obj.phases[0], start)
        for age in range(1, obj.period + 1):
            assert states_by_cell(alone.advance(age)) == obj.phases[age % obj.period]


def test_a_merge_that_a_later_one_makes_needless_is_undone():
    codes = {code for code, _ in census(ash(220))}
    assert "xp2_5a" in codes
    assert "xp2_1a5a" not in codes


@pytest.mark.parametrize(
    ("rule", "soups"),
    [
        (RULE, 25),
        ("B2/S34H", 100),
        ("B3678/S34678", 100),
        ("B3/S23", 20),
        ("12/34/3", 100),
        ("013/2/3V", 10),
    ],
)
def test_each_entry_of_a_census_is_exactly_one_object(rule, soups):
    entries = gol.search(soups, seed="st", rule=rule).census
    assert len(entries) > 3
    for entry in entries:
        found = gol.identify(gol.load(entry.apgcode, rule=rule))
        assert [(obj.apgcode, obj.count) for obj in found.objects] == [(entry.apgcode, 1)]


def test_a_shape_with_a_long_period_is_labelled():
    plane = gol.load("block", rule="B3/S2-i34q").universe.cleared()
    assert labels_alone(apgcode.decode_states("xp160_3v", 2), plane, KnownShapes()) == [
        ("xp160_3v", None)
    ]
