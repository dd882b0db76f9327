import pytest

from gol.adapters.rendering.thumbnails import Thumbnail, thumbnail

GLIDER = [(-4, 7), (-3, 8), (-5, 9), (-4, 9), (-3, 9)]


def test_a_thumbnail_has_two_rows_of_cells_in_a_line():
    assert thumbnail(GLIDER, "utf-8") == Thumbnail((" ▀▄", "▀▀▀"), scale=1)


@pytest.mark.parametrize("encoding", ["ascii", "latin-1"])
def test_without_half_blocks_each_cell_is_a_character(encoding):
    assert thumbnail(GLIDER, encoding).lines == (".O.", "..O", "OOO")


@pytest.mark.parametrize(("side", "scale", "dots"), [(24, 1, 24), (25, 2, 13), (2400, 100, 24)])
def test_a_large_object_is_scaled_down_and_keeps_its_corners(side, scale, dots):
    picture = thumbnail([(0, 0), (side - 1, side - 1)], "ascii")
    assert (picture.scale, picture.width, len(picture.lines)) == (scale, dots, dots)
    assert picture.lines[0][0] == picture.lines[-1][-1] == "O"
