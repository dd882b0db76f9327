"""Where `identify` says that objects are, and how it measures them."""

import pytest

import gol
from gol.domain.analysis.identification import CensusEntry


def measures(found):
    return found.heat, found.mod, found.box, found.rotor, found.stator, found.volatility


@pytest.mark.parametrize(
    ("name", "expected"),
    [
        ("blinker", (4, 1, (3, 3), 4, 1, 0.8)),
        ("pulsar", (128 / 3, 3, (15, 15), 64, 24, 64 / 88)),
        ("pentadecathlon", (22.4, 15, (16, 9), 80, 0, 1)),
        ("glider", (4, 2, None, None, None, None)),
        ("lwss", (11, 2, None, None, None, None)),
        ("block", (None,) * 6),
        ("diehard", (None,) * 6),
    ],
)
def test_the_measures_of_well_known_objects(name, expected):
    assert measures(gol.identify(gol.load(name))) == expected


def test_an_oscillator_across_a_seam_measures_the_same():
    blinker = gol.Pattern.from_cells([(9, -5), (-10, -5), (-9, -5)], rule="B3/S23:T20,10")
    found = gol.identify(blinker)
    assert (measures(found), found.objects[0].places) == ((4, 1, (3, 3), 4, 1, 0.8), ((9, -5),))


def test_with_more_states_every_change_of_state_is_heat():
    ship = gol.parse("x = 2, y = 2, rule = /2/3\nAB$AB!")
    assert measures(gol.identify(ship)) == (6, 1, None, None, None, None)


def test_a_collection_with_a_long_period_sums_its_parts():
    parts = [
        gol.load(name)
        for name in ("pentadecathlon", "figure eight", "twin-bees-shuttle", "tumbler")
    ]
    whole = gol.load("empty")
    for place, part in enumerate(parts):
        whole |= part.translate(100 * place, 0)
    found, alone = gol.identify(whole), list(map(gol.identify, parts))
    assert found.heat == pytest.approx(sum(part.heat for part in alone))
    assert (found.rotor, found.mod) == (sum(part.rotor for part in alone), None)


def assert_at_their_places(entries, pattern, around=2**80):
    """Look at each place for the cells of its object, in some phase and orientation."""
    cells = {(x % around, y % around) for x, y in pattern.cells()}
    assert entries
    for entry in entries:
        phases = [gol.load(entry.apgcode).advance(age) for age in range(4)]
        turned = [
            p.rotate(turns)
            for phase in phases
            for p in (phase, phase.flip("x"))
            for turns in range(4)
        ]
        shapes = [p.translate(-p.bounds.x, -p.bounds.y) for p in turned]
        assert len(set(entry.places)) == min(entry.count, 10)
        for left, top in entry.places:
            assert any(
                {((left + x) % around, (top + y) % around) for x, y in shape.cells()} <= cells
                for shape in shapes
            ), (entry, left, top)


@pytest.mark.parametrize("shift", [0, 10**12])
def test_places_hold_their_objects_now_and_once_settled(shift):
    start = gol.load("r-pentomino").translate(shift, -shift).advance(801)
    found = gol.identify(start)
    assert_at_their_places(found.objects, start)
    assert_at_their_places(found.census, start.advance(found.settled_at - 801))


@pytest.mark.parametrize("x", range(-3, 4))
def test_places_on_a_torus_follow_objects_over_the_seam(x):
    cells = [*gol.load("block").cells(), *gol.load("glider").translate(10, 0).cells(), (5, 13)]
    moved = [((a + x) % 20 - 10, (b + x) % 20 - 10) for a, b in cells]
    start = gol.Pattern.from_cells(moved, rule="B3/S23:T20,20")
    found = gol.identify(start)
    assert_at_their_places(found.objects, start, 20)
    assert_at_their_places(found.census, start.advance(found.settled_at), 20)


def test_only_the_first_ten_places_are_listed():
    blocks = [(x + 5 * n, y) for n in range(12) for x, y in gol.load("block").cells()]
    (entry,) = gol.identify(gol.Pattern.from_cells(blocks)).objects
    assert entry.places == tuple((5 * n, 0) for n in range(10))


def test_a_result_built_without_places_or_measures_is_equal():
    objects = (CensusEntry("xp2_7", "blinker", 1),)
    facts = ("oscillator", 2, (0, 0), None, "xp2_7", "blinker", None, None, objects, None, None)
    assert gol.identify(gol.load("blinker")) == gol.IdentifyResult(*facts)
