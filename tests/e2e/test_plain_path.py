"""Plain `gol` runs on its own small functions, by a short way that ARCHITECTURE.md names."""

import json
import re
import sys
from pathlib import Path

import pytest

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
    json.dump(list(calls), open("calls.json", "w"))
"""
FUNCTIONS = {
    *["random_grid", "check_neighbors", "dead_or_alive", "step", "clear_screen"],
    *["get_row_for_rendering", "render_initial_grid", "get_diff_for_rendering", "render_diff"],
}


@pytest.fixture
def calls(pty, tmp_path):
    def play(*arguments):
        assert pty(*arguments, command=[sys.executable, "-c", PROFILED]).finish() == 0
        return tuple(map(set, zip(*json.loads((tmp_path / "calls.json").read_text()), strict=True)))

    return play


@pytest.mark.parametrize("wait", [0, 100])
def test_it_calls_the_nine_functions_in_few_modules(calls, wait):
    modules, functions = calls("-g", 2, "-w", wait)
    assert functions >= FUNCTIONS
    assert len(modules) <= 32, sorted(modules)


@pytest.mark.parametrize("arguments", ["-g 100 -w 0", "-g 1 -w 0 --size 200x200"])
def test_larger_work_goes_to_a_faster_engine(calls, arguments):
    assert "check_neighbors" not in calls(*arguments.split())[1]


def test_the_tour_names_at_most_twelve_files_and_all_are_on_the_way(calls):
    text = (PROJECT / "ARCHITECTURE.md").read_text(encoding="utf-8")
    tour = re.findall(r"^\d+\. \[`([\w/]+)\.py`\]", text, re.MULTILINE)
    assert 0 < len(tour) <= 12
    assert {"gol." + name.replace("/", ".") for name in tour} <= calls("-g", 2, "-w", 0)[0]
