import subprocess
import sys

import pytest

import gol


def test_a_predecessor_is_that_many_generations_earlier():
    later = gol.load("glider").advance(5)
    earlier = gol.before(later, 2, seed=1)
    assert (earlier.generation, earlier.advance(2)) == (3, later)


def test_a_pattern_is_found_in_the_rule_that_was_asked_for():
    found = gol.find(2, (4, 4), rule="B2/S", symmetry="half-turn")
    assert found.rule == "B2/S"
    assert found.advance(2) == found != found.advance(1)


def test_out_of_time_is_an_error():
    with pytest.raises(gol.GolError, match="out of time"):
        gol.find(19, (14, 14), time_limit=0.05)


@pytest.mark.parametrize(
    "bad", [{"move": 1}, {"time_limit": "1"}, {"time_limit": 0}, {"seed": -1}, {"symmetry": []}]
)
def test_bad_arguments_are_refused(bad):
    with pytest.raises(gol.GolError, match=next(iter(bad)).replace("_", " ")):
        gol.find(1, (4, 4), **bad)


def test_only_a_search_loads_the_solver():
    modules = "gol.library, gol.bootstrap.explorer, gol.adapters.cli.commands.find"
    program = f"import sys, {modules}; print('gol.adapters.solver' in sys.modules)"
    assert subprocess.check_output([sys.executable, "-c", program], text=True).strip() == "False"
