"""An `Executor` with a process for each core, none of which outlives its parent."""

import multiprocessing
import os
import signal
import threading
from collections.abc import Iterator
from concurrent.futures import Executor, ProcessPoolExecutor
from contextlib import contextmanager

from gol.domain.errors import GolError


def core_count() -> int:
    """Those that this process may use, where the system tells."""
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


@contextmanager
def worker_pool(workers: int) -> Iterator[Executor]:
    """Leaving the block ends the workers at once, whatever they are doing."""
    pool = ProcessPoolExecutor(workers, initializer=_start_worker)
    try:
        _start(pool, workers)
        yield pool
    finally:
        for worker in multiprocessing.active_children():
            worker.kill()
        pool.shutdown(wait=False)


def _start(pool: Executor, workers: int) -> None:
    """Any forking happens now, before the caller starts a thread."""
    try:
        pool.submit(int)
    except OSError as error:
        raise GolError(f"cannot start {workers} workers: {error.strerror}; try fewer") from error


def _start_worker() -> None:
    # Ctrl-C reaches the whole process group, and is the parent's to answer.
    for name in {"SIGINT", "SIGHUP", "SIGQUIT"} & signal.Signals.__members__.keys():
        signal.signal(signal.Signals[name], signal.SIG_IGN)
    signal.signal(signal.SIGTERM, signal.SIG_DFL)
    threading.Thread(target=_exit_with_parent, daemon=True).start()


def _exit_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)
