"""The real game on a real Windows Python, in Wine's console.

They need GOL_WINDOWS_PYTHON to name a command that runs such a Python with gol on its path.
`.ci/check-platforms` sets that up, and runs them.
"""

import os

import pytest

from gol.adapters.terminal import ansi
from gol.adapters.terminal.windows.console import InputMode, OutputMode

from support.terminals import run
from support.wine import WindowsGame, program

PYTHON = os.environ.get("GOL_WINDOWS_PYTHON")
pytestmark = pytest.mark.skipif(not PYTHON, reason=".ci/check-platforms runs this under Wine")

ASCII = ("-l", "#", "-d", ".")
UP, DOWN, RIGHT, LEFT = "\x1b[A", "\x1b[B", "\x1b[C", "\x1b[D"
LINE_INPUT_AND_ECHO = 0x2 | 0x4


@pytest.fixture
def windows(pty, tmp_path):
    """Start the game, or another of the Windows programs, in a console of its own."""

    def start(*arguments, script="shell.py", **options):
        terminal = pty(*arguments, command=[PYTHON, program(script)], **options)
        return WindowsGame(terminal, tmp_path)

    return start


def assert_restored(game):
    in_game = game.report("modes_in_game")
    assert in_game["input"] & InputMode.MOUSE_INPUT
    assert not in_game["input"] & LINE_INPUT_AND_ECHO
    assert in_game["output"] & OutputMode.VIRTUAL_TERMINAL_PROCESSING
    assert game.report("modes_after") == game.report("modes_before") != in_game
    assert game.output.decode().endswith(ansi.LEAVE)


def assert_same_screens(game, linux):
    """Wait until both show the same characters in the same colours."""
    game.until(lambda: (linux.read(), game.screen.cells() == linux.screen.cells())[1])


def test_plain_gol_looks_as_on_linux_and_q_restores_the_console(windows, pty):
    arguments = ("--seed", 7, "-w", "600s")
    game, linux = windows(*arguments), pty(*arguments)
    linux.see("seed 7")
    assert_same_screens(game, linux)
    assert game.screen.text().count("🟪") + game.screen.text().count("⬜") == 400

    for keys, status in [(" ", "paused"), ("n", "gen 1 "), ("g30\r", "gen 30 "), ("b", "gen 29 ")]:
        game.type(keys)
        linux.type(keys)
        game.see(status)
        assert_same_screens(game, linux)

    game.type("q")
    assert game.finish() == 0
    assert_restored(game)


def test_the_arrows_move_a_themed_picture_as_on_linux(windows, pty):
    arguments = ("acorn", "--paused", "--theme", "ember")
    options = {"size": (100, 30), "env": {"COLORTERM": "truecolor"}}
    game, linux = windows(*arguments, **options), pty(*arguments, **options)
    linux.see("gen 0")
    assert_same_screens(game, linux)

    for arrow in (UP, LEFT, DOWN, RIGHT):
        before = linux.screen.cells()
        game.type(arrow)
        linux.type(arrow)
        linux.until(lambda before=before: linux.screen.cells() != before)
        assert_same_screens(game, linux)

    game.type("q")
    assert game.finish() == 0


def test_ctrl_c_ends_the_game_quietly_and_restores_the_console(windows):
    game = windows("-w", "600s")
    game.see("gen 0")
    game.type("\x03")
    assert game.finish() != 0
    assert_restored(game)
    assert b"Traceback" not in game.terminal.output


def test_an_error_restores_the_console(windows):
    game = windows(env={"FAULT": "crash"}, size=(200, 24))
    assert game.finish() == 1
    assert_restored(game)
    assert "gol: internal error: ZeroDivisionError" in game.terminal.screen.text()


def test_the_keys_work_after_a_pattern_on_standard_input(windows):
    game = windows("-", "--paused", *ASCII, env={"PIPED": "x = 3, y = 1\n3o!\n"})
    game.see("#  #  #")
    game.type("n")
    game.see("gen 1 ")
    game.type("q")
    assert game.finish() == 0
    assert_restored(game)


def test_a_console_without_escape_codes_gets_plain_rows_and_the_reason(windows):
    arguments = ("--seed", 7, "-s", 5, "-g", 1, "-w", 0, *ASCII)
    game = windows(*arguments, env={"FAULT": "legacy"}, size=(200, 24))
    assert game.finish() == 0
    shown = game.terminal.screen.text()
    assert "this console has no escape codes" in shown
    rows = [row.rstrip() for row in run(*arguments).stdout.strip().splitlines()]
    assert len(rows) >= 10
    assert shown.splitlines()[-len(rows) :] == rows
    assert game.output == b""
    assert game.report("modes_after") == game.report("modes_before")


def test_records_are_read_as_windows_lays_them_out(windows):
    echo = windows(script="echo_records.py")
    assert echo.terminal.finish() == 0, echo.terminal.screen.text()
    assert echo.report("texts") == {
        "held key": "nnn",
        "shift and left": "\x1b[1;2D",
        "surrogate pair": "🟪",
        "drag": "\x1b[<0;10;5M\x1b[<32;301;6M\x1b[<0;301;6m",
        "wheel": "\x1b[<64;5;3M\x1b[<65;5;3M",
        "focus and a key": "é",
        "nothing": "",
    }
