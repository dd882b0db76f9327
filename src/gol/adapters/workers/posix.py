"""Shielding the start of a worker from signals, on Linux and macOS."""

import multiprocessing
import os
import sys
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from multiprocessing import resource_tracker

from gol.adapters.signals import signals_held

assert sys.platform != "win32"  # So mypy skips the module on Windows.

_DESCRIPTORS_TO_START = 12  # Starting a process briefly takes up to this many.


@contextmanager
def shielded_start() -> Iterator[None]:
    """Hold back the ending signals until the block ends. A new process is born with them held."""
    if multiprocessing.get_start_method() != "fork":
        with signals_held():
            resource_tracker.ensure_running()  # Its first call releases signals, so it comes first.
        _check_descriptors()
    with signals_held():
        yield


def _check_descriptors() -> None:
    """Fail now if descriptors are short. Halfway through a start, it would crash a fork server."""
    with ExitStack() as opened:
        for _ in range(_DESCRIPTORS_TO_START):
            opened.callback(os.close, os.open(os.devnull, os.O_RDONLY))
