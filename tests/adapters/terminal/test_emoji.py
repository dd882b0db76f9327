from itertools import pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st

from gol.adapters.rendering.glyphs import Glyphs
from gol.adapters.terminal import emoji
from gol.adapters.terminal.ansi import render_line

from support.glyphs import glyph
from support.pictures import MIDDLE_COLUMN, MIDDLE_ROW, grid, grids_of
from support.terminals import Emulator


def test_a_row_is_text():
    assert emoji.get_row_for_rendering(MIDDLE_COLUMN, 0) == "⬜️ 🟪 ⬜️ "


@pytest.mark.parametrize("pair", [("🟪", "⬜️"), ("👍🏽", "👍"), ("*", " ")])
def test_the_first_picture_places_every_cell_at_its_column(pair):
    glyphs = Glyphs(*map(glyph, pair))
    live, dead = glyphs.live.padded, glyphs.dead.padded
    assert emoji.render_initial_grid(grid("O.O"), glyphs) == (
        f"\x1b[1;1H\x1b[1G{live}\x1b[4G{dead}\x1b[7G{live}"
    )


def test_get_diff_for_rendering_lists_changes_row_by_row():
    assert emoji.get_diff_for_rendering(MIDDLE_ROW, MIDDLE_COLUMN) == [
        (1, 0, True),
        (0, 1, False),
        (2, 1, False),
        (1, 2, True),
    ]


@pytest.mark.parametrize("pair", ["🟪 ⬜️", "# .", "# ⬜️", "❤️ 漢", "👍🏽 .", "🟪 👩‍🔬"])
@given(generations=st.lists(grids_of(5, 3), min_size=2, max_size=4))
def test_replayed_diffs_equal_a_fresh_picture(pair, generations):
    glyphs = Glyphs(*map(glyph, pair.split()))
    replayed = Emulator(20, 4).feed(emoji.render_initial_grid(generations[0], glyphs))
    for before, after in pairwise(generations):
        changes = emoji.get_diff_for_rendering(before, after)
        changes = emoji.with_damaged_neighbors(changes, after, glyphs)
        replayed.feed(emoji.render_diff(changes, glyphs))
    fresh = Emulator(20, 4).feed(emoji.render_initial_grid(generations[-1], glyphs))
    assert cell_starts(replayed) == cell_starts(fresh)


def cell_starts(screen):
    return [[cell.data for cell in row[:15]] for row in screen.cells()]


@given(st.text("ab ", max_size=8), st.text("ab ", max_size=8))
def test_a_rewritten_line_reads_as_the_new_one(before, after):
    screen = Emulator(10, 1).feed(before).feed(render_line(0, before, after))
    assert screen.text() == after.rstrip()


def test_only_the_changed_part_of_a_line_is_written():
    assert render_line(0, "gen 18  pop 7", "gen 19  pop 7") == "\x1b[1;6H9"
