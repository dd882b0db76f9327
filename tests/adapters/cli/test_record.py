"""`gol record`: its frames, colours and refusals."""

import sys

import pytest
from PIL import Image, ImageSequence

import gol as library
from gol.adapters.shell import quoted

LIVE = (0x8E, 0x44, 0xC9)


def live_pixels(frame):
    return {colour: count for count, colour in frame.convert("RGB").getcolors()}.get(LIVE, 0)


def test_a_recording_loops_at_the_wait_and_holds_the_whole_run(gol, tmp_path):
    assert gol("record", "glider", "-g", 40, "-w", 70, "-o", "a.gif") == (0, "", "")
    with Image.open(tmp_path / "a.gif") as gif:
        assert (gif.n_frames, gif.info["loop"]) == (41, 0)
        frames = {
            (frame.info["duration"], live_pixels(frame)) for frame in ImageSequence.Iterator(gif)
        }
    assert frames == {(70, 5 * 23 * 23)}


def test_a_wide_run_is_zoomed_out(gol, tmp_path):
    (tmp_path / "far.rle").write_text("2o999999b2o$2o999999b2o!")
    gol("record", "far.rle", "-g", 1, "-o", "a.gif")
    with Image.open(tmp_path / "a.gif") as gif:
        # Each block is one dot, which is nearly empty and so paler than a live cell.
        blocks, _background = sorted(count for count, _ in gif.convert("RGB").getcolors())
        assert (gif.width <= 1030, blocks, live_pixels(gif)) == (True, 2, 0)


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("-g 1e12 -o a.gif", "limit of 10,000"),
        ("-w 700s -o a.gif", "655s"),
        ("-o a.rle", "life.gif"),
        ("-o -", "life.gif"),
        ("", "--output"),
    ],
)
def test_unreasonable_recordings_are_refused(gol, tmp_path, arguments, message):
    done = gol("record", *arguments.split())
    assert (done.status, list(tmp_path.iterdir())) == (2, [])
    assert message in done.err


def test_without_pillow_it_says_how_to_install_it(gol, monkeypatch):
    monkeypatch.setitem(sys.modules, "PIL", None)
    monkeypatch.delitem(sys.modules, "gol.adapters.pictures.gif_png", raising=False)
    done = gol("record", "-o", "a.gif")
    assert done.status == 1
    assert f"pip install {quoted('.[gif]')}" in done.err


def test_a_recorded_soup_gives_its_seed_back(gol, tmp_path):
    gol("record", "--seed", 12, "-g", 1, "-o", "a.gif")
    with Image.open(tmp_path / "a.gif") as gif:
        assert (b"--seed 12 " in gif.info["comment"], gif.n_frames) == (True, 2)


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


@pytest.fixture
def record(gol, tmp_path):
    def frames(arguments):
        assert gol("record", *arguments.split(), "-o", "a.gif") == (0, "", "")
        with Image.open(tmp_path / "a.gif") as gif:
            return [frame.convert("RGB") for frame in ImageSequence.Iterator(gif)]

    return frames


def test_from_and_step_choose_the_generations(record):
    every = record("acorn -g 20 --view -10,-10,30x20 --scale 2")
    some = record("acorn --from 9 -g 11 --step 4 --view -10,-10,30x20 --scale 2")
    assert [frame.tobytes() for frame in some] == [every[n].tobytes() for n in (9, 13, 17, 20)]
    assert some[0].size == (60, 40)


def test_a_themed_oscillator_loops_without_a_seam(record):
    frames = record("pulsar --from 90 -g 3 --theme trails --scale 2")
    assert frames[0].tobytes() == frames[3].tobytes() != frames[1].tobytes()
    assert len(frames[0].getcolors()) > 3


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("--theme neon", "'trails'"),
        ("--theme age", "needs a terminal"),
        ("--follow", "needs a terminal"),
        ("--explain", "needs a terminal"),
        ("--screensaver", "needs a terminal"),
        ("record --theme neon", "'trails'"),
        ("record --view 0,0,0x5", "no view"),
        ("record --view 5x5", "no view"),
        ("record --view 0,0,30x5", "within -10,-10,20x20"),
        ("record --scale 0", "at least 1"),
        ("record --scale 300", "4,096 pixels"),
        ("record --step 0", "--step 0"),
        ("record --step 200", "raise -g"),
        ("record --from x", "--from"),
    ],
)
def test_bad_input_gets_one_line(gol, tmp_path, arguments, message):
    done = gol(*arguments.split(), *(["-o", "a.gif"] if "record" in arguments else []))
    assert (done.status, done.err.count("\n"), list(tmp_path.iterdir())) == (2, 1, [])
    assert message in done.err


def test_a_recording_cannot_start_before_its_pattern(gol):
    gol("run", "glider", "-g", 8, "-o", "a.rle")
    assert "starts at 8" in gol("record", "a.rle", "--from", 4, "-o", "a.gif").err
