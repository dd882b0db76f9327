"""The real command in a pseudo-terminal."""

import re
import signal
import time

import pytest

from support.terminals import GOL, eventually, gol_after

STILL = ("--density", 0, "-w", 10)


def test_plain_gol_is_twenty_rows_and_a_status_line(pty):
    game = pty("-w", "60s", command=GOL)
    game.see("seed")
    lines = game.screen.text().split("\n")
    assert [line.count("🟪") + line.count("⬜") for line in lines] == [20] * 20 + [0]
    assert lines[20].startswith(f"gen 0  pop {game.screen.text().count('🟪')} ")
    assert re.fullmatch(r"gen 0  pop \d+ +60s  seed \d+  q quit  \? help", lines[20].rstrip())


def test_a_still_board_writes_no_cells(pty):
    game = pty(*STILL, "-g", 5)
    assert game.finish() == 0
    assert game.output.decode().count("⬜") == 400
    assert game.restored()


@pytest.mark.parametrize(("keys", "status"), [("q", 0), ("\x13q", 0), ("\x03", -signal.SIGINT)])
def test_a_key_ends_the_game_and_restores_the_terminal(pty, keys, status):
    game = pty("-w", 0, command=GOL)
    game.see("gen")
    game.type(keys)
    assert game.finish() == status
    assert game.restored()
    assert game.screen.text() == ""
    assert b"[3J" not in game.output


@pytest.mark.parametrize("name", ["SIGINT", "SIGTERM", "SIGHUP"])
def test_a_signal_kills_it_after_restoring_the_terminal(pty, name):
    number = signal.Signals[name]
    game = pty(command=GOL)
    game.see("gen")
    assert not game.restored()
    game.process.send_signal(number)
    assert game.finish() == -number
    assert game.restored()


def test_a_crash_restores_the_terminal(pty):
    fault = "from gol.application.pacer import Pacer; Pacer.sleep = lambda *_: 1 / 0"
    game = pty(command=gol_after(fault))
    assert game.finish() == 1
    assert game.restored()
    assert game.screen.text().startswith("gol: internal error: ZeroDivisionError")


@pytest.mark.parametrize("wait", [0, "60s"])
def test_closing_the_terminal_leaves_no_process(pty, wait):
    game = pty("-w", wait)
    game.see("gen")
    game.hang_up()
    eventually(lambda: game.process.poll() is not None)
    assert game.process.returncode in (0, -signal.SIGHUP)


def test_typed_keys_do_not_echo(pty):
    game = pty(*STILL)
    game.see("gen")
    game.type("ZZZq")
    game.finish()
    assert b"ZZZ" not in game.output


def test_a_small_window_shows_what_fits_and_growing_it_repaints(pty):
    game = pty("-w", "60s", "-l", "#", "-d", ".")
    game.see("seed")
    whole = game.screen.text()
    game.resize(30, 6)
    corner = [line[:28] for line in whole.split("\n")[:5]]
    game.until(lambda: game.screen.text_lines()[:5] == corner and "gen 0" in game.screen.text())
    game.resize(80, 24)
    game.until(lambda: game.screen.text() == whole)


def test_the_default_side_shrinks_to_fit(pty):
    game = pty(*STILL, size=(40, 10))
    game.see("gen")
    assert game.screen.text().count("⬜") == 81


def test_a_size_that_comes_late_is_waited_for(pty):
    game = pty(*STILL, "-s", 30, size=(0, 0), command=GOL)
    time.sleep(0.3)
    game.resize(100, 40)
    game.see("gen")
    assert game.screen.text().count("⬜") == 900


@pytest.mark.parametrize(
    ("arguments", "fix"),
    [
        (["-s", 24], "largest that fits is 23"),
        (["-s", 2], "at least 3"),
        (["-w", "nan"], "400ms"),
        (["-l", "ab"], "one visible character"),
        (["-d", "\x1b[2J"], "control"),
        (["--\x1b[2J"], "No such option"),
        (["--explain", "-s", 23], "largest that fits is 22"),
        (["--explain", "-s", 21, "--rule", "bosco"], "largest that fits is 20"),
        (["--explain", "--rule", "B2-a/S12"], "leave out --explain"),
        (["--explain", "wireworld-clock"], "leave out --explain"),
    ],
)
def test_a_bad_option_is_refused_before_the_screen_is_touched(pty, arguments, fix):
    game = pty(*arguments)
    assert game.finish() == 2
    assert fix in game.output.decode()
    assert b"\x1b" not in game.output


@pytest.mark.parametrize(
    ("arguments", "env"), [(["-h"], {}), (["--version"], {}), (["-g", 0], {"TERM": "dumb"})]
)
def test_no_escape_codes(pty, arguments, env):
    game = pty(*arguments, env=env)
    assert game.finish() == 0
    assert game.output
    assert b"\x1b" not in game.output


def test_the_keys_that_macos_would_act_on_reach_the_game(pty):
    termios = pytest.importorskip("termios")
    game = pty()
    game.see("? help")
    assert game.modes_before[3] & termios.IEXTEN
    assert not game.modes()[3] & termios.IEXTEN
