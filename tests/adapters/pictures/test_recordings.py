"""The pictures, loops and captions that `gol record` writes."""

import re
import subprocess
import sys
from xml.etree import ElementTree

import numpy as np
import pytest
from PIL import Image, ImageSequence

from gol import GolError, load, parse, record

LIVE, WHITE = (0x8E, 0x44, 0xC9), (255, 255, 255)
MARKUP = "</title></script><!-- & \x1b\uffff"


def frames_of(path):
    with Image.open(path) as image:
        return [frame.convert("RGB") for frame in ImageSequence.Iterator(image)]


def test_one_png_has_the_cells_on_white_with_lines_between(tmp_path):
    glider = load("glider")
    (image,) = frames_of(record(glider, tmp_path / "a.png", view=(0, 0, 5, 4), scale=10).path)
    middles = {(x, y): image.getpixel((10 * x + 5, 10 * y + 5)) for x in range(5) for y in range(4)}
    assert image.size == (50, 40)
    assert middles == dict.fromkeys(middles, WHITE) | dict.fromkeys(glider.cells(), LIVE)
    assert image.getpixel((9, 25)) == image.getpixel((45, 9)) not in (LIVE, WHITE)


def test_many_generations_wrap_into_rows_and_none_is_lost(tmp_path):
    (image,) = frames_of(record(load("glider"), tmp_path / "a.png", generations=40, scale=5).path)
    assert {colour: count for count, colour in image.getcolors(9999)}[LIVE] == 41 * 5 * 25
    assert image.width <= 1500


def test_an_svg_captions_each_generation_in_a_view_that_stays_put(gol):
    assert gol("record", "glider", "-g", 8, "--step", 4, "--view", "0,0,9x9", "-o", "a.SVG")[0] == 0
    sheet = ElementTree.parse("a.SVG")
    assert [text.text for text in sheet.iterfind("{*}text")] == [
        f"generation {n}" for n in (0, 4, 8)
    ]
    starts = [path.get("d")[:4] for path in sheet.iterfind("{*}g/{*}g/{*}path")]
    assert starts == ["M1 0", "M2 1", "M3 2"]


def test_a_name_and_comments_stay_text_in_an_svg(tmp_path):
    pattern = parse(f"#N {MARKUP}\n#C {MARKUP}\nx = 3, y = 1\n3o!")
    sheet = ElementTree.fromstring(record(pattern, tmp_path / "a.svg")._repr_svg_())
    for tag in ("title", "desc"):
        assert sheet.find(f"{{*}}{tag}").text.startswith("</title></script><!-- & ")


def test_a_blinker_in_a_notebook_has_lines_between_its_cells():
    lines = ElementTree.fromstring(load("blinker")._repr_svg_()).find("{*}path").get("d")
    assert re.findall(r"M([\d.]+) 0V", lines) == ["0.5", "15.5", "31.5", "47.5", "63.5", "79.5"]


@pytest.mark.parametrize(
    ("name", "period", "theme"),
    [
        ("pulsar", 3, "classic"),
        ("pulsar", 3, "aurora"),
        ("gosper-glider-gun", 30, "classic"),
        ("gosper-glider-gun", 30, "trails"),
        ("p44-mwss-gun", 44, "classic"),
    ],
)
def test_a_loop_is_one_period_and_has_no_seam(name, period, theme, tmp_path):
    pattern = load(name)
    looks = {"theme": theme, "scale": 1, "view": pattern.bounds.grown(30, 30)}
    loop = frames_of(record(pattern, tmp_path / "a.gif", loop=True, **looks).path)
    late = record(pattern, tmp_path / "b.gif", from_=100 * period, generations=period - 1, **looks)
    assert loop == frames_of(late.path)


def test_a_gun_loops_under_a_rule_with_more_states(tmp_path):
    gun = load("gosper-glider-gun", rule="LifeHistory", marks=True)
    assert len(frames_of(record(gun, tmp_path / "a.gif", loop=True, scale=1).path)) == 30


@pytest.mark.parametrize(
    ("text", "rule", "period"),
    [
        ("bo$2bo$3o!", "B3/S23:T8,8", 32),
        ("bo$2bo$3o!", "B3/S23:T8,12", 96),
        ("bo$2bo$3o6$9bo$10bo$8b3o!", "B3/S23:T16,16", 32),
        ("bo2bo$o$o3bo$4o!", "B3/S23:T12,0", 24),
        ("2B$2A!", "/2/3:T9,7", 7),
    ],
)
def test_ships_loop_when_they_are_back_in_place_on_a_torus(text, rule, period, tmp_path):
    ships = parse(f"x = 0, y = 0, rule = {rule}\n{text}")
    sheet = ElementTree.parse(record(ships, tmp_path / "a.svg", loop=True).path)
    assert len(sheet.findall("{*}text")) == period
    assert [n for n in range(1, period + 1) if ships.advance(n) == ships] == [period]


def test_a_caption_goes_under_each_frame_and_fits_a_tiny_one(tmp_path):
    asked = {"generations": 1, "view": (0, 0, 2, 2), "scale": 2, "caption": True}
    first, second = frames_of(record(load("block"), tmp_path / "a.gif", **asked).path)
    picture, edge = (0, 0, first.width, 4), (0, 0, 1, first.height)
    assert first.tobytes() != second.tobytes()
    assert first.crop(picture).tobytes() == second.crop(picture).tobytes()
    assert len(first.crop(edge).getcolors()) == 1


@pytest.mark.parametrize(
    ("arguments", "status", "message"),
    [
        ("glider -o a.jpg", 2, ".png, .svg or .html"),
        ("glider -w 100 -o a.png", 2, "drop -w"),
        ("glider --step 1 -o a.svg", 2, "add -g"),
        ("glider -g 501 -o a.svg", 2, "limit of 500 steps"),
        ("--size 300x300 -g 100 -o a.svg", 2, "limit of 5,000,000"),
        ("--size 300x300 -g 100 --scale 9 -o a.png", 2, "limit of 50,000,000"),
        ("--size 900x900 --from 1e12 -g 1000 -o a.html", 2, "limit of 250,000,000"),
        ("pulsar --loop -g 3 -o a.gif", 2, "cannot go with -g"),
        ("pulsar --loop --step 2 -o a.gif", 2, "period of 3"),
        ("blinker --loop --step 2 -o a.gif", 2, "the whole period"),
        ("gosper-glider-gun --loop --from 0 -o a.gif", 2, "only from generation"),
        ("glider --loop --from 0 --theme trails -o a.gif", 2, "only from generation 63;"),
        ("glider --follow -o a.png", 2, "nothing to follow"),
        ("pulsar --follow -o a.gif", 1, "is an oscillator"),
        ("pulsar --follow --loop -o a.gif", 1, "is an oscillator"),
        ("gosper-glider-gun --follow -o a.gif", 1, "this pattern grows"),
        ("glider --rule B3/S23:T8,8 --follow -o a.gif", 1, "only on the plane"),
        ("--size 9x9 --rule B2/S34H --scale 400 -o a.png", 2, "hexagons at --scale 400"),
        ("block --loop -o a.html", 1, "is a still life"),
        ("r-pentomino --loop -o a.gif", 1, "settles at generation 1103"),
        ("r-pentomino --loop --from 2000 -o a.gif", 1, "ships that move apart"),
        ("blinker --rule LifeHistory --marks --loop -o a.gif", 1, "only from generation 1;"),
        ("t-tetromino --loop -o a.gif", 1, "only from generation 9; start there"),
        ("glider --rule B3/S23:T0,8 --loop -o a.gif", 1, "is a spaceship"),
        ("glider --rule B3/S23:T999,1000 --loop -o a.gif", 2, "limit of 10,000 steps"),
        ("backrake --loop -o a.gif", 1, "grows in another way"),
    ],
)
def test_a_refusal_is_one_line_and_leaves_no_file(gol, tmp_path, arguments, status, message):
    done = gol("record", *arguments.split())
    assert (done.status, done.err.count("\n"), list(tmp_path.iterdir())) == (status, 1, [])
    assert message in done.err


def test_a_loop_under_larger_than_life_is_given_up_early(tmp_path):
    # This rule is Life with a wider range, whose further cells do not count.
    life = "R2,C0,S2-3,B3,N@0399C0"
    with pytest.raises(GolError, match="not seen to repeat in 1,000 generations"):
        record(load("r-pentomino", rule=life), tmp_path / "a.svg", loop=True)


def test_a_null_character_in_the_name_is_refused(tmp_path):
    with pytest.raises(GolError, match="null character"):
        record(load("glider"), tmp_path / "a\0.svg")


def test_only_gif_and_png_need_pillow(tmp_path):
    program = (
        "import sys, gol; sys.modules['PIL'] = None\n"
        "for name in ('a.svg', 'a.html', 'a.png'): gol.record(gol.load('glider'), name)"
    )
    done = subprocess.run([sys.executable, "-c", program], cwd=tmp_path, capture_output=True)
    assert b"recording a .png needs Pillow" in done.stderr
    assert sorted(path.name for path in tmp_path.iterdir()) == ["a.html", "a.svg"]


@pytest.mark.parametrize(
    ("name", "method", "start"),
    [
        ("a.gif", "_repr_html_", '<img src="data:image/gif;base64,R0lG'),
        ("a.html", "_repr_html_", "<iframe "),
        ("a.png", "_repr_png_", b"\x89PNG"),
        ("a.svg", "_repr_svg_", "<svg "),
    ],
)
def test_the_library_writes_the_commands_file_and_shows_it(gol, tmp_path, name, method, start):
    gol("record", "acorn", "--from", 3, "-g", 4, "--step", 2, "--theme", "ink", "-o", name)
    result = record(load("acorn"), f"my-{name}", from_=3, generations=4, step=2, theme="ink")
    assert result.path.read_bytes() == (tmp_path / name).read_bytes()
    assert getattr(result, method)().startswith(start)


@pytest.mark.parametrize(
    "keywords",
    [{"generations": -1}, {"step": 1.5}, {"view": (1, 2)}, {"scale": 0}, {"wait_time": -1}],
)
def test_the_library_refuses_a_bad_keyword(keywords, tmp_path):
    with pytest.raises(GolError):
        record(load("glider"), tmp_path / "a.gif", **keywords)


def test_a_view_may_be_a_numpy_array(tmp_path):
    done = record(load("glider"), tmp_path / "a.png", view=np.array([-1, 0, 5, 4]), scale=10)
    assert frames_of(done.path)[0].size == (50, 40)


def test_a_gif_holds_only_what_changed_and_loses_no_frame(tmp_path):
    glider = record(load("glider"), tmp_path / "a.gif").path
    assert glider.stat().st_size < 60_000
    assert len(frames_of(glider)) == 101
    assert len(frames_of(record(load("block"), tmp_path / "b.gif", generations=3).path)) == 4


def test_no_attribute_of_an_svg_grows_with_the_picture(gol):
    assert gol("record", "--size", "300x300", "--seed", 1, "-o", "a.svg")[0] == 0
    assert (
        max(len(path.get("d")) for path in ElementTree.parse("a.svg").iterfind(".//{*}path")) < 5000
    )


@pytest.mark.parametrize("name", ["a.gif", "a.png"])
def test_a_hexagonal_rule_puts_each_row_half_a_cell_to_the_left(name, tmp_path):
    column = parse("x = 1, y = 2, rule = B2/S34H\no$o!")
    image, *_ = frames_of(record(column, tmp_path / name, view=(0, 0, 2, 2), scale=20).path)
    middles = [(20, 11), (40, 11), (10, 28), (30, 28)]
    assert [image.getpixel(middle) == LIVE for middle in middles] == [True, False, True, False]


def test_an_svg_has_a_hexagon_for_each_live_cell(tmp_path):
    column = parse("x = 1, y = 2, rule = B2/S34H\no$o!")
    sheet = ElementTree.parse(record(column, tmp_path / "a.svg", view=(0, 0, 2, 2), scale=20).path)
    hexagon = "l10-5.5 10 5.5v11.5l-10 5.5-10-5.5z"
    assert sheet.find("{*}g/{*}path").get("d") == f"M10.5 5.5{hexagon}M0.5 22.5{hexagon}"


@pytest.mark.parametrize(
    ("rule", "title"),
    [
        ("345/2/4", "Star Wars"),
        ("/2/3:T9,9", "Brian's Brain"),
        ("B3678/S34678", "Day and Night"),
        ("B38/S1", "B38/S1"),
    ],
)
def test_a_pattern_without_a_name_takes_its_rules(rule, title, tmp_path):
    done = record(parse(f"x = 1, y = 1, rule = {rule}\no!"), tmp_path / "a.svg")
    assert ElementTree.parse(done.path).find("{*}title").text == title


@pytest.mark.parametrize("name", ["a.gif", "a.png"])
def test_a_fuller_dot_of_many_cells_has_another_colour(name, tmp_path):
    full_and_sparse = parse("x = 0, y = 0\n4o12bo$4o$4o$4o!")
    done = record(full_and_sparse, tmp_path / name, view=(0, 0, 4000, 8))
    image = frames_of(done.path)[0]
    assert len({image.getpixel((x, 0)) for x in (0, 2, 4)}) == 3
