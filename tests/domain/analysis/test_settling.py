from collections import Counter

import gol
from gol.domain.analysis.known_shapes import KnownShapes
from gol.domain.analysis.quick_census import quick_census
from gol.domain.analysis.settling import settle


def test_few_shapes_are_remembered_and_the_census_is_the_same(monkeypatch):
    def labels(known):
        soups = (gol.load(f"soup:t{number}").universe for number in range(5))
        return [Counter(settle(soup, known).labels) for soup in soups]

    expected = labels(every := KnownShapes())
    monkeypatch.setattr("gol.domain.analysis.known_shapes._MOST_SHAPES", 6)
    monkeypatch.setattr("gol.domain.analysis.known_shapes._SHAPES_KEPT", 4)
    assert labels(few := KnownShapes()) == expected
    assert len(few.clusters) <= 6 < len(every.clusters)


def test_objects_that_will_meet_have_not_settled():
    block, glider = gol.load("block"), gol.load("glider")
    assert quick_census((glider | block.translate(900, 900)).universe, KnownShapes()) is None
    assert quick_census((glider | block.translate(900, 800)).universe, KnownShapes()) is not None


def test_blinkers_that_meet_in_their_other_phase_have_not_settled():
    blinker = gol.parse("3o!")
    assert quick_census((blinker | blinker.translate(0, 3)).universe, KnownShapes()) is None


def test_an_oscillator_with_distant_parts_is_found():
    settled = settle(gol.load("queen-bee-shuttle").universe, KnownShapes())
    assert [code[:5] for code, _ in settled.labels] == ["xp30_"]
