"""CaDiCaL behind the port, on questions with known answers."""

import os
import signal
import subprocess
import sys
from importlib.util import find_spec

import pytest

import gol
from gol.application.finding.find import Finder, Finding, find_periodic, find_predecessor
from gol.domain.constraints.questions import Periodic, Predecessor
from gol.domain.geometry import spans_of
from gol.domain.rules.life_like import CONWAY

from support.fakes import FakeClock

ENDLESS_SEARCH = """
from gol.adapters.clock import SleepClock
from gol.adapters.solver import Cadical
from gol.application.finding.find import Finder, find_periodic
from gol.domain.constraints.questions import Periodic
from gol.domain.rules.life_like import CONWAY

class Announcing(Cadical):
    def solve(self):
        if waiting:
            print(waiting.pop(), flush=True)
        return super().solve()

for _ in range(2):
    waiting = ["solving"]
    try:
        search = Finder(Announcing, SleepClock(), time_limit=30)
        find_periodic(Periodic(CONWAY, 19, (10, 10)), search)
    except KeyboardInterrupt:
        print("stopped", flush=True)
"""


@pytest.fixture
def search():
    if not find_spec("pysat"):
        (pytest.fail if os.environ.get("CI") else pytest.skip)("python-sat is not installed")
    from gol.adapters.solver import Cadical

    return lambda **options: Finder(Cadical, FakeClock(), **options)


@pytest.mark.parametrize(
    ("period", "size", "move", "population"),
    [
        (1, (6, 6), (0, 0), 4),
        (2, (5, 5), (0, 0), 3),
        (4, (4, 4), (-1, 1), 5),
        (4, (6, 6), (0, 2), 12),  # The phase with 9 cells needs one more row.
        (4, (7, 6), (-2, 0), 9),
        (3, (16, 5), (0, 1), 25),
    ],
)
def test_the_smallest_patterns_are_the_known_ones(search, period, size, move, population):
    question = Periodic(CONWAY, period, size, move)
    assert find_periodic(question, search()).result == "found"
    assert len(find_periodic(question, search(smallest=True)).cells) == population


def test_a_small_box_has_no_ship_of_period_3(search):
    assert find_periodic(Periodic(CONWAY, 3, (7, 7), (0, 1)), search()) == Finding("none")


def test_a_garden_of_eden_is_an_orphan(search):
    garden = gol.load("garden-of-eden")
    question = Predecessor(CONWAY, spans_of(garden.cells()), garden.bounds)
    assert find_predecessor(question, search()) == Finding("none", orphan=True)


def test_only_a_seed_changes_the_answer(search):
    glider = gol.load("glider")
    question = Predecessor(CONWAY, spans_of(glider.cells()), glider.bounds)
    answers = [find_predecessor(question, search(seed=n)).cells for n in (None, 1, 2) * 2]
    assert answers[:3] == answers[3:]
    assert len(set(answers)) == 3


@pytest.mark.skipif(sys.platform == "win32", reason="Windows cannot send Ctrl-C to one process")
@pytest.mark.usefixtures("search")
def test_ctrl_c_stops_one_search_after_another():
    command = [sys.executable, "-c", ENDLESS_SEARCH]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
        for _ in range(2):
            assert process.stdout.readline() == "solving\n"
            process.send_signal(signal.SIGINT)
            assert process.stdout.readline() == "stopped\n"


def test_an_interrupt_that_is_kept_keeps_no_process(search, monkeypatch):
    """A notebook keeps the last traceback, and with it the solver."""
    processes = []

    def start(*command, **options):
        processes.append(subprocess.Popen(*command, **options))
        return processes[-1]

    def interrupt(_progress):
        raise KeyboardInterrupt

    monkeypatch.setattr("gol.adapters.solver.Popen", start)
    with pytest.raises(KeyboardInterrupt) as kept:
        find_periodic(Periodic(CONWAY, 19, (10, 10)), search(progress=interrupt))
    assert kept.tb
    assert [process.poll() is None for process in processes] == [False]


def test_files_in_the_working_folder_hide_no_module(search, monkeypatch, tmp_path):
    for name in "pickle", "pysolvers":
        (tmp_path / f"{name}.py").write_text("raise SystemExit")
    monkeypatch.chdir(tmp_path)
    monkeypatch.syspath_prepend(tmp_path)
    assert find_periodic(Periodic(CONWAY, 1, (2, 2)), search()).result == "found"


def test_the_solver_is_found_on_a_path_that_the_program_added(search, monkeypatch):
    def without_site_packages(command, **options):
        return subprocess.Popen([command[0], "-S", *command[1:]], **options)

    monkeypatch.setattr("gol.adapters.solver.Popen", without_site_packages)
    assert find_periodic(Periodic(CONWAY, 1, (2, 2)), search()).result == "found"


@pytest.mark.usefixtures("search")
def test_a_rule_of_range_1_is_taken_in_any_notation(tmp_path):
    # The table moves every cell right, so a neighbourhood that was read turned would show.
    path = tmp_path / "Right.rule"
    path.write_text(
        "@RULE Right\n@TABLE\nn_states:2\nneighborhood:vonNeumann\nsymmetries:none\n"
        + "".join(f"var {name}={{0,1}}\n" for name in "cnesw")
        + "c,n,e,s,w,w\n"
    )
    assert gol.find(1, (2, 2), move=(1, 0), rule=path, smallest=True).population == 1
    assert gol.find(1, (2, 2), move=(-1, 0), rule=path) is None
    life = "R1,C0,M1,S3..4,B3..3,NM"
    glider = gol.find(4, (4, 4), move=(1, 1), rule=life)
    assert glider.population == 5
    assert gol.before(glider).advance(1) == glider
    assert gol.find(1, (2, 2), symmetry="quarter-turn", rule=life).population == 4
