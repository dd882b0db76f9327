"""The user's `config.toml` gives defaults to play in a terminal, and to nothing else."""

from pathlib import Path

import pytest

from support.graphics import KITTY, kitty_pictures
from support.preferences import moved_to, preferences_in
from support.terminals import gol_after, run

SAMPLE = (Path(__file__).parents[1] / "releases/b4333bd/config.toml").read_bytes()
ORANGE, GROUND = b"38;2;255;165;0m", b"48;2;16;32;48m"
NOTING_MODULES = gol_after(
    "import atexit, pathlib, sys\n"
    "atexit.register(lambda: pathlib.Path('loaded').write_text(' '.join(sys.modules)))"
)


@pytest.fixture
def play(pty, tmp_path):
    def start(saved, arguments="", status=0, env=(), **options):
        if saved is not None:
            preferences_in(tmp_path).write_bytes(saved)
        env = {**moved_to(tmp_path), "COLORTERM": "truecolor", **dict(env)}
        game = pty("-g", 1, "--seed", 1, *arguments.split(), env=env, **options)
        assert game.finish() == status
        return game.output

    return start


def has_braille(output):
    return any("⠁" <= char <= "⣿" for char in output.decode())


@pytest.mark.parametrize("saved", [SAMPLE, b"\xef\xbb\xbf" + SAMPLE.replace(b"\n", b"\r\n")])
def test_the_sample_opens_also_as_notepad_saves_it(play, saved):
    output = play(saved)
    assert (ORANGE in output, GROUND in output, has_braille(output)) == (True, True, True)
    assert b"50ms" in output.replace(b" ", b"")


def test_pixels_can_be_preferred(play):
    output = play(b'style = "pixels"', "-w 10", env={"GOL_GRAPHICS": "kitty"}, answers=KITTY)
    assert kitty_pictures(output)


@pytest.mark.parametrize("arguments", ["", "glider", "--screensaver", "--size 400x400"])
def test_preferred_pixels_give_way_to_braille_without_graphics(play, arguments):
    output = play(b'style = "pixels"', f"{arguments} -w 10", env={"GOL_GRAPHICS": "none"})
    assert has_braille(output)


def test_typed_glyphs_win_over_a_preferred_theme_and_style(play):
    output = play(SAMPLE, "-l @")
    assert (ORANGE in output, GROUND in output, has_braille(output)) == (False, True, False)
    assert (b"@" in output, b"warning" in output) == (True, False)


def test_a_typed_theme_wins_over_preferred_glyphs_and_a_bad_theme(play):
    assert ORANGE in play(b'live-emoji = "@"\ntheme = "nonsense"', "--theme orange -w 0")


def test_explain_wins_over_all_the_preferred_looks(play):
    output = play(SAMPLE, "--explain")
    assert (ORANGE in output, has_braille(output), b"born" in output) == (False, False, True)


def test_no_color_silently_wins_over_preferred_colours(play):
    output = play(SAMPLE, env={"NO_COLOR": "1"})
    assert (GROUND in output, b"NO_COLOR" in output) == (False, False)


@pytest.mark.parametrize("saved", [None, b'live-emoji = "@"\nwait-time = 10'])
def test_the_simple_game_runs_without_a_file_or_with_only_its_own_options(play, tmp_path, saved):
    output = play(saved, "-w 10", command=NOTING_MODULES)
    loaded = (tmp_path / "loaded").read_text()
    assert "explorer" not in loaded
    assert ("tomllib" in loaded) == (b"@" in output) == bool(saved)


@pytest.mark.parametrize(
    ("saved", "message"),
    [
        (b'live_emoji = "#"', "unknown key 'live_emoji'; did you mean live-emoji?"),
        (b"theme = 3", "theme must be text"),
        (b"wait-time = true", "wait-time must be a number"),
        (b"wait-time = -1", "wait-time: '-1' is no time"),
        (b'background = "blak"', "background: 'blak' is no colour; did you mean black?"),
        pytest.param(b"wait-time = " + b"9" * 5000, "past the limit of 100 digits", id="decimal"),
        pytest.param(b"wait-time = 0x" + b"f" * 5000, "past the limit of 100 digits", id="hex"),
        (b'style = "dots"', "style: 'dots' is not one of"),
        (b"\ntheme = #33cc66\n", "bad TOML in 'theme = #33cc66'"),
        (b'theme = "\x1b[2J"', r"""bad TOML in 'theme = "\x1b[2J"'"""),
        (rb'dead-emoji = "\u001b"', r"dead-emoji: '\x1b' holds a control character"),
        ('theme = "red"'.encode("utf-16"), "is not UTF-8"),
    ],
)
def test_a_bad_line_names_the_file_and_the_key(play, tmp_path, saved, message):
    output = play(saved, status=1).decode()
    assert str(preferences_in(tmp_path)) in output
    assert (message in output, "\x1b" in output) == (True, False)


def test_a_file_that_cannot_be_read_is_named(play, tmp_path):
    preferences_in(tmp_path).mkdir()
    assert f"cannot read {preferences_in(tmp_path)}".encode() in play(None, status=1)


def test_the_help_does_not_read_the_file(play):
    assert b"--wait-time" in play(b"nonsense", "-h")


def test_a_pipe_does_not_read_the_file(tmp_path):
    preferences_in(tmp_path).write_text("nonsense")
    done = run("-g", 0, env=moved_to(tmp_path))
    assert (done.returncode, done.stderr) == (0, "")
