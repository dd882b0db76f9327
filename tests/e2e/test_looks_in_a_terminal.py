"""Themes, the graph, following and the screensaver, in a pseudo-terminal."""

import pytest


@pytest.mark.parametrize("key", ["x", "\x1b", "\x1b[15~"])
def test_the_screensaver_fills_the_window_and_ends_at_any_key(pty, key):
    game = pty("--screensaver", "--theme", "classic", size=(30, 8))
    game.until(lambda: game.screen.text_lines()[7])
    game.resize(50, 12)
    game.until(lambda: len(game.screen.text_lines()[11]) > 40)
    assert b"gen" not in game.output
    game.type(key)
    assert (game.finish(), game.restored()) == (0, True)


@pytest.mark.parametrize(
    ("env", "exact", "nearest"),
    [
        ({"COLORTERM": "truecolor"}, True, False),
        ({"COLORTERM": "truecolor", "STY": "1234.pts-0.host"}, False, True),
        ({"COLORTERM": ""}, False, True),
        ({"COLORTERM": "truecolor", "NO_COLOR": "1"}, False, False),
    ],
)
def test_the_environment_chooses_the_colours(pty, env, exact, nearest):
    game = pty("--theme", "ember", "-g", 1, "-w", 0, env=env, size=(30, 8))
    assert game.finish() == 0
    assert (b"38;2;" in game.output, b"38;5;" in game.output) == (exact, nearest)
    assert (b"NO_COLOR is set" in game.output) == ("NO_COLOR" in env)


def test_the_keys_and_the_hint(pty):
    game = pty("glider", "--paused")
    game.see("? help")
    for keys, text in [("t", " age "), ("G", "Population 5"), ("g900\r", "F: follow")]:
        game.type(keys)
        game.see(text)
    game.type("F")
    game.until(lambda: "following" in game.screen.text() and "F: f" not in game.screen.text())


@pytest.mark.parametrize("arguments", ["--theme age -l x", "--screensaver --paused"])
def test_options_that_conflict_are_refused(pty, arguments):
    assert pty(*arguments.split()).finish() == 2


def test_t_comes_round_to_ones_own_theme(pty):
    game = pty("glider", "--paused", "--theme", "Orange,#3c6")
    game.see("orange,#3c6")
    game.type("tt")
    game.see(" age ")
    game.type("ttttt")
    game.see("orange,#3c6")


@pytest.mark.parametrize(
    "arguments",
    ["-l #", "--style braille", "--theme ember", "--theme red --screensaver", "--rule /2/3"],
)
def test_a_background_lies_behind_every_cell(pty, arguments):
    words = ["--background", "navy", "-w", 20, "--density", 0.2, *arguments.split()]
    if "--screensaver" not in arguments:
        words += ["-s", 8, "-d", "."] if "-l" in words else ["--size", "8x8"]
    game = pty(*words, env={"COLORTERM": ""}, size=(40, 12))
    game.until(lambda: game.output.count(b"\x1b[?2026l") > 3)
    colours = [cell.bg for row in game.screen.cells()[:11] for cell in row]
    assert "default" not in colours
    assert "000087" in colours  # Of the 256 colours, this is the nearest to navy.


def test_a_glyph_of_text_is_dark_on_a_light_background(pty):
    game = pty("--background", "white", "-l", "@", "-s", 5, "--density", 1, "--paused")
    game.see("@")
    assert {c.fg for row in game.screen.cells() for c in row if c.data == "@"} == {"000000"}
