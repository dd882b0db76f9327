import json
import subprocess
import sys

import pytest

from support.terminals import ENVIRONMENT


def test_it_prints_csv_for_each_whole_interval(gol):
    done = gol("info", "r-pentomino", "-g", 1100, "--every", 500)
    assert done == (0, "generation,population\n0,5\n500,174\n1000,156\n", "")


def test_json_lines_begin_at_the_generation_of_the_file(gol):
    gol("run", "glider", "-g", 7, "-o", "later.rle")
    lines = gol("info", "later.rle", "-g", 4, "--every", 2, "--json").out.splitlines()
    assert list(map(json.loads, lines)) == [{"generation": n, "population": 5} for n in (7, 9, 11)]


@pytest.mark.parametrize("interval", ["0", "-1", "often"])
def test_a_bad_interval_is_a_usage_error(gol, interval):
    assert gol("info", "glider", "--every", interval)[:2] == (2, "")


def test_lines_come_before_the_end_and_a_closed_pipe_stops_them():
    command = [sys.executable, "-m", "gol", "info", "glider", "-g", "2^100", "--every", "1"]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    with subprocess.Popen(command, env=ENVIRONMENT, **pipes) as process:
        assert [process.stdout.readline() for _ in range(3)][1:] == [b"0,5\n", b"1,5\n"]
        process.stdout.close()
        assert process.stderr.read() == b""
