import pytest

import gol
from gol.domain.analysis.flight import Flight
from gol.domain.analysis.repetition import run_until_repeat


@pytest.mark.parametrize(
    ("name", "limit", "repeat"),
    [
        ("block", 1, Flight(1, (0, 0))),
        ("blinker", 9, Flight(2, (0, 0))),
        ("glider", 4, Flight(4, (1, 1))),
        ("glider", 3, None),
        ("r-pentomino", 9, None),
    ],
)
def test_the_first_repeat_within_the_limit_is_found(name, limit, repeat):
    assert run_until_repeat(gol.load(name).universe, limit) == repeat


def test_a_pattern_that_grows_too_large_is_given_up_on():
    pulsar = gol.load("pulsar").universe
    assert run_until_repeat(pulsar, 3, most_cells=72) == Flight(3, (0, 0))
    assert run_until_repeat(pulsar, 3, most_cells=71) is None
