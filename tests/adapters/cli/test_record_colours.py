"""`gol record` and `gol.record` take one's own colours, and a background in any theme."""

import pytest
from PIL import Image

import gol as library


def colours_in(path):
    with Image.open(path) as image:
        return {colour for _, colour in image.convert("RGB").getcolors(2**16)}


@pytest.mark.parametrize("name", ["a.gif", "a.png"])
@pytest.mark.parametrize("rule", ["B3/S23", "/2/3"])
@pytest.mark.parametrize("theme", ["classic", "ember", "#3c6"])
def test_the_colours_reach_the_picture(gol, name, rule, theme):
    looks = ["--theme", theme, "--background", "navy"]
    assert gol("record", "glider", "--rule", rule, "-g", 0, *looks, "-o", name).status == 0
    assert (0, 0, 128) in colours_in(name)
    assert ((0x33, 0xCC, 0x66) in colours_in(name)) == (theme == "#3c6")


def test_black_cells_get_a_light_background(gol):
    gol("record", "glider", "-g", 0, "--theme", "black", "-o", "a.gif")
    assert (0, 0, 0) in colours_in("a.gif")
    assert max(map(sum, colours_in("a.gif"))) > 700


@pytest.mark.parametrize(
    ("name", "orange", "ground"),
    [("a.svg", "#ffa500", "#112233"), ("a.html", "[255,165,0]", "[17,34,51]")],
)
def test_the_library_takes_the_same_texts(tmp_path, name, orange, ground):
    library.record(library.load("glider"), tmp_path / name, theme="orange", background="#123")
    text = (tmp_path / name).read_text()
    assert (orange in text, ground in text) == (True, True)
