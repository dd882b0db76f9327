"""The fast engines against the reference, on every family of rules and kind of grid."""

import random
from functools import cache

import pytest
from attrs import evolve

from gol.application.universes.build import empty_universe
from gol.application.universes.spec import parse_spec
from gol.domain.engines.bitwise import bitwise_engine
from gol.domain.engines.board import Board
from gol.domain.engines.synthesis import circuits_for
from gol.domain.geometry import Rect, spans_of, spans_of_rows

from support.engines import on_this_engine
from support.pictures import GLIDER, cells, moved
from support.rules import FAMILIES, GRIDS, random_rule, random_suffix, rule_for_grid

pytestmark = pytest.mark.usefixtures("each_engine")
BOARDS = [grid for grid in GRIDS if grid and "0" not in grid]


@cache
def by_the_reference(start, generations):
    """Both engines start from equal boards, so the slow answer is worked out only once."""
    return afresh(start, fast=None).advance(generations).grid


def soup(dice, spelling, size=None, **options):
    spec = on_this_engine(evolve(parse_spec(spelling), **options))
    area = Rect.around_origin(*size or spec.board_size)
    rows = [dice.getrandbits(area.width) for _ in range(area.height)]
    empty = empty_universe(spec, area.size).cleared(dice.randrange(4))
    return empty.paste(spans_of_rows(rows, area.x, area.y))


@pytest.mark.parametrize("grid", BOARDS)
@pytest.mark.parametrize("family", FAMILIES)
def test_a_board_agrees_with_the_reference(family, grid):
    dice = random.Random(family + grid)
    start = soup(dice, rule_for_grid(family, grid) + random_suffix(dice, grid, sides=(1, 11)))
    generations = dice.randint(1, 40)
    assert start.advance(generations).grid == by_the_reference(start, generations)


@pytest.mark.parametrize("grid", BOARDS[2:])
@pytest.mark.parametrize("family", ["MAP", "B0 MAP"])
def test_a_large_twisted_board_is_stepped_as_a_small_one_is(monkeypatch, family, grid):
    dice = random.Random(family + grid)
    start = soup(dice, rule_for_grid(family, grid) + random_suffix(dice, grid, sides=(65, 90)))
    whole = start.advance(53).grid
    monkeypatch.setattr("gol.domain.engines.twisted._SMALLEST_WITH_MIDDLE", 0)
    assert (
        afresh(start, bitwise_engine(circuits_for(start.rule), start.topology)).advance(53).grid
        == whole
    )


def afresh(start, fast):
    """Return the same board on this engine, with no memory of an earlier advance."""
    return Board(start.grid, start.rule, start.topology, start.generation, fast)


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize("family", FAMILIES)
def test_the_plane_agrees_with_a_board_that_is_large_enough(family, seed):
    dice = random.Random(f"{family}{seed}")
    plane = soup(dice, rule := random_rule(dice, family), (9, 9), edges="infinite")
    box = (
        empty_universe(parse_spec(rule), (170, 170)).cleared(plane.generation).paste(plane.spans())
    )
    first, second = dice.randint(1, 70), dice.randint(0, 9)
    assert cells(plane.advance(first).advance(second)) == cells(box.advance(first + second))


@pytest.mark.parametrize(("suffix", "way"), [("T0,9", (1, 0)), ("T9,0", (0, 1))])
def test_a_ship_in_a_tube_is_not_stepped_all_the_way(suffix, way):
    tube = empty_universe(on_this_engine(parse_spec(f"Life:{suffix}")), (3, 3)).paste(
        spans_of(GLIDER)
    )
    far = 9 * 10**30
    assert cells(tube.advance(4 * far)) == moved(GLIDER, way[0] * far, way[1] * far)


def test_the_same_cells_at_an_odd_generation_are_another_state():
    for spec in ("B03/S23", "B03/S23:T9,9"):
        empty = empty_universe(
            evolve(parse_spec(spec), edges=None if ":" in spec else "infinite"), (9, 9)
        )
        even, odd, later = (empty.cleared(n).paste(spans_of(GLIDER)) for n in range(3))
        assert (even.has_cells_of(odd), even.has_cells_of(later)) == (False, True)


@pytest.mark.parametrize(("rule", "most"), [("Life", 3), ("highlife", 4), ("just friends", 100)])
def test_circuits_are_small(rule, most):
    (circuit,) = circuits_for(parse_spec(rule).rule)
    assert len(circuit.gates) <= most
