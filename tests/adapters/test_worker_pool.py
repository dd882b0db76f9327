"""The pool of workers has the right size, and gives each task's answer to that task's future."""

import multiprocessing
import os
import sys

import pytest

from gol import bootstrap
from gol.adapters.workers.pool import worker_count


def test_the_default_count_is_the_one_that_python_gives(monkeypatch):
    monkeypatch.setattr(os, "process_cpu_count", lambda: 37, raising=False)
    assert [worker_count(None, 100), worker_count(None, 5), worker_count(3, 100)] == [37, 5, 3]


@pytest.mark.parametrize(("platform", "count"), [("win32", 61), ("linux", 128)])
def test_only_windows_has_at_most_61_workers(monkeypatch, platform, count):
    monkeypatch.setattr(os, "process_cpu_count", lambda: 128, raising=False)
    monkeypatch.setattr(sys, "platform", platform)
    assert worker_count(None, 1000) == worker_count(128, 1000) == count


def test_each_future_gets_its_own_result_or_error():
    opening, _ = bootstrap.worker_pool(2, most=2)
    with opening as pool:
        failing, *others = (pool.submit(int, text) for text in ["x", "1", "2", "3", "4"])
        assert [future.result() for future in reversed(others)] == [4, 3, 2, 1]
        with pytest.raises(ValueError, match="'x'"):
            failing.result()
    assert multiprocessing.active_children() == []
