import pytest

import gol
from gol.domain.analysis.census import account_for
from gol.domain.analysis.long_periods import census_with_long_periods
from gol.domain.analysis.settling import settle
from gol.domain.analysis.shapes import Space

TLIFE = "B3/S2-i34q"


def test_a_long_period_is_found_before_a_full_census_is_due():
    settled = settle(gol.load("soup:h6", rule=TLIFE).universe, {})
    assert sorted(code for code, _ in settled.labels) == ["xp160_3v", "xs5_253", "xs8_69ic"]
    assert (settled.generation(), settled.snapshots[-1].generation < 4096) == (91, True)


@pytest.mark.parametrize("generation", [0, 40, 80, 120])
def test_a_remembered_oscillator_is_put_in_its_place_and_phase(generation):
    now = gol.load("xp160_3v", rule=TLIFE).universe.advance(generation)
    objects, _ = census_with_long_periods(now, 1280, {})
    assert account_for(objects, now.advance(7), Space.of(now))


def test_a_ship_that_will_hit_the_oscillator_leaves_no_census():
    glider = [(-99, -100, 0b1), (-98, -99, 0b1), (-100, -98, 0b111)]
    now = gol.load("xp160_3v", rule=TLIFE).universe.paste(glider)
    assert census_with_long_periods(now, 1280, {}) is None
