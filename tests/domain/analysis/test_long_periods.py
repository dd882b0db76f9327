import gol
from gol.domain.analysis.census import account_for
from gol.domain.analysis.known_shapes import KnownShapes
from gol.domain.analysis.long_periods import census_with_long_periods
from gol.domain.analysis.settling import settle
from gol.domain.analysis.shapes import Space, isolated, states_by_cell, turned_states

TLIFE = "B3/S2-i34q"


def test_a_long_period_is_found_before_a_full_census_is_due():
    settled = settle(gol.load("soup:h6", rule=TLIFE).universe, KnownShapes())
    assert sorted(code for code, _ in settled.labels) == ["xp160_3v", "xs5_253", "xs8_69ic"]
    assert (settled.generation(), settled.snapshots[-1].generation < 4096) == (91, True)


def test_a_remembered_oscillator_is_put_in_its_place_and_phase():
    start, known = gol.load("xp160_3v", rule=TLIFE).universe, KnownShapes()
    for turn, symmetry in enumerate(start.rule.symmetries):
        later = start.advance(20 * turn)
        now = isolated(turned_states(states_by_cell(later), symmetry), later)
        objects, _ = census_with_long_periods(now, 1280, known)
        assert account_for(objects, now.advance(7), Space.of(now))
    assert len(known.oscillators) == 2  # Phases of two shapes have the fewest cells.


def test_a_ship_that_will_hit_the_oscillator_leaves_no_census():
    glider = [(-99, -100, 0b1), (-98, -99, 0b1), (-100, -98, 0b111)]
    now = gol.load("xp160_3v", rule=TLIFE).universe.paste(glider)
    assert census_with_long_periods(now, 1280, KnownShapes()) is None
