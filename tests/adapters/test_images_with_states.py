"""Images under a rule with more states, whose colours are its states."""

import io
from itertools import pairwise

import pytest
from PIL import Image

import gol
from gol.adapters.images import read_image
from gol.adapters.rendering.state_colours import state_colours
from gol.domain.errors import GolError
from gol.domain.grid import Grid
from gol.domain.rules.generations import parse_generations_rule
from gol.domain.rules.history import HistoryRule
from gol.domain.rules.life_like import CONWAY
from gol.domain.rules.rule_files import built_in_rule

WIREWORLD = built_in_rule("WireWorld")
STAR_WARS = parse_generations_rule("345/2/4")


def read_states(data, rule, warn):
    return read_image(data, rule, warn, lose=lambda *_: None)


def png(*pixels):
    image, file = Image.new("RGBA", (len(pixels), 1)), io.BytesIO()
    image.putdata(pixels)
    image.save(file, "PNG")
    return file.getvalue()


@pytest.mark.parametrize("extension", ["gif", "png"])
@pytest.mark.parametrize("theme", ["classic", "ember", "age"])
@pytest.mark.parametrize("rule", [WIREWORLD, STAR_WARS], ids=str)
def test_a_recording_reads_back(rule, theme, extension, tmp_path):
    source, path = tmp_path / "row.rle", tmp_path / f"row.{extension}"
    source.write_text(f"x = 5, y = 1, rule = {rule}\nAB.2C!")
    gol.record(gol.load(source), path, theme=theme, scale=1)
    assert read_states(path.read_bytes(), rule, pytest.fail).data.strip(b"\0") == b"\1\2\0\3\3"


def test_other_colours_become_the_nearest_with_a_warning():
    warnings = []
    data = png((255, 128, 0, 255), (0, 0, 0, 255), (255, 255, 255, 0))
    assert read_states(data, WIREWORLD, warnings.append).data == b"\3\0\0"
    assert "took the nearest" in warnings[0]


@pytest.mark.parametrize(
    ("rule", "ink"),
    [(HistoryRule(CONWAY), (0, 0, 0)), (HistoryRule(CONWAY), (200, 0, 0)), (STAR_WARS, (0, 0, 0))],
    ids=str,
)
def test_ink_on_paper_has_two_states(rule, ink):
    assert read_states(png((255, 255, 255), ink), rule, pytest.fail) == Grid(2, (0b10,))


def test_a_colour_of_two_states_is_refused():
    rule = parse_generations_rule("/2/256")
    shared = next(first for first, second in pairwise(state_colours(rule)) if first == second)
    with pytest.raises(GolError, match="have the same colour"):
        read_states(png((255, 255, 255), shared), rule, pytest.fail)


def test_an_image_opens_with_its_states(tmp_path):
    source, path = tmp_path / "row.rle", tmp_path / "row.png"
    source.write_text("x = 5, y = 1, rule = WireWorld\nAB.2C!")
    gol.record(gol.load(source), path, scale=1)
    gol.save(gol.load(path, rule="WireWorld"), source)
    assert source.read_text().endswith("\nAB.2C!\n")
