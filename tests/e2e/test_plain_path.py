"""Plain `gol` runs on its own small functions, by a short way that ARCHITECTURE.md names."""

import inspect
import json
import re
import subprocess
import sys
import textwrap
from pathlib import Path
from typing import NamedTuple

import pytest

from gol.application.plain_board import PlainBoard
from gol.application.run_game import RunGame, Settings
from gol.bootstrap.engines import board_for

from support.terminals import ENVIRONMENT, Emulator, run

PROJECT = Path(__file__).parents[2]
PROFILED = """
import inspect, json, sys
from gol.__main__ import main

calls = set()

def note(frame, event, _):
    code, module = frame.f_code, frame.f_globals.get("__name__", "")
    is_function = code.co_flags & inspect.CO_NEWLOCALS and not code.co_filename.startswith("<")
    if event == "call" and is_function and module.partition(".")[0] == "gol":
        calls.add((module, code.co_name))

sys.setprofile(note)
try:
    main()
finally:
    sys.setprofile(None)
    json.dump([list(calls), list(sys.modules)], open("calls.json", "w"))
"""
FUNCTIONS = {
    *["random_grid", "check_neighbors", "dead_or_alive", "step", "clear_screen"],
    *["get_row_for_rendering", "render_initial_grid", "get_diff_for_rendering", "render_diff"],
}


# No module that plain `gol` loads may have one of these in its name.
BUILT_AROUND_IT = re.compile(
    r"explorer|engines\.|native|patterns|analysis|universe|domain\.rules|viewport|themes"
    r"|borders|wcwidth|PIL|charset"
)


class Trace(NamedTuple):
    called_modules: set
    functions: set
    loaded: list


@pytest.fixture
def trace(pty, tmp_path):
    def play(arguments):
        assert pty(*arguments.split(), command=[sys.executable, "-c", PROFILED]).finish() == 0
        calls, loaded = json.loads((tmp_path / "calls.json").read_text())
        return Trace(*map(set, zip(*calls, strict=True)), loaded)

    return play


@pytest.mark.parametrize("options", ["-w 0", "-w 100", "-s 12 -w 0.05 -l # -d ⬛ --seed 1"])
def test_it_calls_the_nine_functions_and_loads_nothing_that_is_built_around_it(trace, options):
    traced = trace(f"-g 2 {options}")
    assert traced.functions >= FUNCTIONS
    assert list(filter(BUILT_AROUND_IT.search, traced.loaded)) == []


def test_a_pipe_runs_the_same_loop_and_row_function(tmp_path):
    command = [sys.executable, "-c", PROFILED, "-g", "2", "-w", "0"]
    subprocess.check_output(command, cwd=tmp_path, env=ENVIRONMENT)
    calls, loaded = json.loads((tmp_path / "calls.json").read_text())
    assert {name for _, name in calls} >= {"run", "random_grid", "step", "get_row_for_rendering"}
    assert list(filter(BUILT_AROUND_IT.search, loaded)) == []


@pytest.mark.parametrize("arguments", ["-g 100 -w 0", "-g 1 -w 0 --size 200x200"])
def test_larger_work_goes_to_a_faster_engine(trace, arguments):
    assert "check_neighbors" not in trace(arguments).functions


@pytest.mark.parametrize(
    ("side", "wait", "generations", "is_plain"),
    [
        (20, 0.4, None, True),
        (20, 0.025, None, True),
        (20, 0.01, None, False),
        (200, 0.4, None, False),
        (3, 0, None, False),
        (20, 0, 10, True),
    ],
)
def test_step_does_the_small_work_and_no_other(side, wait, generations, is_plain):
    settings = Settings(side=side, wait=wait, generations=generations)
    assert (board_for(settings) is PlainBoard) == is_plain


def test_the_first_key_acts_and_the_explorer_rewinds_to_the_start(pty):
    game = pty("-w", 20, "--seed", 1, "-l", "#", "-d", ".")
    game.until(lambda: re.search(r"gen \d\d", game.screen.text()))
    game.type(" ")
    game.see("paused")
    game.type("g1\rb")
    game.see("gen 0 ")
    first = run("-g", 0, "--seed", 1, "-l", "#", "-d", ".").stdout
    assert game.screen.text().split()[:400] == first.split()


@pytest.mark.parametrize("columns", [80, 40, 20])
@pytest.mark.parametrize(("seed", "says"), [(1, "died"), (4, "frozen")])
def test_the_status_line_is_the_same_in_the_explorer(pty, columns, seed, says):
    def last_screen(*options):
        game = pty("-s", 4, "-w", 1, "-g", 9, "--seed", seed, *options, size=(columns, 24))
        game.finish()
        return Emulator(columns, 24).feed(bytes(game.output).rpartition(b"\x1b[H")[0]).text()

    plain = last_screen()
    assert plain == last_screen("--style", "emoji")
    assert "q quit" in plain
    assert (says in plain) == (columns > 20)


def test_a_window_too_small_for_the_grid_shows_what_fits(pty):
    game = pty("--density", 0, size=(80, 3))
    game.see("gen 0")
    assert game.screen.text().count("⬜") == 6


def test_the_tour_shows_the_real_loop_and_names_only_files_on_the_way(trace):
    text = (PROJECT / "ARCHITECTURE.md").read_text(encoding="utf-8")
    tour = re.findall(r"^\d+\. \[`([\w/]+)\.py`\]", text, re.MULTILINE)
    assert tour
    assert {"gol." + name.replace("/", ".") for name in tour} <= trace("-g 2 -w 0").called_modules
    assert textwrap.dedent(inspect.getsource(RunGame.run)) in text
