import sys

import pytest
from PIL import Image, ImageSequence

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
    monkeypatch.delitem(sys.modules, "gol.adapters.pictures.raster", raising=False)
    done = gol("record", "-o", "a.gif")
    assert done.status == 1
    assert f"pip install {quoted('.[gif]')}" in done.err


def test_a_recorded_soup_gives_its_seed_back(gol, tmp_path):
    gol("record", "--seed", 12, "-g", 1, "-o", "a.gif")
    with Image.open(tmp_path / "a.gif") as gif:
        assert (b"--seed 12 " in gif.info["comment"], gif.n_frames) == (True, 2)
