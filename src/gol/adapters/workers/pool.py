"""The pool of processes that a search is shared among.

Each worker has a pipe of its own, and is sent one task at a time. The parent reads the answers
while it waits for a result, so the pool needs no thread or semaphore there, and can be ended at
any moment by killing the workers. Only the parent answers Ctrl-C, and no worker outlives it.
"""

import _thread
import multiprocessing
import os
import signal
import sys
from collections import deque
from collections.abc import Callable, Iterator
from concurrent.futures import BrokenExecutor, Executor, Future
from contextlib import AbstractContextManager, contextmanager
from functools import partial
from multiprocessing import connection
from typing import Any, NoReturn, ParamSpec, TypeVar

from gol.adapters.signals import ENDING_SIGNALS
from gol.domain.errors import GolError

_Arguments = ParamSpec("_Arguments")
_Result = TypeVar("_Result")
_AnyFuture = Future[Any]  # The tasks of one pool may return different types.
if sys.platform == "win32":
    _Pipe = connection.PipeConnection
else:
    _Pipe = connection.Connection

_MOST_ON_WINDOWS = 61  # Windows cannot wait for many more pipes at once.
_CHECK_SECONDS = 0.5
_WATCHER_STACK_BYTES = 512 * 1024  # The usual 8 MB may not fit under a limit on memory.


def worker_count(asked: int | None, most: int) -> int:
    """Return how many workers to start: as many as were asked for, or else one for each core."""
    if sys.platform == "win32":
        most = min(most, _MOST_ON_WINDOWS)
    return min(asked or _core_count(), most)


def _core_count() -> int:
    """Return how many cores this process may use or, if the system cannot say, how many it has."""
    if hasattr(os, "process_cpu_count"):  # Python 3.13 added it, and it obeys PYTHON_CPU_COUNT.
        return os.process_cpu_count() or 1
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


@contextmanager
def worker_pool(
    workers: int, shielded_start: Callable[[], AbstractContextManager[None]]
) -> Iterator[Executor]:
    """Open a pool of processes. Leaving the block ends them at once, whatever they are doing.

    `shielded_start` keeps signals from the parent until the pool knows of a new worker, and from
    the worker until it is ready for them.
    """
    pool = _Pool()
    try:
        try:
            for _ in range(workers):
                with shielded_start():
                    pool.start_worker()
        except (OSError, EOFError) as error:
            reason = error.strerror if isinstance(error, OSError) else "the fork server has ended"
            raise GolError(f"cannot start {workers} workers: {reason}; try fewer") from error
        yield pool
    finally:
        pool.kill_workers()


class _Pool(Executor):
    """An executor that hands out tasks and gathers answers only during a `result()`."""

    def __init__(self) -> None:
        self._workers: dict[_Pipe, multiprocessing.Process] = {}
        self._running: dict[_Pipe, _AnyFuture] = {}
        self._waiting: deque[tuple[_AnyFuture, Callable[[], object]]] = deque()

    def start_worker(self) -> None:
        ours, theirs = multiprocessing.Pipe()
        with theirs:
            worker = multiprocessing.Process(target=_work, args=(theirs,), daemon=True)
            worker.start()
        self._workers[ours] = worker

    def kill_workers(self) -> None:
        """Kill every worker, and wait until all of them are gone."""
        for worker in self._workers.values():
            worker.kill()
        for pipe, worker in self._workers.items():
            worker.join()
            worker.close()
            pipe.close()

    def submit(
        self,
        fn: Callable[_Arguments, _Result],
        /,
        *args: _Arguments.args,
        **kwargs: _Arguments.kwargs,
    ) -> Future[_Result]:
        future: Future[_Result] = _PoolFuture(self)
        self._waiting.append((future, partial(fn, *args, **kwargs)))
        return future

    def run_until_done(self, future: _AnyFuture) -> None:
        try:
            self._send_tasks()
            while not future.done():
                self._receive_answers()
                self._send_tasks()
        except (EOFError, OSError) as error:
            raise BrokenExecutor from error

    def _send_tasks(self) -> None:
        idle = [pipe for pipe in self._workers if pipe not in self._running]
        while idle and self._waiting:
            future, task = self._waiting.popleft()
            if future.set_running_or_notify_cancel():
                pipe = idle.pop()
                pipe.send(task)
                self._running[pipe] = future

    def _receive_answers(self) -> None:
        ready = set(connection.wait(list(self._workers), _CHECK_SECONDS))
        # A dead worker's pipe reads as ended, unless it died on Windows before taking the pipe.
        if not ready and not all(worker.is_alive() for worker in self._workers.values()):
            raise BrokenExecutor
        for pipe in self._workers.keys() & ready:
            result, error = pipe.recv()
            future = self._running.pop(pipe)
            if error is None:
                future.set_result(result)
            else:
                future.set_exception(error)


class _PoolFuture(Future[_Result]):
    """A future that runs its pool when asked for its result, for as long as that takes."""

    def __init__(self, pool: _Pool) -> None:
        super().__init__()
        self._pool = pool

    def result(self, timeout: float | None = None) -> _Result:
        if timeout is not None:
            raise NotImplementedError("this pool cannot wait for a limited time")
        self._pool.run_until_done(self)
        return super().result()


def _work(pipe: _Pipe) -> NoReturn:
    """Answer tasks, in a worker. If that fails, end in silence, and let the parent report it."""
    try:
        _leave_signals_to_parent()
        # `threading` would wait for ever for a thread that ran out of memory as it started.
        _thread.stack_size(_WATCHER_STACK_BYTES)
        _thread.start_new_thread(_exit_with_parent, ())
        while True:
            pipe.send(_answer(pipe.recv()))
    finally:
        os._exit(1)


def _answer(task: Callable[[], object]) -> tuple[object, Exception | None]:
    """Run a task, and return its result and its error. At least one of them is None."""
    try:
        return task(), None
    except Exception as error:
        return None, error.with_traceback(None)  # That frees the task's memory, if it ran out.


def _leave_signals_to_parent() -> None:
    """Ignore the signals that a terminal sends to all of its processes, but obey `kill`."""
    for number in ENDING_SIGNALS:
        signal.signal(number, signal.SIG_DFL if number == signal.SIGTERM else signal.SIG_IGN)
    if sys.platform != "win32":
        signal.pthread_sigmask(signal.SIG_UNBLOCK, ENDING_SIGNALS)


def _exit_with_parent() -> NoReturn:
    """Wait until the parent process has ended, and then end this worker, even in a long task."""
    try:
        if parent := multiprocessing.parent_process():
            parent.join()
    finally:
        os._exit(1)
