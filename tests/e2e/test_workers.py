"""The workers of `gol search` start and end in good order, however Python starts processes."""

import json
import multiprocessing
import os
import signal
import subprocess
import sys
from contextlib import suppress

import pytest
from attrs import asdict

import gol as library

from support.systems import IS_POSIX, posix_only
from support.terminals import ENVIRONMENT, TIMEOUT

# On Windows, `os.kill` ends a process at once, with the number of the signal as its status.
KILL = signal.SIGKILL if IS_POSIX else signal.SIGTERM
KILLED = -KILL if IS_POSIX else KILL

# This program is `gol`, with a fault arranged at an exact moment by the lines of a test.
PROGRAM = """
import _thread, multiprocessing, os, signal, time
from gol.__main__ import main
from gol.application.analysis import search

def after(owner, name, action):
    original = getattr(owner, name)
    def followed(*arguments):
        result = original(*arguments)
        setattr(owner, name, original)
        action()
        return result
    setattr(owner, name, followed)

def after_first_batch(action):
    after(search, "_next_batch_size", lambda: after(search, "_next_batch_size", action))

{fault}

if __name__ == "__main__":
    multiprocessing.set_start_method({method!r})
    main()
"""


@pytest.fixture(params=multiprocessing.get_all_start_methods())
def search(request, tmp_path, tmp_path_factory):
    """Run a search until all of its processes have ended, and so have closed its output."""

    def run(fault="", soups="1e9", workers=2):
        program = tmp_path / "program.py"
        program.write_text(PROGRAM.format(fault=fault, method=request.param))
        temporary = tmp_path_factory.mktemp("t")  # The path of a socket has to be short.
        options = f"--soups {soups} --workers {workers} --seed t --json"
        with subprocess.Popen(
            [sys.executable, program, "search", *options.split()],
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            text=True,
            env={**ENVIRONMENT, "TMPDIR": str(temporary)},
            start_new_session=True,
        ) as process:
            try:
                out, err = process.communicate(timeout=TIMEOUT)
            except subprocess.TimeoutExpired:
                with suppress(ProcessLookupError):
                    (os.killpg if IS_POSIX else os.kill)(process.pid, KILL)
                raise
        if process.returncode != KILLED:
            assert list(temporary.iterdir()) == []
        return process.returncode, out and json.loads(out), err

    return run


def result_of(soups):
    return json.loads(json.dumps(asdict(library.search(soups, seed="t"))))


def stopped_after(soups):
    options = f"--seed t --start {soups} --soups {10**9 - soups} --json"
    return f"gol: stopped; to go on: gol search {options}\n"


def test_an_ordinary_end_gives_the_result_and_nothing_else(search):
    assert search(soups=3) == (0, result_of(3), "")


@posix_only("POSIX signals")
def test_ctrl_c_while_a_worker_starts_stops_the_search(search):
    fault = 'after(multiprocessing.Process, "start", lambda: os.killpg(0, signal.SIGINT))'
    status, result, err = search(fault, workers=8)
    assert (status, result["soups"], err) == (-signal.SIGINT, 0, stopped_after(0))


@posix_only("POSIX signals")
def test_a_worker_is_deaf_to_ctrl_c_before_it_is_ready(search):
    fault = """
interrupt = lambda: os.kill(os.getpid(), signal.SIGINT)
os.register_at_fork(after_in_child=interrupt)
if __name__ != "__main__":
    interrupt()
"""
    assert search(fault, soups=2) == (0, result_of(2), "")


@posix_only("POSIX signals")
@pytest.mark.parametrize("name", ["SIGINT", "SIGTERM", "SIGHUP"])
def test_a_signal_to_every_process_keeps_what_was_found(search, name):
    ending = search(f"after_first_batch(lambda: os.killpg(0, signal.{name}))")
    assert ending == (-signal.Signals[name], result_of(1), stopped_after(1))


@posix_only("fork")
@pytest.mark.parametrize("search", ["fork"], indirect=True)
def test_ctrl_c_inside_a_finalizer_is_not_lost(search):
    fault = """
class Dropping:
    def __del__(self):
        signal.raise_signal(signal.SIGINT)
after_first_batch(Dropping)
"""
    assert search(fault) == (-signal.SIGINT, result_of(1), stopped_after(1))


@posix_only("fork")
@pytest.mark.parametrize("search", ["fork"], indirect=True)
def test_the_signal_ends_a_search_whose_result_cannot_be_written(search):
    fault = "after_first_batch(lambda: (os.close(1), signal.raise_signal(signal.SIGHUP)))"
    status, _, err = search(fault)
    assert status == -signal.SIGHUP
    assert "could not be written" in err


def test_a_killed_worker_is_an_error(search):
    ending = search("after_first_batch(lambda: multiprocessing.active_children()[0].kill())")
    assert ending == (1, "", "gol: a worker died, perhaps for want of memory\n")


def test_a_busy_worker_does_not_outlive_a_killed_parent(search):
    fault = f"""
def run_batch(*_):
    os.kill(multiprocessing.parent_process().pid, signal.{KILL.name})
    time.sleep(600)
search.run_batch = run_batch
"""
    assert search(fault, soups=1) == (KILLED, "", "")


def test_a_thread_that_cannot_start_is_an_error(search):
    fault = """
def refuse(*_):
    raise RuntimeError("can't start new thread")
_thread.start_new_thread = refuse
"""
    assert search(fault) == (1, "", "gol: a worker died, perhaps for want of memory\n")


@posix_only("resource limits")
def test_too_few_descriptors_are_an_error(search):
    fault = "import resource; resource.setrlimit(resource.RLIMIT_NOFILE, (20, 20))"
    ending = search(fault, workers=20)
    assert ending == (1, "", "gol: cannot start 20 workers: Too many open files; try fewer\n")
