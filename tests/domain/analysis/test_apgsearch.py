import pytest

from gol.domain.analysis.apgsearch import GPU_SYMMETRIES, SYMMETRIES, parse_soup, soup_name
from gol.domain.analysis.shapes import shape_of
from gol.domain.errors import GolError
from gol.domain.geometry import cells_of
from gol.domain.rules.symmetry import SQUARE_SYMMETRIES, turned_cells


def soup(name):
    return set(cells_of(parse_soup(name)))


def test_a_soup_is_the_sha_256_of_its_id():
    cells = soup("soup:abc")
    assert len(cells) == 120
    assert "".join(".O"[(x, 0) in cells] for x in range(16)) == "O.OOO.O..OOOO..."


@pytest.mark.parametrize("symmetry", [name for name in SYMMETRIES if name[0] in "CD"])
def test_a_soup_has_as_many_symmetries_as_its_name_says(symmetry):
    cells = shape_of(soup(soup_name("abc", symmetry)))
    same = [s for s in SQUARE_SYMMETRIES if shape_of(turned_cells(cells, s)) == cells]
    assert len(same) == int(symmetry[1])


@pytest.mark.parametrize(
    ("symmetry", "population", "size"),
    [
        ("C2_1", 239, (31, 31)),
        ("C2_2", 240, (32, 31)),
        ("C2_4", 240, (32, 32)),
        ("C4_1", 461, (31, 31)),
        ("C4_4", 480, (32, 32)),
        ("D2_+1", 231, (16, 31)),
        ("D2_+2", 240, (16, 32)),
        ("D2_x", 127, (16, 16)),
        ("D4_+1", 447, (31, 31)),
        ("D4_+2", 462, (32, 31)),
        ("D4_+4", 480, (32, 32)),
        ("D4_x1", 461, (31, 31)),
        ("D4_x4", 480, (32, 32)),
        ("D8_1", 473, (31, 31)),
        ("D8_4", 508, (32, 32)),
    ],
)
def test_symmetric_soups_are_lifelibs(symmetry, population, size):
    cells = shape_of(soup(f"soup:{symmetry}/abc"))
    assert (len(cells), tuple(max(axis) + 1 for axis in zip(*cells, strict=True))) == (
        population,
        size,
    )


@pytest.mark.parametrize(
    ("shape", "size", "end_of_last_row"),
    [
        ("8x32", (32, 8), "...........O.O.OO.O.OO.O"),
        ("4x64", (64, 4), "...........O.O.OO.O.OO.O"),
        ("2x128", (128, 2), "...........O.O.OO.O.OO.O"),
        ("1x256", (256, 1), "...........O.O.OO.O.OO.O"),
    ],
)
def test_oblong_soups_are_lifelibs_mirrored(shape, size, end_of_last_row):
    cells = soup(f"soup:{shape}/abc")
    width, height = (max(axis) + 1 for axis in zip(*cells, strict=True))
    assert (len(cells), (width, height)) == (120, size)
    last_row = "".join(".O"[(x, height - 1) in cells] for x in range(width))
    assert last_row.endswith(end_of_last_row)


def test_an_id_may_have_a_slash():
    assert soup_name("a/b", "C1") == "soup:C1/a/b"
    assert soup("soup:C1/a/b") != soup("soup:b")


@pytest.mark.parametrize("name", ["soup:", "soup:D2_+1/", "soup:D3/abc"])
def test_bad_soups_are_refused(name):
    with pytest.raises(GolError):
        parse_soup(name)


def test_g_and_h_stand_for_c_and_d():
    assert len(GPU_SYMMETRIES) == 16
    for name in GPU_SYMMETRIES:
        plain = name.replace("G", "C").replace("H", "D")
        for soup_id in ("k_abc", "l_abc"):
            assert parse_soup(f"soup:{name}/{soup_id}") == parse_soup(f"soup:{plain}/{soup_id}")
