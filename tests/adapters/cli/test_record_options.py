import pytest
from PIL import Image, ImageSequence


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


def test_the_help_groups_the_options(gol):
    text = gol("--help").out
    order = ["-d, ", "Playing:", "--follow", "Looks:", "--theme", "The universe:", "--rule"]
    assert sorted(order, key=text.index) == order
    assert text.count("[PATTERN]") == 1
