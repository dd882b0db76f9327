"""A search ends early in a rule whose soups explode."""

import pytest

from gol.application.analysis.batch import Tally
from gol.application.analysis.search import Search
from gol.application.universes.spec import UniverseSpec


def reason(soups, unsettled):
    search = Search("t", range(10_000), "C1", UniverseSpec())
    return search.why_given_up(Tally(soups, unsettled_count=unsettled))


@pytest.mark.parametrize(
    ("soups", "unsettled", "problem"),
    [
        (32, 16, "too many soups explode"),  # As in Brian's Brain.
        (32, 25, "nearly every soup explodes"),  # As in Star Wars.
        (128, 43, "too many soups explode"),
    ],
)
def test_a_search_gives_up_if_a_third_of_its_soups_explode(soups, unsettled, problem):
    assert reason(soups, unsettled).startswith(problem)


@pytest.mark.parametrize(("soups", "unsettled"), [(32, 10), (1024, 300), (31, 31)])
def test_a_search_goes_on_if_fewer_do_or_it_is_too_soon_to_say(soups, unsettled):
    assert reason(soups, unsettled) is None
