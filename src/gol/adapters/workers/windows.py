"""Shielding the start of a worker from Ctrl-C, on Windows."""

import ctypes
import sys
from collections.abc import Iterator
from contextlib import contextmanager

assert sys.platform == "win32"  # So mypy checks the module only for Windows.


@contextmanager
def shielded_start() -> Iterator[None]:
    """Ignore Ctrl-C in the block, as Windows cannot hold it back. A new process inherits that."""
    try:
        ctypes.windll.kernel32.SetConsoleCtrlHandler(None, True)
        yield
    finally:
        ctypes.windll.kernel32.SetConsoleCtrlHandler(None, False)
