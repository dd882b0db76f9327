"""The one RLE codec, under rules of two states and of more."""

import pytest

from gol.adapters.patterns.formats.runs import spans_of_runs
from gol.adapters.patterns.read import read_pattern
from gol.application.universes.spec import UniverseSpec
from gol.domain.state_grid import state_cells_of


@pytest.mark.parametrize("lead", [0, 1])
def test_a_tag_of_two_letters_is_never_cut_between_pieces(lead):
    cells = state_cells_of(spans_of_runs("A" * lead + "pB" * 3000, 0, 0))
    assert [state for *_, state in cells] == [1] * lead + [26] * 3000


def test_a_long_run_comes_in_parts_that_leave_no_gap():
    spans = list(spans_of_runs("200000BA", 5, 0))
    assert max(len(states) for *_, states in spans) < 100_000
    assert list(state_cells_of(spans)) == [*((x, 0, 2) for x in range(5, 200_005)), (200_005, 0, 1)]


@pytest.mark.parametrize("rule", ["B3/S23", "23/3/2", "23/3/3"])
@pytest.mark.parametrize("grid", ["T4,4", "T4,0"])
def test_cells_beyond_the_files_own_grid_are_dropped_under_any_rule(rule, grid):
    warnings = []
    text = f"#CXRLE Pos=0,0\nx = 4, y = 4, rule = {rule}:{grid}\n4A$A2.A!"
    pattern = read_pattern(text, UniverseSpec(), warnings.append)
    assert list(pattern.cells()) == [(0, 0), (1, 0), (0, 1)]
    assert warnings == ["dropped the live cells that lie beyond the file's own grid: 3"]
