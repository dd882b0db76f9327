from collections import Counter

import pytest

import gol
from gol.adapters.rendering.descriptions import describe
from gol.domain.analysis.identify import identify
from gol.domain.analysis.known_shapes import KnownShapes
from gol.domain.analysis.linear_growth import growth_code
from gol.domain.analysis.settling import settle
from gol.domain.geometry import cells_of, spans_of

BLOCK_LAYING = "yl144_1_16_afb5f3db909e60548f086e22ee3353ac", "block-laying switch engine"
GLIDER_PRODUCING = "yl384_1_59_7aeb1999980c43b4945fb7fcdb023326", "glider-producing switch engine"


def beside(name, other, dx, dy):
    cells = cells_of(gol.load(other).universe.spans())
    return gol.load(name).universe.paste(spans_of((x + dx, y + dy) for x, y in cells))


def names_in(universe):
    return Counter(name or code[:8] for code, name in settle(universe, KnownShapes()).labels)


@pytest.mark.parametrize(
    ("name", "label"), [("soup:hunt35215", BLOCK_LAYING), ("time-bomb", GLIDER_PRODUCING)]
)
def test_the_switch_engines_have_catagolues_codes(name, label):
    found = gol.identify(gol.load(name))
    assert (found.kind, found.growth, found.name, found.speed) == ("grows", *label, "c/12 diagonal")


def test_the_code_is_the_same_from_any_phase():
    populations = [10 * (age // 4) + (0, 3, 1, 7)[age % 4] for age in range(20)]
    (code,) = {growth_code(populations[:end], 4) for end in range(8, 20)}
    assert code.startswith("yl4_1_10_")


def test_ash_has_no_say_in_the_code_of_a_puffer():
    found = identify(beside("block-laying-switch-engine", "pulsar", 300, -300))
    assert (found.growth.code, found.name) == BLOCK_LAYING


def test_the_text_says_which_period_is_which():
    lines = describe(identify(gol.load("soup:hunt35215").universe))
    assert "Period      288 for the puffer, 144 for its population" in lines


@pytest.mark.parametrize(
    ("name", "grower"),
    [
        ("block-laying-switch-engine", BLOCK_LAYING[1]),
        ("gosper-glider-gun", "yl30_1_5"),
        ("space-rake", "yl20_1_5"),
    ],
)
def test_a_census_has_the_other_objects_and_not_what_is_put_out(name, grower):
    assert names_in(beside(name, "block", 300, -300)) == {grower: 1, "block": 1}


def test_each_engine_of_a_symmetric_soup_is_counted():
    assert names_in(gol.load("soup:C2_4/g187124").universe)[BLOCK_LAYING[1]] == 2


def test_a_replicator_is_not_linear_growth():
    assert settle(gol.load("soup:h52", rule="highlife").universe, KnownShapes()) is None


@pytest.mark.parametrize(("soup", "code"), [("a0", "yl6_1_8_"), ("a9", "yl8_1_14_")])
def test_growth_under_a_generations_rule_is_counted_before_it_is_large(soup, code):
    start = gol.load(f"soup:{soup}", rule="/2/3").universe
    (growing,) = (
        found for found, _ in settle(start, KnownShapes()).labels if found.startswith("yl")
    )
    assert growing.startswith(code)
    assert identify(start).growth.code == growing


def test_a_switch_engine_is_the_same_when_turned_and_far_away():
    engine = gol.load("block-laying-switch-engine").universe
    turned = ((10**6 - y, -(10**7) - x) for x, y in cells_of(engine.spans()))
    assert settle(engine.cleared(0).paste(spans_of(turned)), KnownShapes()).labels == [BLOCK_LAYING]
