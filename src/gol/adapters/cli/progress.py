"""A line of progress on standard error, for work that takes over a second."""

import os
import sys
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress

from gol.domain.universes.universe import Progress

_QUIET_SECONDS = 1.0
_REDRAW_SECONDS = 0.2
_BAR_LENGTH = 20


@contextmanager
def working(
    doing: str | Callable[[], str], start: int = 0, count: int = 0, unit: str = "generation"
) -> Iterator[Progress]:
    """Show progress if the block takes over a second and somebody can see it.

    The block is given a callback, to report how far it has got from `start` to `start + count`.
    """
    reached: int | None = None
    done = threading.Event()

    def progress(generation: int) -> None:
        nonlocal reached
        reached = generation

    def keep_drawing() -> None:
        started, line = time.monotonic(), ""
        with suppress(OSError):
            while not done.wait(_REDRAW_SECONDS if line else _QUIET_SECONDS):
                room = (os.get_terminal_size(sys.stderr.fileno()).columns or 80) - 1
                text = f"{doing() if callable(doing) else doing} {time.monotonic() - started:.0f}s"
                line = (text + _bar(reached, start, count, unit)).ljust(len(line))[:room]
                print(f"\r{line}", end="", file=sys.stderr, flush=True)
            if line:  # Blank two more columns, for the ^C that may have been echoed.
                print(f"\r{' ' * min(room, len(line) + 2)}\r", end="", file=sys.stderr, flush=True)

    # A thread draws the line, so that the seconds keep counting through work that cannot report.
    painter = threading.Thread(target=keep_drawing, daemon=True)
    if os.isatty(2):
        with suppress(RuntimeError):  # If no thread can start, the work goes on without a line.
            painter.start()
    try:
        yield progress
    finally:
        done.set()
        if painter.is_alive():
            painter.join()


def _bar(reached: int | None, start: int, count: int, unit: str) -> str:
    """Return a bar and a count of the work done, or "" if the work has reported none."""
    if reached is None or not count:
        return ""
    share = (reached - start) / count
    filled = "#" * round(share * _BAR_LENGTH)
    return f" [{filled:-<{_BAR_LENGTH}}] {unit} {reached:,} of {start + count:,}"
