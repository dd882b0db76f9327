"""This module makes the pool of processes that a search runs in. No worker outlives its parent."""

import multiprocessing
import os
import signal
import threading
from collections.abc import Iterator
from concurrent.futures import Executor, ProcessPoolExecutor
from contextlib import contextmanager

from gol.domain.errors import GolError


def core_count() -> int:
    """Return how many cores this process may use or, if the system cannot say, how many it has."""
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


@contextmanager
def worker_pool(workers: int) -> Iterator[Executor]:
    """Open a pool of processes. Leaving the block ends them at once, whatever they are doing."""
    pool = ProcessPoolExecutor(workers, initializer=_start_worker)
    try:
        _start(pool, workers)
        yield pool
    finally:
        for worker in multiprocessing.active_children():
            worker.kill()
        pool.shutdown(wait=False)


def _start(pool: Executor, workers: int) -> None:
    """Give the pool a trivial task, so that it forks now, before the caller starts a thread."""
    try:
        pool.submit(int)
    except OSError as error:
        raise GolError(f"cannot start {workers} workers: {error.strerror}; try fewer") from error


def _start_worker() -> None:
    """Set up a new worker process, so that only its parent decides when it ends."""
    # Ctrl-C reaches every process of the group, but only the parent should answer it.
    for name in ("SIGINT", "SIGHUP", "SIGQUIT"):
        if hasattr(signal, name):  # Windows has only the first.
            signal.signal(signal.Signals[name], signal.SIG_IGN)
    signal.signal(signal.SIGTERM, signal.SIG_DFL)
    threading.Thread(target=_exit_with_parent, daemon=True).start()


def _exit_with_parent() -> None:
    """Wait until the parent process has ended, and then end this worker too."""
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)
