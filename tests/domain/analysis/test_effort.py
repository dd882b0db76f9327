import pytest

import gol
from gol.adapters.rendering.descriptions import summary
from gol.domain.analysis import identify as watching
from gol.domain.analysis.effort import effort_to_step


def blocks(rule, apart):
    cells = [(x + far, y + far) for far in (0, apart) for x in (0, 1) for y in (0, 1)]
    return gol.Pattern.from_cells(cells, rule=rule).universe


def test_a_kernel_costs_its_area_and_hashlife_its_cells():
    assert effort_to_step(blocks("Bosco", 1000)) > 50 * effort_to_step(blocks("Bosco", 100))
    assert effort_to_step(blocks("/2/3:T900,900", 9)) > 50 * effort_to_step(
        blocks("/2/3:T90,90", 9)
    )
    assert effort_to_step(blocks("/2/3", 1000)) == effort_to_step(blocks("/2/3", 100))


@pytest.mark.parametrize("rule", ["Bosco", "Bosco:T60,60", "/2/3:T60,60", "/2/3:T0,60"])
def test_the_limit_on_work_is_named_and_needs_no_clock(monkeypatch, rule):
    monkeypatch.setattr(watching, "MOST_EFFORT", 10**6)
    monkeypatch.setattr("gol.domain.analysis.effort.MOST_EFFORT", 10**6)
    first, second = (watching.identify(gol.soup(60, 60, seed=2, rule=rule).universe) for _ in "12")
    assert first == second
    assert summary(first)[0].startswith("Unknown, since the limit on work was reached after ")


def test_an_explosion_in_a_tube_of_two_states_reaches_the_limit_on_work(monkeypatch):
    monkeypatch.setattr("gol.domain.analysis.effort.MOST_EFFORT", 10**6)
    assert watching.identify(gol.load("block", rule="B2/S:T0,40").universe).too_slow


def test_the_limit_on_cells_is_named(monkeypatch):
    monkeypatch.setattr("gol.domain.analysis.effort._EXPLOSION_WITH_STATES", 100)
    start = gol.soup(30, 30, seed=1, rule="12345/2/3")
    assert (
        f"(the limit is {start.population + 100})" in summary(watching.identify(start.universe))[0]
    )


def test_a_slow_explosion_on_the_plane_reaches_a_limit_that_more_generations_raise(monkeypatch):
    monkeypatch.setattr("gol.domain.analysis.effort.MOST_EFFORT", 10**6)
    monkeypatch.setattr("gol.domain.analysis.effort.DEFAULT_WATCH_LIMIT", 1000)
    start = gol.load("r-pentomino").universe
    assert watching.identify(start, 1000).too_slow
    assert watching.identify(start, 50_000).settled_at == 1103


def test_a_torus_is_not_listed_whenever_its_population_comes_back(monkeypatch):
    monkeypatch.setattr("gol.domain.analysis.repetition.live_cells", None)
    soup = gol.soup(41, 41, seed=2, rule="B34/S34:T41,41").advance(50)
    found = watching.identify(soup.universe, 1000)
    assert found.populations.count(soup.population) > 1
    assert found.kind == "unknown"


def test_a_ship_across_the_seam_of_a_torus_is_still_seen_to_move():
    glider = gol.load("glider", size=(8, 8), edges="wrap")
    for generations in range(32):
        assert watching.identify(glider.advance(generations).universe).displacement == (1, 1)
