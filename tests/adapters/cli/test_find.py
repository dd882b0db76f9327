import json
import sys

import pytest

import gol as library
from gol.adapters.cli.commands import find
from gol.adapters.shell import quoted

HARD = ["find", "--period", 19, "--size", "14x14"]


@pytest.mark.parametrize("grid", [[], ["--size", "7x7"], ["--size", "7x7", "--edges", "wrap"]])
def test_a_predecessor_becomes_the_pattern(gol, grid):
    assert gol("before", "glider", "-g", 2, "-o", "a.rle", *grid) == (0, "", "")
    assert library.load("a.rle").advance(2) == library.parse(gol("run", "glider", *grid).out)


def test_a_garden_of_eden_is_proved_and_no_file_is_touched(gol, tmp_path):
    (tmp_path / "a.rle").write_text("kept")
    done = gol("before", "garden-of-eden", "--json", "-o", "a.rle")
    facts = json.loads(done.out)
    assert facts == {"result": "none", "rle": None, "population": None, "orphan": True}
    assert (done.status, (tmp_path / "a.rle").read_text()) == (3, "kept")
    assert "Garden of Eden" in done.err


@pytest.mark.parametrize(
    ("arguments", "searched"),
    [
        ("before blinker -g 2 --margin 0 --rule B3/S", "2 generations back within the 3x1 cells"),
        ("find --period 3 --size 4x5", "oscillator of period 3 fits 4x5"),
        ("find --period 2 --size 5x5 --move 0,1 --symmetry left-right", "0,1 with left-right"),
    ],
)
def test_none_says_what_was_searched(gol, arguments, searched):
    done = gol(*arguments.split())
    assert (done.status, done.out) == (3, "")
    assert searched in done.err


def test_the_smallest_diagonal_ship_is_the_glider(gol):
    done = gol("find", "--period", 4, "--move", "-1,1", "--size", "5x5", "--smallest", "--json")
    facts = json.loads(done.out)
    ship = library.parse(facts.pop("rle"))
    assert (done.status, facts) == (0, {"result": "found", "population": 5})
    assert ship.advance(4) == ship.translate(-1, 1)


def test_out_of_time_is_no_proof(gol):
    done = gol(*HARD, "--time-limit", 0.05, "--json")
    assert (done.status, json.loads(done.out)["result"]) == (4, "unknown")


def test_an_interruption_keeps_the_best_so_far(gol, monkeypatch):
    block = frozenset({(0, 0), (0, 1), (1, 0), (1, 1)})

    def interrupted(_question, finder):
        finder.progress(block)
        raise KeyboardInterrupt

    monkeypatch.setattr(find, "find_periodic", interrupted)
    with pytest.raises(KeyboardInterrupt):
        gol("find", "--period", 1, "--size", "4x4", "--smallest", "-o", "a.rle")
    assert set(library.load("a.rle").cells()) == block


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("before", "PATTERN"),
        ("before glider -g 0", "from 1"),
        ("before glider --size 9x9 --margin 1", "margin"),
        ("before glider --json --format cells", "--json"),
        ("before glider --time-limit 0", "no time limit"),
        ("find --size 4x4", "--period"),
        ("find --period 2", "--size"),
        ("find --period 2 --size 4x4 --move 1", "no move"),
        ("find --period 2 --size 4x5 --symmetry diagonal", "diagonal"),
        ("find --period 2 --size 4x4 --rule B3/S23:T9,9", "plane"),
    ],
)
def test_bad_usage_names_the_cause(gol, arguments, cause):
    done = gol(*arguments.split())
    assert (done.status, done.out) == (2, "")
    assert cause in done.err


def test_without_the_solver_it_says_how_to_install_it(gol, monkeypatch):
    monkeypatch.setitem(sys.modules, "pysolvers", None)
    done = gol("before", "glider")
    assert done.status == 1
    assert f"pip install {quoted('.[find]')}" in done.err
