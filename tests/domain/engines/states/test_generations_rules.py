"""Generations rules agree with their definition and with Golly, on every kind of grid."""

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from gol.application.universes.spec import UniverseSpec
from gol.bootstrap import with_engine
from gol.domain.errors import GolError
from gol.domain.geometry import Rect
from gol.domain.rules.gridstring import parse_grid
from gol.domain.rules.rulestring import parse_rule
from gol.domain.state_grid import StateGrid
from gol.domain.topology import Topology

from support.states import (
    at_origin,
    by_definition,
    by_golly,
    cells_in,
    spans_of_dict,
    state_soup,
    universe_with,
)

GRIDS = ["", "P9,8", "T9,8", "T9+2,8", "K9*,8", "K9,8*", "C9,8", "S9", "T9,0", "P0,8"]


@st.composite
def spellings(draw):
    suffix, most = draw(st.sampled_from([("", 8), ("", 8), ("H", 6), ("V", 4)]))
    survival, birth = (draw(st.sets(st.integers(least, most))) for least in (0, 1))
    states = draw(st.sampled_from([3, 4, 5, 8, 25, 256]))
    return "/".join(["".join(map(str, sorted(part))) for part in (survival, birth)]) + (
        f"/{states}{suffix}"
    )


def advanced(cells, rule, topology, generations):
    universe = universe_with(cells, rule, topology, with_engine(UniverseSpec()))
    return cells_in(universe.advance(generations))


@pytest.mark.usefixtures("each_engine")
@pytest.mark.parametrize("grid", GRIDS)
@settings(max_examples=5)
@given(spellings(), st.integers(0, 99), st.integers(1, 7))
def test_the_engines_agree_with_the_definition(grid, spelling, seed, generations):
    rule, topology = parse_rule(spelling), parse_grid(grid) if grid else Topology()
    cells = state_soup(rule, 9, 8, seed)
    expected = by_definition(cells, rule, topology, generations)
    assert advanced(cells, rule, topology, generations) == expected


@pytest.mark.usefixtures("bgolly")
@pytest.mark.parametrize("grid", GRIDS)
@settings(max_examples=4, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(spelling=spellings(), seed=st.integers(0, 99))
def test_every_state_agrees_with_golly(tmp_path, grid, spelling, seed):
    rule, topology = parse_rule(spelling), parse_grid(grid) if grid else Topology()
    cells = state_soup(rule, 9, 8, seed)
    theirs = by_golly(cells, f"{rule}:{grid}".rstrip(":"), 37, "Generations", tmp_path)
    assert at_origin(advanced(cells, rule, topology, 37)) == theirs


@settings(max_examples=5)
@given(spellings(), st.integers(0, 99))
def test_the_decision_tree_agrees_with_the_definition(spelling, seed):
    rule, area = parse_rule(spelling), Rect.around_origin(9, 8)
    grid = StateGrid.from_spans(spans_of_dict(state_soup(rule, 9, 8, seed)), area)
    by_tree = [[rule.tree.next_state(grid, x, y) for x in range(9)] for y in range(8)]
    assert StateGrid.from_rows(by_tree) == rule.step(grid)


@pytest.mark.parametrize(
    ("typed", "canonical"),
    [
        *((typed, "345/2/4") for typed in ["B2/S345/4", "B2/S345/C4", "b2/s345/g4", "g4b2s345"]),
        ("/2/3", "/2/3"),
        ("B2/S/3V", "/2/3V"),
        ("/2ceikn/8", "/2-a/8"),
    ],
)
def test_spellings(typed, canonical):
    assert str(parse_rule(typed)) == canonical


@pytest.mark.parametrize("typed", ["23/3/1", "23/3/257", "23/03/4"])
def test_a_rule_that_golly_refuses_is_refused(typed):
    with pytest.raises(GolError, match="Generations"):
        parse_rule(typed)
