from collections import Counter

import pytest

import gol
from gol.domain.analysis import apgcode
from gol.domain.analysis.catagolue_names import catagolue_names
from gol.domain.analysis.object_names import NAMES, code_and_name, commonest_first, name_of_apgcode
from gol.domain.analysis.repetition import run_until_repeat
from gol.domain.analysis.shapes import Space, first_generations, shape_of, states_by_cell
from gol.domain.rules.life_like import CONWAY
from gol.domain.universes.universe import no_progress


def step(cells):
    around = Counter((x + dx, y + dy) for x, y in cells for dx in (-1, 0, 1) for dy in (-1, 0, 1))
    return frozenset(cell for cell, n in around.items() if n == 3 or (n == 4 and cell in cells))


def test_each_of_catagolues_codes_is_canonical_and_of_the_kind_that_it_claims():
    assert len(catagolue_names()) == 253
    for code in catagolue_names():
        phases = [frozenset(apgcode.decode(code))]
        while shape_of(following := step(phases[-1])) != shape_of(phases[0]):
            phases.append(following)
            assert len(phases) <= apgcode.period_of(code), code
        states = [dict.fromkeys(phase, 1) for phase in phases]
        assert apgcode.encode(states, moves=following != phases[0]) == code


def test_no_object_has_two_names():
    assert not NAMES.keys() & catagolue_names().keys()


def test_a_familiar_object_is_named_without_reading_catagolues_names():
    catagolue_names.cache_clear()
    assert name_of_apgcode("xq4_153", CONWAY) == "glider"
    assert catagolue_names.cache_info().currsize == 0


def test_a_name_from_catagolue_does_not_move_an_object_in_a_census():
    labels = [
        ("xs4_252", "tub"),
        ("xs17_2ege1ege2", "twin hat"),
        ("xs19_69bo8brz32", None),
        ("xs9_178kc", "cis-boat with tail"),
    ]
    census = commonest_first(Counter(reversed(labels)))
    assert [(entry.apgcode, entry.name) for entry in census] == labels


@pytest.mark.parametrize("name", ["pulsar", "pentadecathlon", "koks-galaxy", "tumbler", "loafer"])
def test_leaving_out_orientations_that_look_alike_keeps_the_code(name):
    start = gol.load(name).universe
    repeat = run_until_repeat(start, 15)
    for age in range(repeat.period):
        run = first_generations(start.advance(age), repeat.period, no_progress)
        phases = list(map(states_by_cell, run))
        code, _ = code_and_name(phases, 0, repeat.moves, Space.of(start))
        assert code == apgcode.encode(phases, repeat.moves)
