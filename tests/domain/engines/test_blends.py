"""Dots that stand for many cells, on every kind of universe and both engines."""

import random
from collections import Counter, defaultdict
from functools import cache

import pytest
from attrs import evolve

import gol
from gol.domain.blends import MOST_BLENDS
from gol.domain.geometry import Rect
from gol.domain.raster import Raster
from gol.domain.rules.rule_files import parse_rule_file
from gol.domain.state_grid import StateGrid, state_cells_of, state_spans_of
from gol.domain.universes.universe import blending_for

pytestmark = pytest.mark.usefixtures("each_engine")


def rule_with(states):
    table = f"n_states:{states}\nneighborhood:vonNeumann\nsymmetries:none\n1,0,0,0,0,1"
    return parse_rule_file(f"@RULE Many\n@TABLE\n{table}", "Many.rule")


def scattered(rule, seed=1):
    """Return a universe with a dense patch inside a sparse one."""
    universe, rng = gol.load("empty", rule=rule).universe, random.Random(seed)
    cells = [
        (rng.randrange(-reach, reach), rng.randrange(-reach, reach), state)
        for reach in (9, 70)
        for state in rng.choices(range(1, universe.rule.states), k=600)
    ]
    return universe.paste_states(state_spans_of(cells))


def counted_blends(cells, rule, scale):
    """Return the blend of each dot that has any of the cells."""
    blending, counts = blending_for(rule), defaultdict(Counter)
    for x, y, state in cells:
        counts[x >> scale, y >> scale][blending.kind_of[state]] += 1
    kinds, thresholds = range(1, blending.kinds + 1), blending.thresholds(scale)
    blend = cache(lambda *by_kind: blending.blend(by_kind, thresholds))
    return {dot: blend(*[count[kind] for kind in kinds]) for dot, count in counts.items()}


def picture(dots, area):
    return StateGrid.from_rows(
        [dots.get((x, y), 0) for x in range(area.x, area.right)] for y in range(area.y, area.bottom)
    )


@pytest.mark.parametrize("grid", ["", ":T131,77", ":P90,101", ":T0,51"])
@pytest.mark.parametrize("rule", ["B3/S23", "/2/3", "WireWorld", "345/2/256"])
def test_a_blend_is_that_of_the_cells_counted_one_by_one(rule, grid):
    universe = scattered(rule + grid)
    cells = list(state_cells_of(universe.state_spans()))
    for scale in (1, 2, 3, 4, 5, 6, 9, 70, 250):
        dots = counted_blends(cells, universe.rule, scale)
        for area in (Rect(-37, -21, 75, 43), Rect(-1, 0, 3, 2), Rect(500, 0, 2, 2)):
            blends = universe.blend_window(area, scale)
            assert blends == picture(dots, area), (scale, area)
            assert blends.occupied() == universe.window(area, scale)


@pytest.mark.parametrize("states", [2, 3, 4, 5, 6, 8, 9, 29, 65, 256])
def test_both_rasters_number_the_blends_of_any_rule_alike(states, compiled):
    rule, rng = rule_with(states), random.Random(states)
    grid = StateGrid(61, 40, bytes(rng.randrange(states) * rng.randrange(2) for _ in range(2440)))
    cells, blending = Rect(-7, 3, 61, 40), blending_for(rule)
    assert blending.count <= MOST_BLENDS + 1
    assert blending.levels >= 3
    for scale in (1, 2, 5, 100):
        listed = state_cells_of(grid.spans(cells.x, cells.y))
        expected = picture(counted_blends(listed, rule, scale), cells.shrunk(scale))
        for raster in (Raster(), compiled.raster):
            assert raster.grid_blends(grid, cells, scale, blending) == expected


@pytest.mark.parametrize("width", [0, 1, 7, 8, 9, 65])
def test_compiled_raster_turns_states_into_bits_and_back(width, compiled):
    states = StateGrid(width, 3, bytes(random.Random(1).choices([0, 1, 128, 255], k=3 * width)))
    grid = states.occupied()
    assert compiled.raster.occupied(states) == grid
    assert compiled.raster.states(grid) == StateGrid.from_grid(grid)


@pytest.mark.parametrize("rule", ["B3/S23", "WireWorld"])
def test_a_vast_tiling_is_read_by_its_distinct_nodes(rule):
    universe = gol.load("empty", rule=rule).universe
    full = universe.paste((0, y, 2**32 - 1) for y in range(32))
    node = full.root.se
    while node.level > 5:
        node = node.nw
    while node.level < 251:
        node = universe.pool.join(node, node, node, node)
    blends = evolve(universe, root=node).blend_window(Rect(-40, -30, 80, 60), 240)
    assert set(blends.data) == {blending_for(universe.rule).when_full[1]}


def test_a_mix_has_each_state_in_proportion():
    blending = blending_for(gol.load("empty", rule="WireWorld").universe.rule)
    blend = blending.blend([10, 10, 40], blending.thresholds(3))
    level, mix = divmod(blend - 1, len(blending.mixes))
    assert (level, blending.mixes[mix]) == (blending.levels - 1, (1, 2, 3, 3, 3, 3))
